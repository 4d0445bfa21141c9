#include "proofs/reduce/edits.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/InstructionSimplify.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Support/KnownFPClass.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

bool showsDifference(const Row<Instruction>& twins, const Evidence& evidence) {
  return twins.size() == 2 && evidence.differ(*twins[0], *twins[1]);
}

/// Whether it stays even with no use.
bool isEffect(const Instruction& instruction) {
  return !instruction.isTerminator() && !instruction.isEHPad() &&
         (!wouldInstructionBeTriviallyDead(&instruction) || instruction.use_empty());
}

bool hasKnownFacts(const Instruction& value) {
  const DataLayout& layout = value.getDataLayout();
  const Type* type = value.getType();
  if (type->isFPOrFPVectorTy()) return !computeKnownFPClass(&value, layout).isUnknown();
  if (!type->isIntOrIntVectorTy()) return isa<AllocaInst>(getUnderlyingObject(&value));
  return !computeKnownBits(&value, layout).isUnknown() || ComputeNumSignBits(&value, layout) > 1 ||
         !computeConstantRange(&value, false).isFullSet() || isKnownNonZero(&value, layout) ||
         isKnownToBeAPowerOfTwo(&value, layout, /*OrZero=*/true);
}

/// What the differences between the sides may rest on. A rewrite that knew an operand to be small, or to come
/// from its other operand, would be wrong in a new way without that.
class Premises {
public:
  explicit Premises(const Draft& draft) {
    if (!draft.isPair()) return;
    for (Function* side : draft.sides)
      for (const Instruction& instruction : instructions(*side))
        if (isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst, IntrinsicInst,
                GetElementPtrInst, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(instruction) &&
            !draft.isShared(instruction))
          read.insert_range(instruction.operand_values());
    const auto isRead = [&](const Value* value) { return !isa<Constant>(value) && read.contains(value); };
    for (const Value* value : read)
      if (const auto* operand = dyn_cast<Instruction>(value))
        if (hasKnownFacts(*operand) || any_of(operand->operand_values(), isRead)) needed.insert(operand);
    for (size_t next = 0; next < needed.size(); ++next)
      for (const Value* value : needed[next]->operand_values())
        if (const auto* operand = dyn_cast<Instruction>(value); operand && hasKnownFacts(*operand))
          needed.insert(operand);
  }

  bool include(const Row<Instruction>& twins) const {
    return any_of(twins, [&](const Instruction* one) { return needed.contains(one); });
  }
  bool includeFlagsOf(const Row<Instruction>& twins) const {
    return include(twins) || any_of(twins, [&](const Instruction* one) { return read.contains(one); });
  }

private:
  DenseSet<const Value*> read;
  SetVector<const Instruction*> needed;
};

void erase(Draft& draft, const Row<Instruction>& twins) {
  draft.cut(twins);
  for_each(twins, std::mem_fn(&Instruction::eraseFromParent));
}

/// A value that is already there, and that the instruction seems to repeat.
Value* earlierEqual(Instruction& instruction, const DominatorTree& tree) {
  constexpr unsigned reach = 200;
  if (Value* simpler =
          simplifyInstruction(&instruction, SimplifyQuery(instruction.getDataLayout()).getWithoutUndef()))
    return simpler;
  const auto* load = dyn_cast<LoadInst>(&instruction);
  unsigned seen = 0;
  for (const DomTreeNode* node = tree.getNode(instruction.getParent()); node; node = node->getIDom())
    for (Instruction& earlier : reverse(*node->getBlock())) {
      if (!tree.dominates(&earlier, &instruction)) continue;
      if (++seen > reach) return nullptr;
      if (!isa<AllocaInst>(earlier) && earlier.isIdenticalTo(&instruction)) return &earlier;
      auto* store = dyn_cast<StoreInst>(&earlier);
      if (load && store && store->getPointerOperand() == load->getPointerOperand() &&
          store->getAccessType() == load->getType())
        return store->getValueOperand();
    }
  return nullptr;
}

void dropCommonMetadata(const Row<Instruction>& twins, Edits& edits) {
  SmallVector<std::pair<unsigned, MDNode*>> attachments;
  twins[0]->getAllMetadata(attachments);
  for (const unsigned kind : make_first_range(attachments))
    if (twins.back()->hasMetadata(kind))
      edits.emplace_back([=] {
        for (Instruction* one : twins) one->setMetadata(kind, nullptr);
      });
}

} // namespace

Edits promoteLocals(Draft& draft, const Evidence&) {
  Edits edits;
  for (Function* side : draft.sides)
    for (Instruction& instruction : side->getEntryBlock()) {
      Row<> locals = draft.twinsOf(&instruction);
      if (locals.empty()) locals = {&instruction};
      if (locals[0] != &instruction || !all_of(locals, [](const Value* local) {
            return isa<AllocaInst>(local) && isAllocaPromotable(cast<AllocaInst>(local));
          }))
        continue;
      edits.emplace_back([locals] {
        for (AllocaInst* local : map_range(locals, CastTo<AllocaInst>)) {
          DominatorTree tree(*local->getFunction());
          PromoteMemToReg(local, tree);
        }
      });
    }
  return edits;
}

