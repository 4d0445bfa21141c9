add_executable(verifold
  alive_tv.cpp backend.cpp files.cpp fold_matrix.cpp folds_command.cpp job_command.cpp loops_command.cpp
  main.cpp report_flags.cpp serve_commands.cpp store_commands.cpp workers.cpp)
verifold_link(verifold USES verifold_http verifold_queue verifold_variants CLI11::CLI11)
set_target_properties(verifold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Relocating LLVM's tables would take longer than most proofs. So would paging in its scattered initialisers.
target_link_options(verifold PRIVATE -no-pie LINKER:-z,keep-text-section-prefix)
