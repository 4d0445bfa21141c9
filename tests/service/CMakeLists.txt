# These tests use the built program as its users do: through files, a command line and loopback sockets.
find_program(BROKER_PROGRAM NAMES valkey-server redis-server REQUIRED)
find_program(OPENSSL_PROGRAM openssl REQUIRED)

add_library(service_support STATIC support/process.cpp support/samples.cpp support/schema.cpp support/server.cpp)
verifold_link(service_support USES verifold_store httplib::httplib)
target_compile_definitions(service_support PUBLIC
  VERIFOLD_PROGRAM="$<TARGET_FILE:verifold>" LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}"
  BROKER_PROGRAM="${BROKER_PROGRAM}" OPENSSL_PROGRAM="${OPENSSL_PROGRAM}")
add_dependencies(service_support verifold)

verifold_test(service_cli USES service_support
  SOURCES alive_tv_test.cpp check_test.cpp completions_test.cpp formats_test.cpp inputs_test.cpp
    isolation_test.cpp rewriting_test.cpp runaway_test.cpp scripts_test.cpp)
verifold_test(explanation USES service_support SOURCES explanation_test.cpp)
verifold_test(service_variants USES service_support SOURCES fuzz_test.cpp reduce_test.cpp widths_test.cpp)
verifold_test(service_store USES service_support SOURCES cache_test.cpp store_test.cpp)
verifold_test(service_http USES service_support SOURCES api_test.cpp durability_test.cpp guards_test.cpp)

add_executable(service_benchmark benchmark.cpp)
verifold_link(service_benchmark USES service_support)
