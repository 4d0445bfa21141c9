verifold_layer(test_pairs SOURCES pairs.cpp USES verifold_refinement GTest::gtest LLVM asmparser)

verifold_test(prover
  SOURCES cases_test.cpp memory_test.cpp modules_test.cpp
  USES verifold_test_pairs verifold_test_tools)
