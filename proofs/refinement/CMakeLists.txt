verifold_layer(refinement
  SOURCES alias_goals.cpp attempt.cpp choices.cpp counterexample.cpp course.cpp early_choices.cpp endless_loops.cpp goals.cpp guesses.cpp
    induction.cpp licensed.cpp local_proof.cpp long_runs.cpp loop_shapes.cpp loop_summary.cpp matcher.cpp
    memory_goals.cpp narrator.cpp prover.cpp question.cpp replay.cpp scalable.cpp search.cpp spelling.cpp
  USES verifold_licence verifold_semantics verifold_solver
  LLVM core analysis)
