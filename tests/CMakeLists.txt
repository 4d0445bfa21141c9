find_package(GTest REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# verifold_test(NAME SOURCES file... [USES target...] [LLVM component...]) defines the test NAME.
function(verifold_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LLVM")
  add_executable(${name}_test ${arg_SOURCES})
  verifold_link(${name}_test USES GTest::gtest_main GTest::gmock ${arg_USES} LLVM ${arg_LLVM})
  target_compile_definitions(${name}_test PRIVATE VERIFOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(prover)

add_subdirectory(folds)

add_subdirectory(service)

add_subdirectory(web)

add_subdirectory(release)

add_subdirectory(manual)

add_subdirectory(sanitizers)

add_subdirectory(solver)

add_subdirectory(operations)

add_subdirectory(loops)

add_subdirectory(benchmarks)

add_subdirectory(hunt)
