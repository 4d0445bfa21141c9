#include "server/fuzz/mutate.h"

#include "proofs/retype/retyper.h"
#include "server/fuzz/mutations.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace verifold {
namespace fuzz {
namespace {

/// Listed twice means tried twice as often.
constexpr bool (*mutations[])(Spot) = {
    changeConstant, changeConstant,  changeConstant,    replaceOperand, swapOperands, wrapOperand,
    retypeOperand,  changeOperation, changeOperation,   toggleFlag,     toggleFlag,   changeAttribute,
    addAssumption,  addOrRemoveUse,  changeShuffleMask, moveUp,         repeatLanes,  retypeFunction};

bool mutateOnce(Dice& dice, reduce::Draft& draft) {
  constexpr unsigned mostTries = 50;
  for (unsigned tries = 0; tries < mostTries; ++tries) {
    Instruction* instruction = dice.pick(make_pointer_range(instructions(*draft.sides[0])));
    if (!dice.pick(mutations)({dice, draft, *instruction})) continue;
    draft.settle();
    return !verifyFunction(*draft.sides[0]);
  }
  return true;
}

/// A mutant that strays far from its seed no longer reaches the rewrite that the seed was written for.
bool mutateAFewTimes(Dice& dice, reduce::Draft& draft) {
  try {
    for (unsigned left = dice.pick({1, 1, 2, 2, 2, 3, 3, 4, 6}); left > 0; --left)
      if (!mutateOnce(dice, draft)) return false;
    return true;
  } catch (const CannotRetype&) {
    return false;
  }
}

} // namespace
} // namespace fuzz

std::unique_ptr<Module> mutate(std::unique_ptr<Module> module, StringRef function, uint64_t seed) {
  constexpr unsigned mostTries = 20;
  fuzz::Dice dice(seed);
  reduce::Draft original(std::move(module), function);
  for (unsigned tries = 0; tries < mostTries; ++tries)
    if (reduce::Draft draft = original.clone(); fuzz::mutateAFewTimes(dice, draft))
      return std::move(draft).finish();
  return std::move(original).finish();
}

} // namespace verifold
