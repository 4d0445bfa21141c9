#pragma once

#include <functional>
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
};

/// Decides whether one application of a fold stays. Both functions are in the same module.
using StepJudge =
    std::function<bool(std::string_view fold, const llvm::Function& before, const llvm::Function& after)>;

/// Applies folds one step at a time until nothing changes, and rolls back each step that the judge rejects.
void foldFunction(llvm::Function& function, const FoldOptions& options, const StepJudge& judge);

} // namespace verifold
