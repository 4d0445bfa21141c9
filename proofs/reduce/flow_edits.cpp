#include "proofs/reduce/edits.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

/// Leaves each edge into the block to a sibling. A predecessor with no other way to go is avoided in turn.
void avoid(BasicBlock& block, const Evidence& evidence, SmallPtrSetImpl<BasicBlock*>& avoided) {
  if (!avoided.insert(&block).second) return;
  for (BasicBlock* from : SmallSetVector<BasicBlock*, 4>(from_range, predecessors(&block))) {
    Instruction* terminator = from->getTerminator();
    BasicBlock* sibling = nullptr;
    for (BasicBlock* to : successors(from))
      if (!avoided.contains(to) && !to->isEHPad() && (!sibling || evidence.wasEntered(*to))) sibling = to;
    if (!sibling) {
      avoid(*from, evidence, avoided);
    } else if (auto* invoke = dyn_cast<InvokeInst>(terminator)) {
      // The call takes over the name, by which it finds its twin again.
      changeToCall(invoke);
    } else {
      for (const unsigned edge : seq(terminator->getNumSuccessors())) {
        if (terminator->getSuccessor(edge) != &block) continue;
        block.removePredecessor(from, /*KeepOneInputPHIs=*/true);
        for (PHINode& phi : sibling->phis()) phi.addIncoming(phi.getIncomingValueForBlock(from), from);
        terminator->setSuccessor(edge, sibling);
      }
    }
  }
}

Edits avoidBlocks(Draft& draft, const Evidence& evidence, bool entered) {
  Edits edits;
  for (const Row<BasicBlock>& blocks : draft.twins<BasicBlock>())
    if (none_of(blocks, std::mem_fn(&BasicBlock::isEntryBlock)) &&
        any_of(blocks, [&](const BasicBlock* block) { return evidence.wasEntered(*block); }) == entered)
      edits.emplace_back([blocks, &evidence] {
        SmallPtrSet<BasicBlock*, 8> avoided;
        for (BasicBlock* block : blocks) avoid(*block, evidence, avoided);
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
