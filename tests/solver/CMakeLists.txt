verifold_test(solver
  SOURCES algebra_test.cpp decider_test.cpp emitted_test.cpp operators_test.cpp rules_test.cpp
    techniques_test.cpp term_generator.cpp watchdog_test.cpp
  USES verifold_solver)
