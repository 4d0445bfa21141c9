verifold_layer(ir
  SOURCES bitcode_records.cpp excerpt.cpp identity.cpp joined_pair.cpp nesting.cpp parsed_module.cpp stand_ins.cpp text_faults.cpp
    tidy.cpp written_layout.cpp
  USES verifold_report
  LLVM asmparser bitreader core linker transformutils)
