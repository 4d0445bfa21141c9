verifold_layer(library
  SOURCES formatting.cpp library.cpp library_call.cpp masked.cpp numbers.cpp scan.cpp strings.cpp
  USES verifold_operations
  LLVM analysis)
