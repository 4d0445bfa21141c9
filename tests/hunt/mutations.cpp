#include "tests/hunt/edits.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/NoFolder.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/FunctionComparator.h>

namespace verifold::testing {
namespace {

using namespace llvm;

class Mutation {
public:
  Mutation(Function& function, Dice& dice)
      : function(function), dice(dice), dominators(function),
        chosen(*std::next(inst_begin(function), dice.below(function.getInstructionCount()))) {}

  void run() {
    if (!dominators.isReachableFromEntry(chosen.getParent()) || isa<AllocaInst>(chosen)) return;
    switch (dice.below(14)) {
    case 0:
    case 1: return toggleFlag(chosen, dice);
    case 2: return togglePromise(function, dice);
    case 3:
    case 4: return replaceOperand();
    case 5:
    case 6: return changeOperation();
    case 7: return bypass();
    case 8:
    case 9: return move();
    case 10: return repeat();
    default: return wrapOperand();
    }
  }

private:
  Use* randomUse() {
    const auto* call = dyn_cast<CallInst>(&chosen);
    if (chosen.getNumOperands() == 0 || chosen.isLifetimeStartOrEnd()) return nullptr;
    Use& use = chosen.getOperandUse(isa<SwitchInst>(chosen) ? 0 : dice.below(chosen.getNumOperands()));
    const bool isFixed =
        isa<BasicBlock>(use) || use->getType()->isStructTy() ||
        (call && (!call->isArgOperand(&use) || call->paramHasAttr(use.getOperandNo(), Attribute::ImmArg))) ||
        (isa<PHINode>(chosen) &&
         count(cast<PHINode>(chosen).blocks(), cast<PHINode>(chosen).getIncomingBlock(use)) > 1);
    return isFixed ? nullptr : &use;
  }

  Value* otherValue(const Use& use) {
    SmallVector<Value*> options;
    for (Argument& argument : function.args()) options.push_back(&argument);
    for (Instruction& instruction : instructions(function))
      if (instruction.getType() == use->getType() && dominators.dominates(&instruction, use))
        options.push_back(&instruction);
    erase_if(options,
             [&](const Value* option) { return option->getType() != use->getType() || option == use; });
    return options.empty() || dice.oneIn(4) ? randomConstant(use->getType(), dice) : dice.among(options);
  }

  void replaceOperand() {
    Use* use = randomUse();
    if (const auto* number = use ? dyn_cast<ConstantInt>(*use) : nullptr)
      use->set(ConstantInt::get(number->getType(),
                                dice.oneIn(2) ? number->getValue() + 1 : number->getValue() - 1));
    else if (use)
      use->set(otherValue(*use));
  }

  void replaceBy(Value* value) {
    if (isa<Instruction>(value) && !value->hasName()) value->takeName(&chosen);
    chosen.replaceAllUsesWith(value);
    chosen.eraseFromParent();
  }

  void changeOperation() {
    IRBuilder<NoFolder> build(&chosen);
    Type* type = chosen.getType();
    if (isa<BinaryOperator, CmpInst>(chosen) && dice.oneIn(3)) {
      chosen.getOperandUse(0).swap(chosen.getOperandUse(1));
    } else if (auto* compare = dyn_cast<CmpInst>(&chosen)) {
      const CmpInst::Predicate was = compare->getPredicate();
      if (isa<FCmpInst>(compare))
        compare->setPredicate(CmpInst::Predicate(was ^ (1U << dice.below(4))));
      else if (compare->isRelational())
        compare->setPredicate(dice.among({CmpInst::getFlippedStrictnessPredicate(was),
                                          ICmpInst::getFlippedSignednessPredicate(was), CmpInst::ICMP_NE}));
      else
        compare->setPredicate(dice.among({CmpInst::ICMP_ULT, CmpInst::ICMP_SLT, CmpInst::ICMP_UGE}));
    } else if (isa<BinaryOperator>(chosen) && type->isIntOrIntVectorTy()) {
      using I = Instruction;
      const auto opcode = chosen.isShift()       ? dice.among({I::LShr, I::AShr})
                          : chosen.isIntDivRem() ? dice.among({I::UDiv, I::SDiv, I::URem, I::SRem})
                                                 : dice.among({I::Add, I::Sub, I::Or, I::Xor, I::And});
      replaceBy(build.CreateBinOp(opcode, chosen.getOperand(0), chosen.getOperand(1)));
    } else if (isa<ZExtInst, SExtInst>(chosen)) {
      replaceBy(build.CreateIntCast(chosen.getOperand(0), type, isa<ZExtInst>(chosen)));
    } else if (isa<SelectInst>(chosen) && chosen.getOperand(0)->getType() == type) {
      replaceBy(dice.oneIn(2) ? build.CreateAnd(chosen.getOperand(0), chosen.getOperand(1))
                              : build.CreateOr(chosen.getOperand(0), chosen.getOperand(2)));
    } else if (auto* shuffle = dyn_cast<ShuffleVectorInst>(&chosen)) {
      SmallVector<int> mask(shuffle->getShuffleMask());
      mask[dice.below(mask.size())] = int(dice.below(3)) - 1;
      shuffle->setShuffleMask(mask);
    } else if (isa<LoadInst, StoreInst>(chosen)) {
      setLoadStoreAlignment(&chosen, Align(getLoadStoreAlignment(&chosen) == 1 ? 2 : 1));
    } else if (auto* transfer = dyn_cast<MemMoveInst>(&chosen)) {
      replaceBy(build.CreateMemCpy(transfer->getRawDest(), Align(), transfer->getRawSource(), Align(),
                                   transfer->getLength()));
    } else if (auto* call = dyn_cast<CallInst>(&chosen); call && !isa<IntrinsicInst>(call)) {
      const auto promise = dice.among({Attribute::NoUnwind, Attribute::WillReturn});
      call->getAttributes().hasFnAttr(promise) ? call->removeFnAttr(promise) : call->addFnAttr(promise);
    } else if (auto* branch = dyn_cast<BranchInst>(&chosen); branch && branch->isConditional()) {
      branch->swapSuccessors();
      if (dice.oneIn(2)) branch->setCondition(build.CreateNot(branch->getCondition(), "not"));
    }
  }

