add_test(NAME benchmarks COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/benchmark_test.py)
set_tests_properties(benchmarks PROPERTIES TIMEOUT 120 ENVIRONMENT_MODIFICATION
  "PYTHONPATH=set:${PROJECT_SOURCE_DIR};PATH=path_list_prepend:${LLVM_TOOLS_BINARY_DIR};PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
