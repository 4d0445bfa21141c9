verifold_layer(lanes SOURCES lanes.cpp USES verifold_terms LLVM core)
add_subdirectory(operations)
