find_program(LLI lli HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

verifold_layer(test_tools SOURCES tool.cpp LLVM support)
target_compile_definitions(verifold_test_tools PRIVATE VERIFOLD_LLI="${LLI}")

verifold_layer(oracles
  SOURCES arithmetic.cpp brute_force.cpp generator.cpp hunt.cpp interpreter.cpp mutations.cpp object_memory.cpp
    passes.cpp peers.cpp scenarios.cpp shrink.cpp
  USES verifold_test_pairs verifold_test_tools
  LLVM passes)

add_executable(hunt main.cpp)
verifold_link(hunt USES verifold_oracles CLI11::CLI11)

verifold_test(hunt SOURCES hunt_test.cpp USES verifold_oracles)

add_test(NAME sabotage_edits_apply COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/sabotage.py)
