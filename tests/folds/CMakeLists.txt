verifold_test(fold_driver SOURCES driver_test.cpp generated_test.cpp registry_test.cpp wrong_fold_test.cpp
  USES verifold_store verifold_variants)

find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
add_test(NAME fold_lit COMMAND ${LIT} --succinct --verbose ${CMAKE_CURRENT_SOURCE_DIR}
  -Dllvm=${LLVM_INSTALL_PREFIX} -Dbuild=${PROJECT_BINARY_DIR})
set_tests_properties(fold_lit PROPERTIES TIMEOUT 600)
