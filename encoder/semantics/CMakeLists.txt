verifold_layer(lanes SOURCES lanes.cpp USES verifold_terms LLVM core)
add_subdirectory(operations)
add_subdirectory(library)
add_subdirectory(licence)
verifold_layer(semantics
  SOURCES accesses.cpp aliasing.cpp allocation.cpp atomics.cpp attributes.cpp calls.cpp claims.cpp
    control_flow.cpp effects.cpp exceptions.cpp globals.cpp initializes.cpp inputs.cpp known_call.cpp locals.cpp
    loops.cpp memory.cpp memory_expansion.cpp pair.cpp pointers.cpp setting.cpp text.cpp unfolder.cpp
    unknown_call.cpp values.cpp
  USES verifold_library verifold_licence
  LLVM core analysis transformutils)
