verifold_layer(fuzz
  SOURCES dice.cpp mutate.cpp operand_mutations.cpp operation_mutations.cpp promise_mutations.cpp
  USES verifold_reduce verifold_variants)
