#include "server/fuzz/mutations.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/NoFolder.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace verifold::fuzz {
namespace {

/// Whether any value of its type may stand there.
bool isFree(const Use& use) {
  const auto* user = cast<Instruction>(use.getUser());
  const auto* call = dyn_cast<CallBase>(user);
  return use->getType()->isSingleValueType() && !isa<AllocaInst>(user) && !user->isEHPad() &&
         (!call || call->isArgOperand(&use)) && canReplaceOperandWithVariable(user, use.getOperandNo());
}

Use* pickOperand(Spot spot, function_ref<bool(const Use&)> suits) {
  SmallVector<Use*> uses;
  for (Use& use : spot.instruction.operands())
    if (isFree(use) && suits(use)) uses.push_back(&use);
  return uses.empty() ? nullptr : spot.dice.pick(uses);
}

/// Where the operand has to be ready.
Instruction& placeOf(const Use& use) {
  auto* phi = dyn_cast<PHINode>(use.getUser());
  return phi ? *phi->getIncomingBlock(use)->getTerminator() : *cast<Instruction>(use.getUser());
}

Value* resize(Dice& dice, Value* value, Type* type, Instruction& user) {
  return IRBuilder<NoFolder>(&user).CreateIntCast(value, type, dice.oneIn(2));
}

Value* wrapInteger(Spot spot, Value* value, Instruction& user) {
  Dice& dice = spot.dice;
  IRBuilder<NoFolder> builder(&user);
  Type* type = value->getType();
  switch (dice.below(6)) {
  case 0: return builder.CreateNot(value);
  case 1: return builder.CreateNeg(value);
  case 2: return builder.CreateUnaryIntrinsic(dice.pick({Intrinsic::ctpop, Intrinsic::bitreverse}), value);
  case 3: {
    const Intrinsic::ID id = dice.pick({Intrinsic::abs, Intrinsic::ctlz, Intrinsic::cttz});
    return builder.CreateBinaryIntrinsic(id, value, builder.getInt1(dice.oneIn(2)));
  }
  default: return resize(dice, resize(dice, value, type->getWithNewBitWidth(dice.width()), user), type, user);
  }
}

Value* wrap(Spot spot, Value* value, Instruction& user) {
  Dice& dice = spot.dice;
  IRBuilder<NoFolder> builder(&user);
  Type* type = value->getType();
  const unsigned kind = dice.below(8);
  if (kind == 0) return builder.CreateFreeze(value);
  if (kind == 1 && type->isPointerTy())
    return builder.CreatePtrAdd(value, dice.operand(spot.draft, user, builder.getInt64Ty()));
  if (kind <= 2 && type->isIntOrIntVectorTy()) return wrapInteger(spot, value, user);
  if (kind <= 2 && type->isFPOrFPVectorTy())
    return dice.oneIn(2) ? builder.CreateFNeg(value) : builder.CreateUnaryIntrinsic(Intrinsic::fabs, value);
  Value* other = dice.operand(spot.draft, user, type);
  if (dice.oneIn(2)) std::swap(value, other);
  if (kind > 3 && isNumeric(type)) return randomBinary(dice, value, other, user);
  Value* condition = isNumeric(type) && dice.oneIn(2) ? randomComparison(dice, value, other, user)
                                                      : dice.operand(spot.draft, user, builder.getInt1Ty());
  return builder.CreateSelect(condition, value, other);
}

/// The same computation in another integer type, as far up as it is simple.
Value* recompute(Spot spot, Value* value, Type* type, unsigned depth) {
  Instruction& user = spot.instruction;
  if (auto* constant = dyn_cast<Constant>(value); constant && spot.dice.oneIn(4))
    return spot.dice.constant(type, spot.function());
  if (isa<Constant>(value)) return IRBuilder<>(&user).CreateIntCast(value, type, /*isSigned=*/true);
  if (isa<Argument>(value) && !spot.dice.oneIn(4)) return spot.draft.addArgument(type)[0];
  if (depth == 0 || !isa<BinaryOperator, FreezeInst>(value)) return resize(spot.dice, value, type, user);
  Instruction* copy = cast<Instruction>(value)->clone();
  copy->mutateType(type);
  for (Use& use : copy->operands()) use = recompute(spot, use, type, depth - 1);
  copy->insertBefore(user.getIterator());
  return copy;
}

/// Whether an integer of any width may stand there.
bool takesAnyWidth(const Use& use) {
  const User* user = use.getUser();
  const bool isIndex = isa<ExtractElementInst, GetElementPtrInst>(user)
                           ? use.getOperandNo() > 0
                           : isa<InsertElementInst>(user) && use.getOperandNo() == 2;
  return use->getType()->isIntOrIntVectorTy() &&
         (isIndex ||
          isa<ICmpInst, ZExtInst, SExtInst, TruncInst, UIToFPInst, SIToFPInst, IntToPtrInst>(user));
}

} // namespace

bool changeConstant(Spot spot) {
  Use* use =
      pickOperand(spot, [](const Use& use) { return isa<Constant>(use) && isNumeric(use->getType()); });
  if (!use) return false;
  Value* const old = *use;
  *use = spot.dice.constant(old->getType(), spot.function());
  // Many rewrites need one constant in two places.
  if (spot.dice.oneIn(2))
    for (Instruction& instruction : instructions(spot.function()))
      for (Use& other : instruction.operands())
        if (other == old && isFree(other)) other = use->get();
  return *use != old;
}

bool replaceOperand(Spot spot) {
  Use* use = pickOperand(spot, [](const Use&) { return true; });
  if (!use || isa<ReturnInst>(spot.instruction)) return false;
  Value* const old = *use;
  *use = spot.dice.operand(spot.draft, placeOf(*use), old->getType());
  return *use != old;
}

bool swapOperands(Spot spot) {
  Use* one = pickOperand(spot, [](const Use&) { return true; });
  if (!one) return false;
  Use* other = pickOperand(
      spot, [&](const Use& use) { return use != one->get() && use->getType() == (*one)->getType(); });
  if (other) one->swap(*other);
  return other;
}

bool wrapOperand(Spot spot) {
  Use* use = pickOperand(spot, [](const Use& use) { return !isa<Constant>(use); });
  if (!use) return false;
  Value* const old = *use;
  Value* const wrapped = *use = wrap(spot, old, placeOf(*use));
  // With its other uses too, the value keeps its place in a pattern.
  if (auto* made = dyn_cast<Instruction>(wrapped); made && spot.dice.oneIn(2))
    old->replaceUsesWithIf(wrapped, [&](Use& other) {
      auto* user = cast<Instruction>(other.getUser());
      return user->getParent() == made->getParent() && made->comesBefore(user);
    });
  return true;
}

bool retypeOperand(Spot spot) {
  constexpr unsigned depth = 3;
  Use* use = pickOperand(spot, takesAnyWidth);
  if (!use) return false;
  Type* type = (*use)->getType()->getWithNewBitWidth(spot.dice.width());
  for (Use& operand : spot.instruction.operands())
    if (&operand == use || isa<ICmpInst>(spot.instruction)) operand = recompute(spot, operand, type, depth);
  if (isa<ZExtInst, SExtInst, TruncInst>(spot.instruction) &&
      !CastInst::castIsValid(cast<CastInst>(spot.instruction).getOpcode(), type,
                             spot.instruction.getType())) {
    spot.instruction.replaceAllUsesWith(
        resize(spot.dice, *use, spot.instruction.getType(), spot.instruction));
    spot.instruction.eraseFromParent();
  }
  return true;
}

} // namespace verifold::fuzz
