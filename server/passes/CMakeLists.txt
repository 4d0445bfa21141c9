verifold_layer(passes
  SOURCES allowed_passes.cpp change_tracker.cpp global_watch.cpp in_process.cpp pass_runner.cpp with_program.cpp
  USES verifold_ir
  LLVM passes ${LLVM_TARGETS_TO_BUILD})
