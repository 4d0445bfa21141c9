verifold_layer(reduce
  SOURCES draft.cpp evidence.cpp flow_edits.cpp instruction_edits.cpp reducer.cpp trimming_edits.cpp twins.cpp
  USES verifold_refinement verifold_retype
  LLVM analysis core transformutils)
