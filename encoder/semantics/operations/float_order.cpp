// Floating-point comparisons, classes, minima and maxima.

#include "encoder/semantics/operations/float_lane.h"
#include "encoder/semantics/operations/operations.h"
#include "encoder/semantics/operations/table.h"

namespace verifold {
namespace {

using llvm::FCmpInst;
namespace Intrinsic = llvm::Intrinsic;

/// An ordered predicate: its bits stand for equal, greater and less.
Term holds(unsigned predicate, Float a, Float b) {
  const Term bothZero = a.isZero() & b.isZero();
  switch (predicate) {
  case FCmpInst::FCMP_FALSE: return a.bits.graph().truth(false);
  case FCmpInst::FCMP_OEQ: return eq(a.bits, b.bits) | bothZero;
  case FCmpInst::FCMP_OGT: return b.isBelow(a) & ~bothZero;
  case FCmpInst::FCMP_OLT: return a.isBelow(b) & ~bothZero;
  default: return ~holds(predicate ^ FCmpInst::FCMP_ORD, a, b);
  }
}

Term compare(LaneOperation& op) {
  const FloatLane lane(op);
  if (lane.flags.allowReassoc()) lane.noteRewriteFlags(op.graph().truth(true));
  const unsigned predicate = llvm::cast<FCmpInst>(op.instruction).getPredicate();
  const Term ordered = holds(predicate & FCmpInst::FCMP_ORD, lane[0], lane[1]);
  return predicate & FCmpInst::FCMP_UNO ? lane.anyOperandIsNaN() | ordered
                                        : ~lane.anyOperandIsNaN() & ordered;
}

Term classify(LaneOperation& op) {
  return isInFloatClass(op[0], op.operandType(0), op[1].value().getZExtValue());
}

enum Extreme : bool { Least, Greatest };

/// The operand that is not a NaN, if there is only one.
Float extremeOf(Extreme which, Float a, Float b) {
  const Term beats = which == Least ? a.isBelow(b) : b.isBelow(a);
  return a.with(ite(b.isNaN() | (~a.isNaN() & beats), a.bits, b.bits));
}

/// minimum and maximum
template <Extreme Which>
Number propagatingNaN(FloatLane& lane) {
  return {extremeOf(Which, lane[0], lane[1]), lane.anyOperandIsNaN()};
}

/// minimumnum and maximumnum
template <Extreme Which>
Number ignoringNaN(FloatLane& lane) {
  return {extremeOf(Which, lane[0], lane[1]), lane[0].isNaN() & lane[1].isNaN()};
}

/// minnum and maxnum: a signalling NaN gives a NaN, unless it is treated as quiet.
template <Extreme Which>
Number ignoringQuietNaN(FloatLane& lane) {
  Number result = ignoringNaN<Which>(lane);
  const Term signals = lane[0].isSignalling() | lane[1].isSignalling();
  if (!lane.flags.noNaNs()) result.isNaN |= lane.op.anyIf(signals, ChoiceKind::Other, number(signals, 0));
  return result;
}

} // namespace

Term isInFloatClass(Term bits, llvm::Type* type, unsigned classes) {
  const Float value = decodeFloat(bits, type);
  Terms tests;
  const auto test = [&](Term group, Term isFirst, unsigned first, unsigned second) {
    if ((classes & first) && (classes & second))
      tests.push_back(group);
    else if (classes & (first | second))
      tests.push_back(group & (classes & first ? isFirst : ~isFirst));
  };
  test(value.isNaN(), signBit(value.fraction()), llvm::fcQNan, llvm::fcSNan);
  test(value.isInfinite(), value.sign(), llvm::fcNegInf, llvm::fcPosInf);
  test(value.isFinite() & ne(value.exponent(), 0), value.sign(), llvm::fcNegNormal, llvm::fcPosNormal);
  test(value.isSubnormal(), value.sign(), llvm::fcNegSubnormal, llvm::fcPosSubnormal);
  test(value.isZero(), value.sign(), llvm::fcNegZero, llvm::fcPosZero);
  return anyOf(bits.graph(), tests);
}

OperationFamily floatOrder() {
  static constexpr OperationRow instructions[] = {{llvm::Instruction::FCmp, lanewise<compare>}};
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::is_fpclass, lanewise<classify>},
      {Intrinsic::minnum, lanewise<computed<ignoringQuietNaN<Least>>>},
      {Intrinsic::maxnum, lanewise<computed<ignoringQuietNaN<Greatest>>>},
      {Intrinsic::minimum, lanewise<computed<propagatingNaN<Least>>>},
      {Intrinsic::maximum, lanewise<computed<propagatingNaN<Greatest>>>},
      {Intrinsic::minimumnum, lanewise<computed<ignoringNaN<Least>>>},
      {Intrinsic::maximumnum, lanewise<computed<ignoringNaN<Greatest>>>},
      {Intrinsic::vector_reduce_fmin, reduction<computed<ignoringQuietNaN<Least>>>},
      {Intrinsic::vector_reduce_fmax, reduction<computed<ignoringQuietNaN<Greatest>>>},
      {Intrinsic::vector_reduce_fminimum, reduction<computed<propagatingNaN<Least>>>},
      {Intrinsic::vector_reduce_fmaximum, reduction<computed<propagatingNaN<Greatest>>>},
  };
  return {"Floating-point order and classes", instructions, intrinsics};
}

} // namespace verifold
