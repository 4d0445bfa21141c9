verifold_test(loops SOURCES concrete_run.cpp loops_test.cpp USES verifold_refinement LLVM irreader passes)

add_executable(scaling_benchmark scaling_benchmark.cpp)
verifold_link(scaling_benchmark USES verifold_refinement LLVM asmparser)
