#include "folds/driver.h"

#include "folds/engine/checkpoint.h"
#include "folds/engine/site.h"
#include "folds/engine/step.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace verifold {
namespace {

/// The folds' direction rules make folding end. The budget ends it even if a new fold undoes an old one.
size_t stepBudget(const Function& function) { return 256 + 16 * size_t{function.getInstructionCount()}; }

/// Definitions before uses. Unreachable code is left out: there an instruction may be its own operand.
std::vector<WeakVH> reachableInstructions(Function& function) {
  std::vector<WeakVH> all;
  all.reserve(function.getInstructionCount());
  for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function))
    for (Instruction& instruction : *block) all.emplace_back(&instruction);
  return all;
}

class Driver {
public:
  Driver(Function& function, const FoldOptions& options, const StepJudge& judge)
      : function(function), options(options), judge(judge), analyses(function),
        site(analyses, options.ignoreCost, options.maxScan), budget(stepBudget(function)),
        roots(reachableInstructions(function)) {
    if (judge) checkpoint.emplace(function);
  }

  /// Each fold sweeps the whole function in turn, so a pattern is seen before a later fold breaks it up.
  FoldSummary run(const std::vector<const Fold*>& selected) {
    size_t idle = 0;
    for (size_t next = 0; idle < selected.size() && summary.settled; next = (next + 1) % selected.size())
      idle = sweep(*selected[next]) ? 0 : idle + 1;
    // A fold may have edited the function and then said that it did not apply. No judge has seen that.
    if (checkpoint) {
      analyses.invalidate();
      checkpoint->restore();
    }
    return summary;
  }

private:
  bool sweep(const Fold& fold) {
    bool changed = false;
    for (size_t index = 0; index < roots.size() && summary.settled;) {
      auto* root = cast_or_null<Instruction>(roots[index++]);
      if (!root || (checkpoint && checkpoint->wasRejected(*root, fold))) continue;
      if (!folds::applyStep(fold, *root, site)) continue;
      if (!judge || judge(fold.name, checkpoint->saved(), function)) {
        keep(fold);
        changed = true;
      } else {
        index = rollBack(fold, root);
      }
      if (--budget == 0) summary.settled = false;
    }
    if (changed) roots = reachableInstructions(function);
    return changed;
  }

  void keep(const Fold& fold) {
    ++summary.kept[fold.name];
    if (checkpoint) checkpoint->save();
  }

  /// Returns the position from which the sweep goes on.
  size_t rollBack(const Fold& fold, const Instruction* root) {
    analyses.invalidate();
    Instruction* restored = checkpoint->reject(root, fold);
    if (std::chrono::steady_clock::now() >= options.deadline) summary.settled = false;
    roots = reachableInstructions(function);
    return find(roots, restored) - roots.begin();
  }

  Function& function;
  const FoldOptions& options;
  const StepJudge& judge;
  folds::Analyses analyses;
  folds::Site site;
  size_t budget;
  std::vector<WeakVH> roots;
  std::optional<folds::Checkpoint> checkpoint;
  FoldSummary summary;
};

} // namespace

std::vector<const Fold*> FoldOptions::select() const {
  std::vector<const Fold*> selected;
  for (const Fold& fold : catalogue) {
    auto names = [&](const std::string& selector) { return fold.answersTo(selector); };
    if ((only.empty() || any_of(only, names)) && none_of(skip, names)) selected.push_back(&fold);
  }
  return selected;
}

FoldSummary foldFunction(Function& function, const FoldOptions& options, const StepJudge& judge) {
  if (function.isDeclaration()) return {};
  Module& module = *function.getParent();
  const auto lastOriginal = std::prev(module.end());
  FoldSummary summary = Driver(function, options, judge).run(options.select());
  // A rewrite that was not made may have declared intrinsics.
  for (Function& added : make_early_inc_range(make_range(std::next(lastOriginal), module.end())))
    if (added.isIntrinsic() && added.use_empty()) added.eraseFromParent();
  return summary;
}

} // namespace verifold
