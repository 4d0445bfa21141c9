verifold_layer(retype SOURCES retyper.cpp widths.cpp LLVM core analysis)
