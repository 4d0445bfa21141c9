verifold_layer(licence SOURCES expression.cpp licence.cpp LLVM core transformutils)
