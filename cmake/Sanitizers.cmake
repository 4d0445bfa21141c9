# scripts/sanitize configures with this option, and runs the result.
set(VERIFOLD_SANITIZE "" CACHE STRING "address (with UBSan, assertions and the fuzzer), thread, or nothing")
if(NOT VERIFOLD_SANITIZE)
  return()
endif()

# These read outside input, and run on more than one thread.
set(outer_layers cli http ir jobs passes pool queue report store)
list(TRANSFORM outer_layers PREPEND verifold_)

if(VERIFOLD_SANITIZE STREQUAL address)
  set(sanitizers -fsanitize=address,undefined)
  # Optimising instrumented code takes long, so only the hot layers are. LLVM's headers assert what it requires.
  set_target_properties(verifold_terms verifold_solver PROPERTIES IS_HOT ON DISABLE_PRECOMPILE_HEADERS ON)
  target_compile_options(verifold_settings INTERFACE ${sanitizers} $<IF:$<BOOL:$<TARGET_PROPERTY:IS_HOT>>,-O1,-O0>
    -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  foreach(layer IN LISTS outer_layers)
    target_compile_options(${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endforeach()
elseif(VERIFOLD_SANITIZE STREQUAL thread)
  set(sanitizers -fsanitize=thread)
  # glibc's getaddrinfo_a starts a thread that TSan does not know of, and crashes in.
  set(thread_options ${sanitizers} -O0 -gline-tables-only -UCPPHTTPLIB_USE_NON_BLOCKING_GETADDRINFO)
  # libstdc++'s headers change under TSan, so the instrumented targets share a precompiled copy of their own.
  add_library(thread_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(thread_precompiled PRIVATE verifold_settings)
  target_compile_options(thread_precompiled PRIVATE ${thread_options})
  get_target_property(headers verifold_precompiled PRECOMPILE_HEADERS)
  target_precompile_headers(thread_precompiled PRIVATE ${headers})

  # TSan takes atomics that it cannot see for races. The linker keeps the first copy of an inline function, so
  # the programs' own files are instrumented too.
  function(verifold_instrument_threads)
    foreach(target IN LISTS outer_layers ITEMS verifold service_support service_http_test service_store_test)
      target_compile_options(${target} PRIVATE ${thread_options})
      target_precompile_headers(${target} REUSE_FROM thread_precompiled)
    endforeach()
  endfunction()
  # Z3's watchdog is a thread. The rest of the solver has none, and would be too slow.
  set_source_files_properties(proofs/solver/z3_backend.cpp TARGET_DIRECTORY verifold_solver
    PROPERTIES COMPILE_OPTIONS "${thread_options}" SKIP_PRECOMPILE_HEADERS ON)
  # The tests are defined after this file is read.
  cmake_language(DEFER CALL verifold_instrument_threads)
else()
  message(FATAL_ERROR "VERIFOLD_SANITIZE must be address or thread")
endif()
target_link_options(verifold_settings INTERFACE ${sanitizers})

add_library(sanitizer_options OBJECT tests/sanitizers/options.cpp)
set_target_properties(sanitizer_options PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(sanitizer_options PRIVATE FINDINGS="${PROJECT_BINARY_DIR}/findings")
target_link_libraries(verifold_settings INTERFACE $<TARGET_OBJECTS:sanitizer_options>)
