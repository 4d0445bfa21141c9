#include "proofs/reduce/twins.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/ValueSymbolTable.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

/// How far from the last match a twin is sought, which keeps the search linear.
constexpr size_t reach = 200;

class TwinFinder {
public:
  TwinFinder(Draft& draft, const Evidence& evidence)
      : draft(draft), evidence(evidence), source(*draft.sides[0]), target(*draft.sides[1]) {
    for (BasicBlock* block : ReversePostOrderTraversal(&source))
      for (Instruction& instruction : *block) {
        positions[&instruction] = candidates.size();
        candidates.push_back(&instruction);
      }
  }

  void run() {
    offer(&source.getEntryBlock(), &target.getEntryBlock());
    for (BasicBlock& block : target) {
      offerNamesake(block);
      for (Instruction& instruction : block) offerNamesake(instruction);
    }
    sweep(/*exactly=*/true);
    sweep(/*exactly=*/false);
    for (const Row<Instruction>& twins : draft.twins<Instruction>())
      if (isa<ReturnInst, StoreInst, CallBase>(twins[0]) && twins[0]->getOpcode() == twins[1]->getOpcode())
        for (auto [one, other] : zip(twins[0]->operand_values(), twins[1]->operand_values()))
          if (isa<Instruction>(one)) offer(one, other);
  }

private:
  void offer(Value* one, Value* other) {
    const bool sameKind =
        isa<BasicBlock>(one) ? isa<BasicBlock>(other) : isa<Instruction>(one) && isa<Instruction>(other);
    if (sameKind && one->getType() == other->getType() && !draft.twinOf(one) && !draft.twinOf(other))
      draft.makeTwins(one, other);
  }

  void offerNamesake(Value& value) {
    if (Value* namesake =
            hasGivenName(value) ? source.getValueSymbolTable()->lookup(value.getName()) : nullptr)
      offer(namesake, &value);
  }

  /// Zero for no match.
  unsigned likeness(const Instruction& one, const Instruction& other, bool exactly) const {
    if (one.getType() != other.getType() || one.isTerminator() != other.isTerminator()) return 0;
    const auto* call = dyn_cast<CallBase>(&one);
    const bool sameOperation =
        one.getOpcode() == other.getOpcode() &&
        (!call || call->getCalledFunction() == cast<CallBase>(other).getCalledFunction());
    const unsigned operands = std::max(one.getNumOperands(), other.getNumOperands());
    const unsigned matched = count_if(other.operand_values(), [&](const Value* operand) {
      return any_of(one.operand_values(),
                    [&](const Value* rival) { return draft.correspond(rival, operand); });
    });
    const bool isExact = sameOperation && matched == operands;
    if (!isExact && exactly) return 0;
    const bool sameBlock = draft.correspond(one.getParent(), other.getParent());
    const bool agree = !evidence.differ(one, other);
    const bool isEffect = one.mayHaveSideEffects() || isa<ReturnInst>(one);
    if (isa<StoreInst>(one) && sameOperation && one.getAccessType() != other.getAccessType()) return 0;
    const bool isClose = sameOperation ? isEffect || (agree && matched + 1 >= operands)
                                       : !isEffect && agree && matched == operands && operands > 1;
    // A return may have moved to another block, but then only one is left.
    const bool isInPlace =
        sameBlock || (isa<ReturnInst>(one) ? returnCount(source) == 1 && returnCount(target) == 1
                                           : isExact && !one.isTerminator());
    if (!isInPlace || (!isExact && !isClose)) return 0;
    return 1 + isExact * 1024 + matched * 8 + agree * 4 + sameBlock * 2;
  }

  static size_t returnCount(const Function& function) {
    return count_if(function, [](const BasicBlock& block) { return isa<ReturnInst>(block.getTerminator()); });
  }

  Instruction* bestFor(const Instruction& instruction, size_t next, bool exactly) const {
    Instruction* best = nullptr;
    unsigned bestScore = 0;
    const auto consider = [&](size_t position) {
      Instruction* candidate = candidates[position];
      if (const unsigned score = draft.twinOf(candidate) ? 0 : likeness(*candidate, instruction, exactly);
          score > bestScore)
        std::tie(best, bestScore) = std::pair(candidate, score);
    };
    for (size_t position = next; position < std::min(next + reach, candidates.size()); ++position)
      consider(position);
    for (size_t position = next; position-- > next - std::min(next, reach);) consider(position);
    return best;
  }

  void sweep(bool exactly) {
    size_t next = 0;
    for (BasicBlock* block : ReversePostOrderTraversal(&target)) {
      auto* twinBlock = cast_or_null<BasicBlock>(draft.twinOf(block));
      if (twinBlock) next = positions.lookup(&twinBlock->front());
      for (Instruction& instruction : *block) {
        if (Instruction* best = draft.twinOf(&instruction) ? nullptr : bestFor(instruction, next, exactly))
          draft.makeTwins(best, &instruction);
        if (const Value* twin = draft.twinOf(&instruction)) next = positions.lookup(twin) + 1;
      }
      if (twinBlock && succ_size(twinBlock) == succ_size(block))
        for (auto [one, other] : zip(successors(twinBlock), successors(block))) offer(one, other);
    }
  }

  Draft& draft;
  const Evidence& evidence;
  Function& source;
  Function& target;
  std::vector<Instruction*> candidates;
  DenseMap<const Value*, size_t> positions;
};

} // namespace

void findTwins(Draft& draft, const Evidence& evidence) {
  if (draft.isPair()) TwinFinder(draft, evidence).run();
}

} // namespace verifold::reduce
