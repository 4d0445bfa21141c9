#include "proofs/reduce/edits.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

/// Routes control round a block, the same way on each side.
class Detour {
public:
  Detour(const Draft& draft, const Evidence& evidence) : draft(draft), evidence(evidence) {}

  /// Leaves each edge into the block to a sibling. A predecessor with no other way to go is avoided in turn.
  void avoid(BasicBlock& block) {
    if (!avoided.insert(&block).second) return;
    for (BasicBlock* from : SmallSetVector<BasicBlock*, 4>(from_range, predecessors(&block))) {
      BasicBlock* sibling = siblingAfter(*from);
      if (!sibling)
        avoid(*from);
      else if (auto* invoke = dyn_cast<InvokeInst>(from->getTerminator()))
        changeToCall(invoke);
      else
        redirect(*from, block, *sibling);
    }
  }

private:
  BasicBlock* siblingAfter(BasicBlock& from) {
    const auto* choice = dyn_cast<SwitchInst>(from.getTerminator());
    const auto merit = [&](BasicBlock* to) {
      return std::tuple(taken.contains(draft.twinOf(to)), choice && choice->getDefaultDest() == to,
                        evidence.wasEntered(*to));
    };
    BasicBlock* sibling = nullptr;
    for (BasicBlock* to : successors(&from))
      if (!avoided.contains(to) && !to->isEHPad() && (!sibling || merit(to) > merit(sibling))) sibling = to;
    if (sibling) taken.insert(sibling);
    return sibling;
  }

  static void redirect(BasicBlock& from, BasicBlock& old, BasicBlock& to) {
    Instruction* terminator = from.getTerminator();
    for (const unsigned edge : seq(terminator->getNumSuccessors())) {
      if (terminator->getSuccessor(edge) != &old) continue;
      old.removePredecessor(&from, /*KeepOneInputPHIs=*/true);
      for (PHINode& phi : to.phis()) phi.addIncoming(phi.getIncomingValueForBlock(&from), &from);
      terminator->setSuccessor(edge, &to);
    }
  }

  const Draft& draft;
  const Evidence& evidence;
  SmallPtrSet<const Value*, 8> avoided;
  SmallPtrSet<const Value*, 8> taken;
};

Edits avoidBlocks(Draft& draft, const Evidence& evidence, bool entered) {
  Edits edits;
  for (const Row<BasicBlock>& blocks : draft.twins<BasicBlock>())
    if (none_of(blocks, std::mem_fn(&BasicBlock::isEntryBlock)) &&
        any_of(blocks, [&](const BasicBlock* block) { return evidence.wasEntered(*block); }) == entered)
      edits.emplace_back([blocks, &draft, &evidence] {
        Detour detour(draft, evidence);
        for (BasicBlock* block : blocks) detour.avoid(*block);
      });
  return edits;
}

/// Replaces the terminator. A null value is void.
void returnFrom(BasicBlock& block, Value* value) {
  for (BasicBlock* to : successors(&block)) to->removePredecessor(&block, /*KeepOneInputPHIs=*/true);
  Instruction* terminator = block.getTerminator();
  if (!terminator->use_empty()) terminator->replaceAllUsesWith(PoisonValue::get(terminator->getType()));
  terminator->eraseFromParent();
  ReturnInst::Create(block.getContext(), value, &block);
}

Value* zeroOf(Type* type) { return type->isVoidTy() ? nullptr : Constant::getNullValue(type); }

SmallVector<BasicBlock*> returningBlocks(Function& function) {
  return to_vector(make_pointer_range(
      make_filter_range(function, [](BasicBlock& block) { return isa<ReturnInst>(block.getTerminator()); })));
}

/// Makes each side return its value, at the end of the value's block if `atOnce`, and else where it returns
/// now.
void returnValues(Draft& draft, const Row<Instruction>& values, bool atOnce) {
  draft.setReturnType(values[0]->getType());
  for (Instruction* value : values) {
    for (BasicBlock* block : returningBlocks(*value->getFunction()))
      returnFrom(*block, atOnce ? zeroOf(value->getType()) : value);
    if (atOnce) returnFrom(*value->getParent(), value);
  }
}

bool isReturned(const Instruction* value) { return any_of(value->users(), IsaPred<ReturnInst>); }

} // namespace

Edits avoidUnenteredBlocks(Draft& draft, const Evidence& evidence) {
  return avoidBlocks(draft, evidence, false);
}
Edits avoidEnteredBlocks(Draft& draft, const Evidence& evidence) {
  return avoidBlocks(draft, evidence, true);
}

Edits fixConditions(Draft& draft, const Evidence& evidence) {
  const auto decides = [](const Value* value) {
    return any_of(value->uses(), [](const Use& use) {
      return isa<BranchInst, SwitchInst>(use.getUser()) ||
             (isa<SelectInst>(use.getUser()) && !use.getOperandNo());
    });
  };
  Edits edits;
  const auto consider = [&](const Value& value) {
    const Row<> row = draft.twinsOf(&value);
    if (Constant* constant = any_of(row, decides) ? evidence.constantOf(row) : nullptr)
      edits.emplace_back([=] {
        for (Value* condition : row) condition->replaceAllUsesWith(constant);
      });
  };
  for_each(draft.sides[0]->args(), consider);
  for_each(instructions(*draft.sides[0]), consider);
  return edits;
}

Edits returnEarly(Draft& draft, const Evidence&) {
  Edits edits;
  for (const Row<BasicBlock>& blocks : draft.twins<BasicBlock>())
    if (all_of(blocks, [](BasicBlock* block) { return !succ_empty(block); }))
      edits.emplace_back([blocks] {
        for (BasicBlock* block : blocks) returnFrom(*block, zeroOf(block->getParent()->getReturnType()));
      });
  std::ranges::reverse(edits);
  return edits;
}

Edits changeResult(Draft& draft, const Evidence& evidence) {
  Edits edits;
  if (!draft.sides[0]->getReturnType()->isVoidTy())
    edits.emplace_back([&] {
      draft.setReturnType(Type::getVoidTy(draft.module().getContext()));
      for (Function* side : draft.sides)
        for (BasicBlock* block : returningBlocks(*side)) returnFrom(*block, nullptr);
    });
  else if (draft.isPair())
    return edits;
  const auto trees = map_to_vector<2>(draft.sides, [](Function* side) { return DominatorTree(*side); });
  for (const Row<Instruction>& values : draft.twins<Instruction>()) {
    const bool showsFault =
        draft.isPair() ? evidence.differ(*values[0], *values[1]) : values[0]->getType()->isSingleValueType();
    // Moving the result on to a later difference would remove nothing.
    if (showsFault && draft.isPair() && all_of(values, isReturned)) break;
    if (!showsFault || all_of(values, isReturned) ||
        any_of(values, std::mem_fn<bool() const>(&Instruction::isTerminator)))
      continue;
    const bool reachesReturns = all_of(zip(values, trees), [](const auto& side) {
      const auto& [value, tree] = side;
      return all_of(returningBlocks(*value->getFunction()),
                    [&](BasicBlock* block) { return tree.dominates(value->getParent(), block); });
    });
    if (reachesReturns || draft.correspond(values.front()->getParent(), values.back()->getParent()))
      edits.emplace_back([&draft, values, reachesReturns] { returnValues(draft, values, !reachesReturns); });
  }
  return edits;
}

} // namespace verifold::reduce
