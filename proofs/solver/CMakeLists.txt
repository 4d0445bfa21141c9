verifold_layer(solver
  SOURCES components.cpp decider.cpp enumeration.cpp fingerprints.cpp propagation.cpp sampler.cpp shapes.cpp
    z3_backend.cpp z3_lowering.cpp
  USES verifold_terms Z3::Z3)
