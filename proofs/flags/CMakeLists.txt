verifold_layer(flags SOURCES flags.cpp LLVM core)
