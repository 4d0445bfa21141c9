// Built into every sanitized program. Tests clear the environment and workers have no standard error, so
// findings go to files. Those have one name, because every runtime reads UBSan's options last.

#ifdef FINDINGS
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
// LLVM's libraries are not instrumented, so they would not undo what its headers poison.
const char* __asan_default_options() {
  return "log_path=" FINDINGS "/report:handle_abort=1:allow_user_poisoning=0";
}
// Z3 loses a few small blocks even when its context is deleted. A lost context would show, by its owner.
const char* __lsan_default_suppressions() { return "leak:libz3"; }
const char* __lsan_default_options() { return "print_suppressions=0"; }
const char* __ubsan_default_options() { return "log_path=" FINDINGS "/report:print_stacktrace=1"; }
const char* __tsan_default_options() { return "log_path=" FINDINGS "/report"; }
}
// NOLINTEND(bugprone-reserved-identifier)
#endif
