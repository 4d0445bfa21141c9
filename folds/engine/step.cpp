// A fold only builds. Profit is judged here, once for all folds, from the instructions that the fold really
// built and those that would really die, so no fold keeps a second account of its own rewrite.

#include "folds/engine/step.h"

#include "folds/engine/operations.h"
#include "folds/engine/site.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Transforms/Utils/Local.h>

namespace verifold::folds {
namespace {

using Replacements = ArrayRef<std::pair<Instruction*, Value*>>;
using InstructionSet = SmallSetVector<Instruction*, 8>;

bool isReplacement(const Value* value, Replacements replacements) {
  return is_contained(make_second_range(replacements), value);
}

/// Erases what was built but is not needed, users first.
void eraseUnneeded(SmallVectorImpl<Instruction*>& built, Replacements replacements) {
  for (Instruction*& instruction : reverse(built))
    if (instruction->use_empty() && !isReplacement(instruction, replacements))
      std::exchange(instruction, nullptr)->eraseFromParent();
  erase(built, nullptr);
}

/// The replaced instructions and those that only they keep alive, users first.
InstructionSet dyingWith(Replacements replacements) {
  InstructionSet dying(from_range, make_first_range(replacements));
  for (size_t index = 0; index < dying.size(); ++index)
    for (Value* operand : dying[index]->operands()) {
      auto* input = dyn_cast<Instruction>(operand);
      if (input && !isReplacement(input, replacements) && wouldInstructionBeTriviallyDead(input) &&
          all_of(input->users(), [&](User* user) { return dying.contains(cast<Instruction>(user)); }))
        dying.insert(input);
    }
  return dying;
}

InstructionCost costOf(ArrayRef<Instruction*> instructions, const TargetTransformInfo& costs) {
  InstructionCost total = 0;
  for (const Instruction* instruction : instructions)
    total += costs.getInstructionCost(instruction, TargetTransformInfo::TCK_RecipThroughput);
  return total;
}

bool pays(Profit profit, ArrayRef<Instruction*> built, ArrayRef<Instruction*> dying, Analyses& analyses) {
  if (profit == Profit::Always) return true;
  if (profit == Profit::NoLarger) return built.size() <= dying.size();
  const InstructionCost added = costOf(built, analyses.costs());
  return added.isValid() && added <= costOf(dying, analyses.costs());
}

void commit(Replacements replacements, ArrayRef<Instruction*> built, const InstructionSet& dying) {
  for (auto [old, value] : replacements) {
    if (!value->hasName() && is_contained(built, value)) value->takeName(old);
    old->replaceAllUsesWith(value);
  }
  for (Instruction* instruction : dying) salvageDebugInfo(*instruction);
  for (Instruction* instruction : dying) instruction->dropAllReferences();
  for (Instruction* instruction : dying) instruction->eraseFromParent();
}

} // namespace

bool applyStep(const Fold& fold, Instruction& root, Site& site) {
  site.root = &root;
  site.built.clear();
  site.recomputed.clear();
  site.build.SetInsertPoint(&root);
  Rewrite rewrite = fold.rewrite(root, site);
  if (rewrite.edited) {
    site.analyses.invalidate();
    return true;
  }

  auto& replacements = rewrite.others;
  if (rewrite.rootValue) replacements.emplace_back(&root, rewrite.rootValue);
  eraseUnneeded(site.built, replacements);
  if (replacements.empty()) return false;

  const InstructionSet dying = dyingWith(replacements);
  const bool splitsChoice = any_of(site.recomputed, [&](Instruction* original) {
    return makesChoice(*original) && !dying.contains(original);
  });
  if (splitsChoice ||
      !(site.ignoreCost || pays(fold.profit, site.built, dying.getArrayRef(), site.analyses))) {
    eraseUnneeded(site.built, {});
    return false;
  }
  commit(replacements, site.built, dying);
  return true;
}

} // namespace verifold::folds
