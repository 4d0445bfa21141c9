#pragma once

#include "server/passes/change_tracker.h"

namespace verifold {

/// The names of a pass and of the function that it runs on. The second is empty for a wider pass.
using PassRun = std::pair<std::string, std::string>;

struct Pipeline {
  std::string passes;
  std::vector<PassRun> skipped; ///< These crashed or hung in an earlier attempt.
  /// Told as each pass starts, and with two empty names after the last. Another program's passes are known
  /// only as they end.
  std::function<void(const PassRun&)> onPass;
  /// Told when a pass has ended, and the whole module is about to be compared.
  std::function<void()> onSurvey;
};

/// Runs the passes as `opt` does, with the module's target, and returns the text of the result.
std::string runInProcess(const Pipeline& pipeline, llvm::Module& module, GlobalNames& globals,
                         ChangeTracker& tracker);

/// The same with the user's build of `opt`, which prints the module after each pass that changes it.
std::string runWithProgram(const Pipeline& pipeline, const std::string& program, const llvm::Module& module,
                           ChangeTracker& tracker);

/// Throws an Error unless every pass in the pipeline is known to do nothing but transform IR.
void requireAllowedPasses(std::string_view passes);

} // namespace verifold
