#include "encoder/semantics/operations/float_arithmetic.h"

#include "encoder/semantics/operations/table.h"

namespace verifold {
namespace {

using llvm::Instruction;
using llvm::RoundingMode;
namespace Intrinsic = llvm::Intrinsic;

Float onMagnitudes(Op op, Float a, Float b, Term sign) {
  return floatOp(op, {a.abs(), b.abs()}).withSign(sign);
}

Number fusedMultiplyAddOf(Float a, Float b, Float c) {
  const Term sign = a.sign() ^ b.sign();
  const Term cancels = (a.isInfinite() | b.isInfinite()) & c.isInfinite() & (sign ^ c.sign());
  // Moving a negation from one factor to the other then changes nothing.
  if (b.abs().bits < a.abs().bits) std::swap(a, b);
  return {floatOp(Op::FFma, {a.abs(), b.withSign(sign), c}), isInvalidProduct(a, b) | c.isNaN() | cancels};
}

/// For sums and products, which are exact on operands with few digits.
Number algebraic(const FloatLane& lane, const Number& result) {
  lane.noteRewriteFlags(hasFewDigits(result.value));
  return result;
}

Number add(FloatLane& lane) { return algebraic(lane, sumOf(lane[0], lane[1])); }
Number subtract(FloatLane& lane) { return algebraic(lane, sumOf(lane[0], lane[1].negated())); }
Number multiply(FloatLane& lane) { return algebraic(lane, productOf(lane[0], lane[1])); }

Number fusedMultiplyAdd(FloatLane& lane) {
  return algebraic(lane, fusedMultiplyAddOf(lane[0], lane[1], lane[2]));
}

Number multiplyAdd(FloatLane& lane) {
  const Number fused = fusedMultiplyAddOf(lane[0], lane[1], lane[2]);
  const Number apart = sumOf(lane.flushResult(productOf(lane[0], lane[1]).asFloat()), lane[2]);
  const Term fuses = lane.op.choose(ChoiceKind::Other, 1);
  return algebraic(lane, {fused.value.with(ite(fuses, fused.value.bits, apart.value.bits)),
                          ite(fuses, fused.isNaN, apart.isNaN)});
}

Number divide(FloatLane& lane) {
  const Number quotient = quotientOf(lane[0], lane.withOpenZeroSign(1));
  lane.noteRewriteFlags(eq(lane[1].fraction(), 0) & hasFewDigits(quotient.value));
  return quotient;
}

Number remainder(FloatLane& lane) {
  const Float a = lane[0], b = lane[1];
  return algebraic(lane, {onMagnitudes(Op::FRem, a, b, a.sign()), ~a.isFinite() | b.isNaN() | b.isZero()});
}

Number squareRoot(FloatLane& lane) {
  lane.noteRewriteFlags(lane.op.graph().truth(false));
  return squareRootOf(lane[0]);
}

template <RoundingMode Mode>
Number rounded(FloatLane& lane) {
  return {roundToIntegral(lane[0], Mode), lane[0].isNaN()};
}

Number canonicalize(FloatLane& lane) {
  lane.quietNaNs();
  return {lane[0], lane[0].isNaN()};
}

Number fractionalPart(FloatLane& lane) {
  const Float a = lane[0], rest = sumOf(a, roundToIntegral(a, RoundingMode::TowardZero).negated()).value;
  return {a.with(concat({a.sign(), ite(a.isFinite(), rest.magnitude(), number(rest.magnitude(), 0))})),
          a.isNaN()};
}

/// These change the sign bit alone, even of a NaN or a denormal.
Term replaceSign(LaneOperation& op, Term sign) {
  formatOf(op.resultType);
  return finishBits(op, concat({sign, trunc(op[0], op[0].width() - 1)}));
}

Term negate(LaneOperation& op) { return replaceSign(op, ~signBit(op[0])); }
Term absolute(LaneOperation& op) { return replaceSign(op, op.graph().truth(false)); }
Term fence(LaneOperation& op) { return finishBits(op, op[0]); }

Term copySign(LaneOperation& op) {
  poisonIfExcluded(op, op[1], op.resultType);
  return replaceSign(op, signBit(openZeroSign(op, op[1], op.resultType)));
}

} // namespace

Number sumOf(Float a, Float b) { return {floatOp(Op::FAdd, {a, b}), isInvalidSum(a, b)}; }

Number productOf(Float a, Float b) {
  return {onMagnitudes(Op::FMul, a, b, a.sign() ^ b.sign()), isInvalidProduct(a, b)};
}

Number quotientOf(Float a, Float b) {
  return {onMagnitudes(Op::FDiv, a, b, a.sign() ^ b.sign()), isInvalidQuotient(a, b)};
}

Number squareRootOf(Float a) {
  return {floatOp(Op::FSqrt, a.abs()).withSign(a.sign()), a.isNaN() | (a.sign() & ~a.isZero())};
}

Float roundToIntegral(Float a, RoundingMode mode) {
  const auto magnitude = [&](RoundingMode way) { return floatOp(Op::FRound, a.abs(), way).magnitude(); };
  if (mode != RoundingMode::TowardPositive && mode != RoundingMode::TowardNegative)
    return a.with(concat({a.sign(), magnitude(mode)}));
  const Term grows = mode == RoundingMode::TowardNegative ? a.sign() : ~a.sign();
  const Term up = magnitude(RoundingMode::TowardPositive), down = magnitude(RoundingMode::TowardZero);
  return a.with(concat({a.sign(), ite(grows, up, down)}));
}

OperationFamily floatArithmetic() {
  static constexpr OperationRow instructions[] = {
      {Instruction::FNeg, lanewise<negate>},
      {Instruction::FAdd, lanewise<computed<add>>},
      {Instruction::FSub, lanewise<computed<subtract>>},
      {Instruction::FMul, lanewise<computed<multiply>>},
      {Instruction::FDiv, lanewise<computed<divide>>},
      {Instruction::FRem, lanewise<computed<remainder>>},
  };
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::fabs, lanewise<absolute>},
      {Intrinsic::copysign, lanewise<copySign>},
      {Intrinsic::arithmetic_fence, lanewise<fence>},
      {Intrinsic::canonicalize, lanewise<computed<canonicalize>>},
      {Intrinsic::sqrt, lanewise<computed<squareRoot>>},
      {Intrinsic::fma, lanewise<computed<fusedMultiplyAdd>>},
      {Intrinsic::fmuladd, lanewise<computed<multiplyAdd>>},
      {Intrinsic::floor, lanewise<computed<rounded<RoundingMode::TowardNegative>>>},
      {Intrinsic::ceil, lanewise<computed<rounded<RoundingMode::TowardPositive>>>},
      {Intrinsic::trunc, lanewise<computed<rounded<RoundingMode::TowardZero>>>},
      {Intrinsic::round, lanewise<computed<rounded<RoundingMode::NearestTiesToAway>>>},
      {Intrinsic::roundeven, lanewise<computed<rounded<RoundingMode::NearestTiesToEven>>>},
      {Intrinsic::rint, lanewise<computed<rounded<RoundingMode::NearestTiesToEven>>>},
      {Intrinsic::nearbyint, lanewise<computed<rounded<RoundingMode::NearestTiesToEven>>>},
      {Intrinsic::modf, lanewise<computed<fractionalPart>, computed<rounded<RoundingMode::TowardZero>>>},
      {Intrinsic::vector_reduce_fadd, reduction<computed<add>>},
      {Intrinsic::vector_reduce_fmul, reduction<computed<multiply>>},
  };
  return {"Floating-point arithmetic", instructions, intrinsics};
}

} // namespace verifold