  void bypass() {
    if (chosen.isTerminator()) return;
    if (chosen.use_empty()) return void(chosen.eraseFromParent());
    const Use* use = randomUse();
    if (use && use->get()->getType() == chosen.getType() && *use != &chosen &&
        dominators.dominates(use->get(), &chosen))
      replaceBy(*use);
  }

  /// Moves the instruction up, or into another block, wherever its operands and its uses allow.
  void move() {
    if (chosen.isTerminator() || isa<PHINode>(chosen)) return;
    SmallVector<Instruction*> places;
    for (Instruction& place : instructions(function))
      if (!isa<PHINode>(place) && &place != &chosen && place.getPrevNode() != &chosen &&
          (place.mayReadOrWriteMemory() || place.isTerminator()) &&
          dominators.isReachableFromEntry(place.getParent()) &&
          all_of(chosen.operand_values(),
                 [&](Value* operand) { return dominators.dominates(operand, &place); }) &&
          all_of(chosen.uses(), [&](const Use& use) {
            const auto* user = cast<Instruction>(use.getUser());
            const auto* phi = dyn_cast<PHINode>(user);
            if (phi) user = phi->getIncomingBlock(use)->getTerminator();
            return user->getParent() == place.getParent()
                       ? !user->comesBefore(&place)
                       : dominators.dominates(place.getParent(), user->getParent());
          }))
        places.push_back(&place);
    if (!places.empty()) chosen.moveBefore(dice.among(places)->getIterator());
  }

  /// Computes an operand again, just before this use of it.
  void repeat() {
    Use* use = randomUse();
    auto* operand = use ? dyn_cast<Instruction>(*use) : nullptr;
    if (!operand || isa<PHINode, AllocaInst>(operand) || isa<PHINode>(chosen)) return;
    use->set(IRBuilder<>(&chosen).Insert(operand->clone(), "again"));
  }

  /// Puts an identity round an operand: one that holds for defined values, at least.
  void wrapOperand() {
    Use* use = randomUse();
    if (!use || use->get()->getType()->isPointerTy()) return;
    auto* phi = dyn_cast<PHINode>(&chosen);
    IRBuilder<NoFolder> build(phi ? phi->getIncomingBlock(*use)->getTerminator() : &chosen);
    Value *x = *use, *y = otherValue(*use);
    const auto wrapped = [&]() -> Value* {
      const unsigned kind = dice.below(7);
      if (kind < 2) return build.CreateFreeze(x);
      if (x->getType()->isFPOrFPVectorTy())
        return kind < 4 ? build.CreateFMul(x, ConstantFP::get(x->getType(), 1))
                        : build.CreateFAdd(x, ConstantFP::getZero(x->getType(), kind == 4));
      switch (kind) {
      case 2: return build.CreateSub(build.CreateAdd(x, y, "w"), y);
      case 3: return build.CreateXor(build.CreateXor(x, y, "w"), y);
      case 4: return build.CreateSelect(build.CreateICmpEQ(x, y, "w"), y, x);
      case 5: return build.CreateAnd(x, x);
      default: return build.CreateOr(x, build.CreateAnd(x, y, "w"));
      }
    }();
    wrapped->setName("w");
    use->set(wrapped);
  }

  Function& function;
  Dice& dice;
  DominatorTree dominators;
  Instruction& chosen;
};

} // namespace

void mutate(Function& function, Dice& dice) { Mutation(function, dice).run(); }

bool areSame(const Function& a, const Function& b) {
  GlobalNumberState globals;
  return FunctionComparator(&a, &b, &globals).compare() == 0;
}

Function* copyOf(Function& function) {
  ValueToValueMapTy copies;
  return CloneFunction(&function, copies);
}

} // namespace verifold::testing
