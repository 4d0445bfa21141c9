# Runs during installation, and adds what follows from the built program: its libraries, completions and link.
cmake_policy(VERSION 3.25...4.4)

set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(RPATH_SET FILE ${prefix}/bin/verifold NEW_RPATH $ORIGIN/../${private_libraries})
file(RPATH_SET FILE ${prefix}/${private_libraries}/VerifoldPlugin.so NEW_RPATH $ORIGIN)

# OpenSSL stays the system's: a copy would look for certificates and settings where it was built.
set(from_system "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|anl|ssl|crypto|brotli.*)\\.so")
list(TRANSFORM linked_libraries APPEND ".*")
file(GLOB shared_libraries ${linked_libraries})
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} LIBRARIES ${shared_libraries}
  PRE_EXCLUDE_REGEXES ${from_system} RESOLVED_DEPENDENCIES_VAR needed)
file(INSTALL ${shared_libraries} ${needed} DESTINATION ${CMAKE_INSTALL_PREFIX}/${private_libraries}
  FOLLOW_SYMLINK_CHAIN)

function(install_completions shell folder name)
  file(MAKE_DIRECTORY ${scratch})
  execute_process(COMMAND ${program} completions ${shell} OUTPUT_FILE ${scratch}/${name} COMMAND_ERROR_IS_FATAL ANY)
  file(INSTALL ${scratch}/${name} DESTINATION ${CMAKE_INSTALL_PREFIX}/share/${folder})
endfunction()
install_completions(bash bash-completion/completions verifold)
install_completions(zsh zsh/site-functions _verifold)
install_completions(fish fish/vendor_completions.d verifold.fish)

set(link ${prefix}/bin/alive-tv)
if(NOT EXISTS ${link})
  file(CREATE_LINK verifold ${link} SYMBOLIC)
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/bin/alive-tv)
else()
  message(STATUS "Leaving ${link} as it is")
endif()
