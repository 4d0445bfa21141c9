verifold_layer(ir SOURCES parsed_module.cpp USES verifold_report LLVM asmparser bitreader core)
