# `cmake --install` and CPack. The installed tree can be moved, and needs nothing of the build's environment.

set(private_libraries lib/verifold)
# If CMake changed the run path itself, it would pad the built one with colons, which mean the current folder.
set_target_properties(verifold VerifoldPlugin PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(verifold PROPERTIES INSTALL_RPATH $ORIGIN/../${private_libraries})
set_target_properties(VerifoldPlugin PROPERTIES INSTALL_RPATH $ORIGIN)
install(TARGETS verifold DESTINATION bin)
install(TARGETS VerifoldPlugin DESTINATION ${private_libraries})
install(FILES LICENSE README.md CHANGELOG.md DESTINATION share/doc/verifold)
install(DIRECTORY docs licenses DESTINATION share/doc/verifold)

set(linked_libraries ${Z3_LIBRARY} ${CaDiCaL_LIBRARY} ${SQLite3_LIBRARIES} ${hiredis_LIBRARY})
install(CODE "
  set(program [[$<TARGET_FILE:verifold>]])
  set(linked_libraries [[${linked_libraries}]])
  set(private_libraries [[${private_libraries}]])
  set(scratch [[${PROJECT_BINARY_DIR}/completions]])")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/InstallAroundProgram.cmake)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME verifold-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
