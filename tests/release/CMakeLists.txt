# CPack runs `cmake --install`, so the archive stands for both. CI also runs from-git, which builds again.
add_test(NAME release_archive
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/from-archive ${CMAKE_CPACK_COMMAND} ${PROJECT_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/opt)
set_tests_properties(release_archive PROPERTIES TIMEOUT 600)