Edits simplifyOneSide(Draft& draft, const Evidence&) {
  Edits edits;
  for (Function* side : draft.sides) {
    const DominatorTree tree(*side);
    for (Instruction& instruction : instructions(*side)) {
      if (draft.twinOf(&instruction) || instruction.isTerminator()) continue;
      if (isa<StoreInst, LifetimeIntrinsic, MemIntrinsic>(instruction)) {
        // A store that is seen outside can rarely go, and each that cannot costs several proofs.
        const Value* address =
            isa<StoreInst>(instruction) ? instruction.getOperand(1) : instruction.getOperand(0);
        if (isa<AllocaInst>(getUnderlyingObject(address)))
          edits.emplace_back([&] { instruction.eraseFromParent(); });
      } else if (Value* equal = instruction.use_empty() ? nullptr : earlierEqual(instruction, tree)) {
        edits.emplace_back([&instruction, equal = WeakTrackingVH(equal)] {
          if (equal != &instruction) instruction.replaceAllUsesWith(equal);
        });
      }
    }
  }
  return edits;
}

Edits eraseEffects(Draft& draft, const Evidence& evidence) {
  Edits edits;
  for (const Row<Instruction>& twins : draft.twins<Instruction>()) {
    const bool isUnused = all_of(twins, std::mem_fn(&Value::use_empty));
    const bool canCut = !showsDifference(twins, evidence) && !twins[0]->getType()->isTokenTy();
    const auto stays = [&](const Instruction* one) {
      return isEffect(*one) && (isUnused || one->mayHaveSideEffects());
    };
    if (all_of(twins, stays) && (isUnused || canCut))
      edits.emplace_back([&draft, twins] { erase(draft, twins); });
  }
  // Effects with no twin go by the hunk, as in a diff: all that lie between two twins, on both sides.
  MapVector<const Value*, Row<Instruction>> hunks;
  for (Function* side : draft.sides) {
    const Value* start = nullptr;
    const auto pass = [&](const Value& value) {
      if (const Row<> twins = draft.twinsOf(&value); !twins.empty()) start = twins[0];
    };
    for (BasicBlock& block : *side) {
      pass(block);
      for (Instruction& instruction : block) {
        if (!isEffect(instruction)) continue;
        if (instruction.mayHaveSideEffects()) pass(instruction);
        if (!draft.twinOf(&instruction) && instruction.use_empty()) hunks[start].push_back(&instruction);
      }
    }
  }
  for (const auto& entry : hunks)
    edits.emplace_back([hunk = entry.second] { for_each(hunk, std::mem_fn(&Instruction::eraseFromParent)); });
  std::ranges::reverse(edits);
  return edits;
}

Edits cutValues(Draft& draft, const Evidence& evidence) {
  const Premises premises(draft);
  const auto isPlainValue = [](const Instruction* one) {
    return !one->getType()->isVoidTy() && !one->getType()->isTokenTy() && !one->isTerminator() &&
           !one->isEHPad() && !one->mayHaveSideEffects();
  };
  Edits edits;
  for (const Row<Instruction>& twins : draft.twins<Instruction>())
    if (all_of(twins, isPlainValue) && !showsDifference(twins, evidence) && !premises.include(twins) &&
        !(draft.isPair() && isa<AllocaInst>(getUnderlyingObject(twins[0]))))
      edits.emplace_back([&draft, twins] { erase(draft, twins); });
  std::ranges::reverse(edits);
  return edits;
}

Edits bypassValues(Draft& draft, const Evidence&) {
  const Premises premises(draft);
  Edits edits;
  for (const Row<Instruction>& twins : draft.twins<Instruction>()) {
    const Instruction& first = *twins[0];
    if (!draft.isShared(first) || premises.include(twins) || first.use_empty() || isa<PHINode>(first))
      continue;
    // A store takes a value of any type.
    const bool isOnlyStored = all_of(twins, [](const Instruction* one) {
      return one->hasOneUse() && isa<StoreInst>(one->user_back()) && one->use_begin()->getOperandNo() == 0;
    });
    for (const Use& operand : first.operands())
      if (!isa<Constant, BasicBlock>(operand) &&
          (operand->getType() == first.getType() || (isOnlyStored && isa<CastInst>(first))))
        edits.emplace_back([twins, index = operand.getOperandNo()] {
          for (Instruction* one : twins)
            for (Use& use : make_early_inc_range(one->uses())) use = one->getOperand(index);
        });
  }
  return edits;
}

Edits dropFlags(Draft& draft, const Evidence&) {
  const Premises premises(draft);
  Edits edits;
  for (const Row<Instruction>& twins : draft.twins<Instruction>()) {
    dropCommonMetadata(twins, edits);
    if (!draft.isShared(*twins[0]) || premises.includeFlagsOf(twins)) continue;
    if (twins[0]->getRawSubclassOptionalData())
      edits.emplace_back([twins] { for_each(twins, std::mem_fn(&Value::clearSubclassOptionalData)); });
    if (const auto* call = dyn_cast<CallInst>(twins[0]); call && call->isTailCall())
      edits.emplace_back([twins] {
        for (Instruction* one : twins) cast<CallInst>(one)->setTailCall(false);
      });
  }
  // Without a flag, the target only promises less.
  if (draft.isPair())
    for (Instruction& instruction : instructions(*draft.sides[1])) {
      const auto* twin = cast_or_null<Instruction>(draft.twinOf(&instruction));
      if (instruction.hasPoisonGeneratingFlags() && !(twin && twin->hasPoisonGeneratingFlags()))
        edits.emplace_back([&] { instruction.dropPoisonGeneratingFlags(); });
    }
  return edits;
}

} // namespace verifold::reduce
