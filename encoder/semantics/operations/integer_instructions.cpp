// Integer instructions and their flags, and the intrinsics that are made of the same arithmetic.

#include "encoder/semantics/operations/integers.h"
#include "encoder/semantics/operations/lifter.h"
#include "encoder/semantics/operations/table.h"

#include <llvm/IR/Operator.h>

namespace verifold {
namespace {

using llvm::Instruction;
namespace Intrinsic = llvm::Intrinsic;

/// Applies nuw and nsw.
void poisonIfWraps(LaneOperation& op, llvm::function_ref<Term(Signedness)> wraps) {
  if (!llvm::isa<llvm::OverflowingBinaryOperator, llvm::TruncInst>(op.instruction)) return;
  if (op.instruction.hasNoUnsignedWrap()) op.poisonIf(wraps(Unsigned));
  if (op.instruction.hasNoSignedWrap()) op.poisonIf(wraps(Signed));
}

template <Op Operator>
Term wrapping(LaneOperation& op) {
  if (Operator == Op::Shl) op.poisonIf(isOversizedShift(op[1]));
  poisonIfWraps(op, [&](Signedness sign) { return overflows(Operator, op[0], op[1], sign); });
  return binary(Operator, op[0], op[1]);
}

Term subtract(LaneOperation& op) {
  poisonIfWraps(op, [&](Signedness sign) { return subtractionOverflows(op[0], op[1], sign); });
  return op[0] - op[1];
}

template <Op Operator, Signedness Sign>
Term overflowBit(LaneOperation& op) {
  return overflows(Operator, op[0], op[1], Sign);
}

template <Signedness Sign>
Term borrowBit(LaneOperation& op) {
  return subtractionOverflows(op[0], op[1], Sign);
}

template <Signedness Sign>
Term remainder(LaneOperation& op) {
  op.site.undefinedIf(op.isPoison(1) | eq(op[1], 0), "division by zero or poison");
  if (Sign) {
    // Poison may become the least value.
    const Term mayBeLeast = op.isPoison(0) | eq(op[0], leastOf(op.graph(), op[0].width(), Signed));
    op.site.undefinedIf(mayBeLeast & eq(~op[1], 0), "signed division overflows");
  }
  return binary(Sign ? Op::SRem : Op::URem, op[0], op[1]);
}

template <Signedness Sign>
Term divide(LaneOperation& op) {
  const Term rest = remainder<Sign>(op);
  if (op.instruction.isExact()) op.poisonIf(ne(rest, 0));
  return binary(Sign ? Op::SDiv : Op::UDiv, op[0], op[1]);
}

template <Signedness Sign>
Term rightShift(LaneOperation& op) {
  op.poisonIf(isOversizedShift(op[1]));
  if (op.instruction.isExact())
    op.poisonIf(ne(op[0] & ~binary(Op::Shl, op.graph().ones(op[0].width()), op[1]), 0));
  return shiftRight(op[0], op[1], Sign);
}

Term bitwiseAnd(LaneOperation& op) { return op[0] & op[1]; }
Term bitwiseXor(LaneOperation& op) { return op[0] ^ op[1]; }

Term bitwiseOr(LaneOperation& op) {
  const auto* flagged = llvm::dyn_cast<llvm::PossiblyDisjointInst>(&op.instruction);
  if (flagged && flagged->isDisjoint()) op.poisonIf(ne(op[0] & op[1], 0));
  return op[0] | op[1];
}

Term truncate(LaneOperation& op) {
  poisonIfWraps(op, [&](Signedness sign) { return ~fitsIn(op[0], op.resultWidth(), sign); });
  return trunc(op[0], op.resultWidth());
}

Term zeroExtend(LaneOperation& op) {
  if (op.instruction.hasNonNeg()) op.poisonIf(signBit(op[0]));
  return zext(op[0], op.resultWidth());
}

Term signExtend(LaneOperation& op) { return sext(op[0], op.resultWidth()); }

Term compare(LaneOperation& op) {
  using llvm::ICmpInst;
  const auto& comparison = llvm::cast<ICmpInst>(op.instruction);
  llvm::Type* type = op.operandType(0);
  // Pointers compare by address, which is as wide as their index type.
  const unsigned width =
      type->isPointerTy() ? comparison.getDataLayout().getIndexTypeSizeInBits(type) : op[0].width();
  const Term a = trunc(op[0], width), b = trunc(op[1], width);
  if (comparison.hasSameSign()) op.poisonIf(signBit(a) ^ signBit(b));

  const ICmpInst::Predicate predicate = comparison.getPredicate();
  const auto sign = Signedness(comparison.isSigned());
  if (comparison.isEquality()) return predicate == ICmpInst::ICMP_EQ ? eq(a, b) : ne(a, b);
  if (ICmpInst::isLT(predicate)) return isLess(a, b, sign);
  if (ICmpInst::isGT(predicate)) return isLess(b, a, sign);
  return ICmpInst::isGE(predicate) ? ~isLess(a, b, sign) : ~isLess(b, a, sign);
}

} // namespace

OperationFamily integerInstructions() {
  static constexpr OperationRow instructions[] = {
      {Instruction::Add, lanewise<wrapping<Op::Add>>},
      {Instruction::Sub, lanewise<subtract>},
      {Instruction::Mul, lanewise<wrapping<Op::Mul>>},
      {Instruction::UDiv, lanewise<divide<Unsigned>>},
      {Instruction::SDiv, lanewise<divide<Signed>>},
      {Instruction::URem, lanewise<remainder<Unsigned>>},
      {Instruction::SRem, lanewise<remainder<Signed>>},
      {Instruction::Shl, lanewise<wrapping<Op::Shl>>},
      {Instruction::LShr, lanewise<rightShift<Unsigned>>},
      {Instruction::AShr, lanewise<rightShift<Signed>>},
      {Instruction::And, lanewise<bitwiseAnd>},
      {Instruction::Or, lanewise<bitwiseOr>},
      {Instruction::Xor, lanewise<bitwiseXor>},
      {Instruction::Trunc, lanewise<truncate>},
      {Instruction::ZExt, lanewise<zeroExtend>},
      {Instruction::SExt, lanewise<signExtend>},
      {Instruction::ICmp, lanewise<compare>},
  };
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::uadd_with_overflow, lanewise<wrapping<Op::Add>, overflowBit<Op::Add, Unsigned>>},
      {Intrinsic::sadd_with_overflow, lanewise<wrapping<Op::Add>, overflowBit<Op::Add, Signed>>},
      {Intrinsic::usub_with_overflow, lanewise<subtract, borrowBit<Unsigned>>},
      {Intrinsic::ssub_with_overflow, lanewise<subtract, borrowBit<Signed>>},
      {Intrinsic::umul_with_overflow, lanewise<wrapping<Op::Mul>, overflowBit<Op::Mul, Unsigned>>},
      {Intrinsic::smul_with_overflow, lanewise<wrapping<Op::Mul>, overflowBit<Op::Mul, Signed>>},
      {Intrinsic::vector_reduce_add, reduction<wrapping<Op::Add>>},
      {Intrinsic::vector_reduce_mul, reduction<wrapping<Op::Mul>>},
      {Intrinsic::vector_reduce_and, reduction<bitwiseAnd>},
      {Intrinsic::vector_reduce_or, reduction<bitwiseOr>},
      {Intrinsic::vector_reduce_xor, reduction<bitwiseXor>},
  };
  return {"Integer arithmetic", instructions, intrinsics};
}

} // namespace verifold
