#include "folds/variants/changes.h"
#include "server/fuzz/mutations.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/NoFolder.h>

using namespace llvm;

namespace verifold::fuzz {
namespace {

using namespace Intrinsic;

/// Within a family, the signatures are alike.
const std::vector<std::vector<ID>>& intrinsicFamilies() {
  static const std::vector<std::vector<ID>> families{
      {smin, smax, umin, umax, sadd_sat, uadd_sat, ssub_sat, usub_sat, sshl_sat, ushl_sat},
      {Intrinsic::minnum, Intrinsic::maxnum, Intrinsic::minimum, Intrinsic::maximum, Intrinsic::minimumnum,
       Intrinsic::maximumnum, Intrinsic::copysign},
      {Intrinsic::abs, ctlz, cttz},
      {ctpop, bitreverse, bswap},
      {fshl, fshr},
      {scmp, ucmp},
      {sadd_with_overflow, uadd_with_overflow, ssub_with_overflow, usub_with_overflow, smul_with_overflow,
       umul_with_overflow},
      {Intrinsic::fabs, Intrinsic::sqrt, Intrinsic::floor, Intrinsic::ceil, Intrinsic::trunc, Intrinsic::rint,
       Intrinsic::round, Intrinsic::roundeven},
      {fptosi_sat, fptoui_sat},
      {vector_reduce_add, vector_reduce_mul, vector_reduce_and, vector_reduce_or, vector_reduce_xor,
       vector_reduce_smin, vector_reduce_smax, vector_reduce_umin, vector_reduce_umax},
      {vector_reduce_fadd, vector_reduce_fmul},
      {vector_reduce_fmin, vector_reduce_fmax, vector_reduce_fminimum, vector_reduce_fmaximum}};
  return families;
}

Value* siblingCall(Dice& dice, IntrinsicInst& call) {
  for (const std::vector<ID>& family : intrinsicFamilies())
    if (is_contained(family, call.getIntrinsicID()))
      return IRBuilder<NoFolder>(&call).CreateIntrinsic(call.getType(), dice.pick(family),
                                                        SmallVector<Value*>(call.args()));
  return nullptr;
}

Value* siblingCast(CastInst& cast) {
  using enum Instruction::CastOps;
  for (const auto [one, other] : {std::pair(ZExt, SExt), {UIToFP, SIToFP}, {FPToUI, FPToSI}})
    if (cast.getOpcode() == one || cast.getOpcode() == other)
      return CastInst::Create(cast.getOpcode() == one ? other : one, cast.getOperand(0), cast.getType(), "",
                              cast.getIterator());
  return nullptr;
}

Value* sibling(Dice& dice, Instruction& instruction) {
  if (auto* call = dyn_cast<IntrinsicInst>(&instruction);
      call && !(isa<MinMaxIntrinsic>(call) && dice.oneIn(3)))
    return siblingCall(dice, *call);
  if (isa<BinaryOperator, MinMaxIntrinsic>(instruction))
    return randomBinary(dice, instruction.getOperand(0), instruction.getOperand(1), instruction);
  if (isa<CmpInst>(instruction))
    return randomComparison(dice, instruction.getOperand(0), instruction.getOperand(1), instruction);
  auto* cast = dyn_cast<CastInst>(&instruction);
  return cast ? siblingCast(*cast) : nullptr;
}

} // namespace

Value* randomBinary(Dice& dice, Value* left, Value* right, Instruction& user) {
  using enum Instruction::BinaryOps;
  IRBuilder<NoFolder> builder(&user);
  Type* type = left->getType();
  const bool isFloat = type->isFPOrFPVectorTy();
  if (dice.oneIn(5))
    return builder.CreateIntrinsic(type, dice.pick(intrinsicFamilies()[isFloat]), {left, right});
  if (type->isIntOrIntVectorTy(1) && dice.oneIn(2))
    return builder.CreateLogicalOp(dice.pick({And, Or}), left, right);
  return builder.CreateBinOp(isFloat ? dice.pick({FAdd, FSub, FMul, FDiv})
                                     : dice.pick({Add, Add, Sub, Sub, And, And, Or, Or, Xor, Xor, Shl, LShr,
                                                  AShr, Mul, UDiv, SDiv, URem, SRem}),
                             left, right);
}

Value* randomComparison(Dice& dice, Value* left, Value* right, Instruction& user) {
  const bool isFloat = left->getType()->isFPOrFPVectorTy();
  return IRBuilder<NoFolder>(&user).CreateCmp(
      dice.pick(isFloat ? CmpInst::FCmpPredicates() : CmpInst::ICmpPredicates()), left, right);
}

bool changeOperation(Spot spot) {
  auto* replacement = cast_or_null<Instruction>(sibling(spot.dice, spot.instruction));
  if (!replacement) return false;
  replacement->copyIRFlags(&spot.instruction);
  replacement->takeName(&spot.instruction);
  spot.instruction.replaceAllUsesWith(replacement);
  spot.instruction.eraseFromParent();
  return true;
}

bool changeShuffleMask(Spot spot) {
  auto* shuffle = dyn_cast<ShuffleVectorInst>(&spot.instruction);
  const auto* type = shuffle ? dyn_cast<FixedVectorType>(shuffle->getOperand(0)->getType()) : nullptr;
  if (!type) return false;
  Dice& dice = spot.dice;
  SmallVector<int> mask(shuffle->getShuffleMask());
  int& lane = mask[dice.below(mask.size())];
  if (dice.oneIn(3))
    std::swap(lane, mask[dice.below(mask.size())]);
  else
    lane = dice.oneIn(3) ? PoisonMaskElem : int(dice.below(2 * type->getNumElements()));
  shuffle->setShuffleMask(mask);
  return true;
}

bool moveUp(Spot spot) {
  Instruction& instruction = spot.instruction;
  Instruction* earlier = instruction.getPrevNode();
  if (!earlier || instruction.isTerminator() || isa<PHINode>(earlier) || earlier->isEHPad() ||
      is_contained(instruction.operand_values(), earlier) ||
      !(instruction.mayReadOrWriteMemory() || earlier->mayReadOrWriteMemory()))
    return false;
  instruction.moveBefore(earlier->getIterator());
  return true;
}

bool addOrRemoveUse(Spot spot) {
  Instruction& instruction = spot.instruction;
  if (isa<PHINode>(instruction) || instruction.isEHPad()) return false;
  if (instruction.use_empty() && !instruction.isTerminator() && spot.dice.oneIn(2)) {
    instruction.eraseFromParent();
    return true;
  }
  Value* value = spot.dice.available(instruction);
  if (!isa_and_nonnull<Instruction>(value)) return false;
  IRBuilder<NoFolder> builder(&instruction);
  if (spot.dice.oneIn(3)) {
    builder.CreateStore(value, spot.dice.operand(spot.draft, instruction, builder.getPtrTy()));
    return true;
  }
  builder.CreateCall(Function::Create(FunctionType::get(builder.getVoidTy(), value->getType(), false),
                                      GlobalValue::ExternalLinkage, "use", spot.draft.module()),
                     value);
  return true;
}

bool repeatLanes(Spot spot) {
  constexpr unsigned mostLanes = 8;
  const auto* vector = dyn_cast<FixedVectorType>(spot.instruction.getType());
  if (!vector || vector->getNumElements() > mostLanes) return false;
  const auto same = [](const APInt& value, unsigned, ConstantRole) { return value; };
  spot.draft.retype({.width = std::identity(), .constant = same, .laneFactor = 2});
  return true;
}

bool retypeFunction(Spot spot) {
  const unsigned lanes = spot.dice.oneIn(4) ? 2 + spot.dice.below(3) : 0;
  const unsigned width = lanes ? writtenWidth(spot.function()) : spot.dice.width();
  spot.draft.retype(stretching(spot.function(), width, lanes));
  return true;
}

} // namespace verifold::fuzz
