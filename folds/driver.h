#pragma once

#include "folds/registry.h"

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace llvm {
class Function;
}

namespace verifold {

struct FoldOptions {
  std::vector<std::string> only; ///< Names of folds or families; empty means all.
  std::vector<std::string> skip;
  bool ignoreCost = false;
  unsigned maxScan = 30;
  /// The first step that the judge rejects after this time is the last one tried.
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();

  std::span<const Fold> catalogue = allFolds();

  /// The folds of the catalogue that `only` and `skip` let through.
  std::vector<const Fold*> select() const;
};

/// Decides whether one application of a fold stays. Both functions are in the same module, and are valid
/// only during the call.
using StepJudge =
    std::function<bool(std::string_view fold, const llvm::Function& before, const llvm::Function& after)>;

struct FoldSummary {
  std::map<std::string_view, unsigned> kept; ///< The number of steps kept, by fold.
  bool settled = true;                       ///< False if the deadline or the step budget ended the run.
};

/// Applies folds one step at a time until nothing changes, and rolls back each step that the judge rejects.
/// A rejected step is not tried again. An empty judge keeps every step.
FoldSummary foldFunction(llvm::Function& function, const FoldOptions& options, const StepJudge& judge);

} // namespace verifold
