verifold_test(loops SOURCES loops_test.cpp USES verifold_oracles LLVM irreader)

add_executable(scaling_benchmark scaling_benchmark.cpp)
verifold_link(scaling_benchmark USES verifold_refinement LLVM asmparser)
