verifold_layer(operations
  SOURCES
    float_arithmetic.cpp float_conversions.cpp float_lane.cpp float_order.cpp
    integer_instructions.cpp integer_intrinsics.cpp lifter.cpp operations.cpp transcendentals.cpp vectors.cpp
    x86.cpp
  USES verifold_lanes
  LLVM core)
