verifold_layer(terms
  SOURCES batch.cpp bit_counts.cpp build.cpp float_format.cpp graph.cpp known_bits.cpp model.cpp operators.cpp
    rules.cpp
    rules_arithmetic.cpp rules_bitwise.cpp rules_comparison.cpp rules_float.cpp rules_slices.cpp sum.cpp
    traversal.cpp
  LLVM support)
