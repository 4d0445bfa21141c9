add_library(fuzz_targets STATIC targets.cpp)
verifold_link(fuzz_targets USES verifold_cli)

verifold_test(fuzz_corpus SOURCES corpus_test.cpp USES fuzz_targets)

if(VERIFOLD_SANITIZE STREQUAL address)
  add_executable(input_fuzzer fuzzer.cpp)
  verifold_link(input_fuzzer USES fuzz_targets)
  target_link_options(input_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
