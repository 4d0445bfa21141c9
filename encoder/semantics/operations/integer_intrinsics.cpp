// Integer intrinsics that no instruction resembles, and hints to the optimiser.

#include "encoder/semantics/operations/integers.h"
#include "encoder/semantics/operations/lifter.h"
#include "encoder/semantics/operations/table.h"
#include "encoder/terms/bit_counts.h"

#include <llvm/IR/Constants.h>

namespace verifold {
namespace {

namespace Intrinsic = llvm::Intrinsic;

template <Signedness Sign>
Term minimum(LaneOperation& op) {
  return ite(isLess(op[0], op[1], Sign), op[0], op[1]);
}

template <Signedness Sign>
Term maximum(LaneOperation& op) {
  return ite(isLess(op[0], op[1], Sign), op[1], op[0]);
}

template <Signedness Sign>
Term threeWayCompare(LaneOperation& op) {
  const Term greater = zext(isLess(op[1], op[0], Sign), op.resultWidth());
  return ite(isLess(op[0], op[1], Sign), op.graph().ones(op.resultWidth()), greater);
}

Term absolute(LaneOperation& op) {
  op.poisonIf(op[1] & eq(op[0], leastOf(op.graph(), op[0].width(), Signed)));
  return negateIf(signBit(op[0]), op[0]);
}

template <Term (*Function)(Term, Term, Signedness), Signedness Sign>
Term saturating(LaneOperation& op) {
  return Function(op[0], op[1], Sign);
}

template <Signedness Sign>
Term saturatingShift(LaneOperation& op) {
  op.poisonIf(isOversizedShift(op[1]));
  const Term greatest = greatestOf(op.graph(), op[0].width(), Sign);
  const Term limit = Sign ? ite(signBit(op[0]), ~greatest, greatest) : greatest;
  return ite(overflows(Op::Shl, op[0], op[1], Sign), limit, binary(Op::Shl, op[0], op[1]));
}

Term population(LaneOperation& op) { return countOnes(op[0]); }

template <Term (*Count)(Term)>
Term zeroCount(LaneOperation& op) {
  op.poisonIf(op[1] & eq(op[0], 0));
  return Count(op[0]);
}

template <unsigned GroupWidth>
Term reversed(LaneOperation& op) {
  return reverseGroups(op[0], GroupWidth);
}

template <bool Left>
Term funnelShift(LaneOperation& op) {
  const unsigned width = op[0].width();
  const Term whole = number(op[2], width);
  const Term amount =
      llvm::isPowerOf2_32(width) ? op[2] & number(op[2], width - 1) : binary(Op::URem, op[2], whole);
  const Term leftward = Left ? amount : whole - amount, rightward = Left ? whole - amount : amount;
  if (rightward.isConstant()) return extract(concat({op[0], op[1]}), rightward.value().getZExtValue(), width);
  const Term high = binary(Op::Shl, op[0], leftward);
  return high | binary(Op::LShr, op[1], rightward);
}

Term carrylessMultiply(LaneOperation& op) {
  Term product = number(op[0], 0);
  for (unsigned index : llvm::seq(op[0].width()))
    product = product ^ ite(extract(op[1], index, 1), shiftLeft(op[0], index), number(product, 0));
  return product;
}

Value firstOperand(Site& site, const llvm::Instruction&) { return site.operand(0); }

/// Later optimisation may find any other operand constant, or not.
Value isConstant(Site& site, const llvm::Instruction& instruction) {
  const auto* constant = llvm::dyn_cast<llvm::Constant>(instruction.getOperand(0));
  if (constant && constant->isManifestConstant()) return {makeLane(site.graph().truth(true))};
  return {makeLane(site.choose(ChoiceKind::Other, 1, site.operand(0)))};
}

} // namespace

OperationFamily integerIntrinsics() {
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::umin, lanewise<minimum<Unsigned>>},
      {Intrinsic::smin, lanewise<minimum<Signed>>},
      {Intrinsic::umax, lanewise<maximum<Unsigned>>},
      {Intrinsic::smax, lanewise<maximum<Signed>>},
      {Intrinsic::vector_reduce_umin, reduction<minimum<Unsigned>>},
      {Intrinsic::vector_reduce_smin, reduction<minimum<Signed>>},
      {Intrinsic::vector_reduce_umax, reduction<maximum<Unsigned>>},
      {Intrinsic::vector_reduce_smax, reduction<maximum<Signed>>},
      {Intrinsic::ucmp, lanewise<threeWayCompare<Unsigned>>},
      {Intrinsic::scmp, lanewise<threeWayCompare<Signed>>},
      {Intrinsic::abs, lanewise<absolute>},
      {Intrinsic::uadd_sat, lanewise<saturating<saturatingAdd, Unsigned>>},
      {Intrinsic::sadd_sat, lanewise<saturating<saturatingAdd, Signed>>},
      {Intrinsic::usub_sat, lanewise<saturating<saturatingSubtract, Unsigned>>},
      {Intrinsic::ssub_sat, lanewise<saturating<saturatingSubtract, Signed>>},
      {Intrinsic::ushl_sat, lanewise<saturatingShift<Unsigned>>},
      {Intrinsic::sshl_sat, lanewise<saturatingShift<Signed>>},
      {Intrinsic::ctpop, lanewise<population>},
      {Intrinsic::ctlz, lanewise<zeroCount<countLeadingZeros>>},
      {Intrinsic::cttz, lanewise<zeroCount<countTrailingZeros>>},
      {Intrinsic::bswap, lanewise<reversed<8>>},
      {Intrinsic::bitreverse, lanewise<reversed<1>>},
      {Intrinsic::fshl, lanewise<funnelShift<true>>},
      {Intrinsic::fshr, lanewise<funnelShift<false>>},
      {Intrinsic::clmul, lanewise<carrylessMultiply>},
      {Intrinsic::expect, firstOperand},
      {Intrinsic::expect_with_probability, firstOperand},
      {Intrinsic::is_constant, isConstant},
  };
  return {"Integer intrinsics", {}, intrinsics};
}

} // namespace verifold
