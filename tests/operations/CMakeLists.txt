verifold_test(operations
  SOURCES catalogue.cpp choices_test.cpp constant_folder_test.cpp flags_test.cpp lli_test.cpp specimen.cpp
  USES verifold_operations verifold_test_tools
  LLVM analysis asmparser)

verifold_test(library
  SOURCES coverage_test.cpp library_test.cpp licence_test.cpp rewrites.cpp
  USES verifold_refinement
  LLVM asmparser)
target_compile_definitions(library_test PRIVATE
  VERIFOLD_FRESH_COVERAGE="${CMAKE_CURRENT_BINARY_DIR}/coverage.md")
