# scripts/sanitize configures with this option, and runs the result.
set(VERIFOLD_SANITIZE "" CACHE STRING "address (with UBSan, assertions and the fuzzer), thread, or nothing")
if(NOT VERIFOLD_SANITIZE)
  return()
endif()

# These read outside input, and are all that runs on more than one thread.
set(outer_layers cli http ir jobs passes pool queue report store)
list(TRANSFORM outer_layers PREPEND verifold_)

if(VERIFOLD_SANITIZE STREQUAL address)
  set(sanitizers -fsanitize=address,undefined)
  # Optimising instrumented code takes long, so only the hot layers are. LLVM's headers assert what it requires.
  set_target_properties(verifold_terms verifold_solver PROPERTIES IS_HOT ON DISABLE_PRECOMPILE_HEADERS ON)
  target_compile_options(verifold_settings INTERFACE ${sanitizers} $<IF:$<BOOL:$<TARGET_PROPERTY:IS_HOT>>,-O1,-O0>
    -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  set(outer_options -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
elseif(VERIFOLD_SANITIZE STREQUAL thread)
  set(sanitizers -fsanitize=thread)
  # glibc's getaddrinfo_a starts a thread that TSan does not know of, and crashes in.
  target_compile_options(verifold_settings INTERFACE -UCPPHTTPLIB_USE_NON_BLOCKING_GETADDRINFO)
  set(outer_options ${sanitizers} -O0 -gline-tables-only)
  set_target_properties(${outer_layers} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
else()
  message(FATAL_ERROR "VERIFOLD_SANITIZE must be address or thread")
endif()
foreach(layer IN LISTS outer_layers)
  target_compile_options(${layer} PRIVATE ${outer_options})
endforeach()
target_link_options(verifold_settings INTERFACE ${sanitizers})

add_library(sanitizer_options OBJECT tests/sanitizers/options.cpp)
set_target_properties(sanitizer_options PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(sanitizer_options PRIVATE FINDINGS="${PROJECT_BINARY_DIR}/findings")
target_link_libraries(verifold_settings INTERFACE $<TARGET_OBJECTS:sanitizer_options>)
