add_test(NAME manual_examples
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/examples_test.py ${PROJECT_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR})
add_test(NAME manual_layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
set_tests_properties(manual_examples PROPERTIES TIMEOUT 600)
