verifold_layer(explanation
  SOURCES cause.cpp divergence.cpp draft.cpp environment.cpp explanation.cpp flag_suggestions.cpp licences.cpp
    objects.cpp promises.cpp repairs.cpp repro.cpp repro_limits.cpp scene.cpp simplest.cpp summary.cpp
  USES verifold_flags verifold_refinement
  LLVM analysis core transformutils)
