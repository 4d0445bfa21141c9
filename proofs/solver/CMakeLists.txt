verifold_layer(solver
  SOURCES abstraction.cpp bdd.cpp bit_order.cpp circuits.cpp components.cpp decider.cpp diagrams.cpp
    enumeration.cpp fingerprints.cpp float_circuits.cpp ladder.cpp lemmas.cpp lifting.cpp narrowing.cpp propagation.cpp
    sampler.cpp sat.cpp shapes.cpp z3_backend.cpp z3_integers.cpp z3_lowering.cpp
  USES verifold_terms CaDiCaL::CaDiCaL Threads::Threads Z3::Z3)
