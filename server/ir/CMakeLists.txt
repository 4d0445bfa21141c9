verifold_layer(ir
  SOURCES excerpt.cpp identity.cpp joined_pair.cpp parsed_module.cpp tidy.cpp text_faults.cpp written_layout.cpp
  USES verifold_report
  LLVM asmparser bitreader core linker transformutils)
