verifold_layer(cli
  SOURCES alive_tv.cpp backend.cpp command_line.cpp completions.cpp files.cpp fold_matrix.cpp folds_command.cpp
    fuzz_command.cpp
    job_command.cpp loops_command.cpp reduce_command.cpp report_flags.cpp serve_commands.cpp
    store_commands.cpp store_flag.cpp token.cpp workers.cpp
  USES verifold_http verifold_queue verifold_variants CLI11::CLI11)

add_executable(verifold main.cpp on_demand.cpp)
verifold_link(verifold USES verifold_cli)
set_target_properties(verifold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Relocating LLVM's tables would take longer than most proofs. So would paging in its scattered initialisers.
target_link_options(verifold PRIVATE -no-pie LINKER:-z,keep-text-section-prefix)
include(OnDemand)
set(on_demand ${Z3_LIBRARY} ${CaDiCaL_LIBRARY} ${SQLite3_LIBRARIES} ${hiredis_LIBRARY})
# Debian's cpp-httplib is a shared library, which loads OpenSSL and the C++ library at the start in any case.
if(NOT TARGET PkgConfig::httplib)
  list(APPEND on_demand ${OPENSSL_SSL_LIBRARY} ${OPENSSL_CRYPTO_LIBRARY})
  # A private copy needs no relocating. The solvers load the shared one for themselves.
  target_link_options(verifold PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()
verifold_load_on_demand(verifold ${on_demand})
