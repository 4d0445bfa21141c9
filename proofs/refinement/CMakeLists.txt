verifold_layer(refinement SOURCES prover.cpp LLVM core)
