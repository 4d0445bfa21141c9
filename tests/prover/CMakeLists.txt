find_program(LLI lli HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

verifold_test(prover
  SOURCES cases_test.cpp memory_test.cpp pairs.cpp set_programs.cpp undef_test.cpp
  USES verifold_refinement
  LLVM asmparser)
target_compile_definitions(prover_test PRIVATE VERIFOLD_LLI="${LLI}")
