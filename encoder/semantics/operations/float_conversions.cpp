// Conversions to and from floating point, and operations on the exponent. All but two are plain logic.

#include "encoder/semantics/operations/float_arithmetic.h"
#include "encoder/semantics/operations/integers.h"
#include "encoder/semantics/operations/table.h"
#include "encoder/terms/bit_counts.h"

namespace verifold {
namespace {

using llvm::Instruction;
using llvm::RoundingMode;
namespace Intrinsic = llvm::Intrinsic;

Number convert(FloatLane& lane) {
  const Float a = lane[0];
  lane.noteRewriteFlags(lane.op.graph().truth(true));
  return {convertFloat(a.abs(), formatOf(lane.op.resultType)).withSign(a.sign()), a.isNaN()};
}

template <Signedness Sign>
Term fromInteger(LaneOperation& op) {
  requireDefaultEnvironment(op);
  const bool nonNegative = llvm::isa<llvm::PossiblyNonNegInst>(op.instruction) && op.instruction.hasNonNeg();
  if (nonNegative) op.poisonIf(signBit(op[0]));
  const bool asSigned = Sign || nonNegative;
  return encodeFloat(
      floatFromSigned(asSigned ? op[0] : zext(op[0], op[0].width() + 1), formatOf(op.resultType)));
}

struct Truncated {
  Term value;
  Term fits;
};

Truncated truncateToInteger(Float a, unsigned width, Signedness sign) {
  Graph& graph = a.bits.graph();
  const unsigned bias = a.format.bias(), topExponent = bias + width - 1;
  const Term exponent =
      zext(a.exponent(), std::max<unsigned>(a.format.exponentBits(), llvm::bit_width(topExponent)));
  const Term significand = topBits(concat({graph.truth(true), a.fraction(), graph.zero(width)}), width);
  const Term shifted = binary(Op::LShr, significand, zext(number(exponent, topExponent) - exponent, width));
  const Term belowOne = ult(exponent, number(exponent, bias));
  const Term magnitude = ite(belowOne, graph.zero(width), shifted);
  const Term narrowEnough = a.isFinite() & ule(exponent, number(exponent, topExponent));
  if (!sign) return {magnitude, narrowEnough & (~a.sign() | belowOne)};
  const Term isLeast = a.sign() & eq(significand, leastOf(graph, width, Signed));
  return {negateIf(a.sign(), magnitude), narrowEnough & (ne(exponent, topExponent) | isLeast)};
}

template <Signedness Sign>
Term toInteger(LaneOperation& op) {
  const Truncated result = truncateToInteger(FloatLane(op)[0], op.resultWidth(), Sign);
  op.poisonIf(~result.fits);
  return result.value;
}

template <Signedness Sign>
Term toIntegerSaturating(LaneOperation& op) {
  const Float a = FloatLane(op)[0];
  const Truncated result = truncateToInteger(a, op.resultWidth(), Sign);
  const Term least = leastOf(op.graph(), op.resultWidth(), Sign);
  return ite(result.fits, result.value, ite(a.isNaN(), number(least, 0), ite(a.sign(), least, ~least)));
}

template <RoundingMode Mode>
Term roundToInteger(LaneOperation& op) {
  const Truncated result =
      truncateToInteger(roundToIntegral(FloatLane(op)[0], Mode), op.resultWidth(), Signed);
  return op.anyIf(~result.fits, ChoiceKind::Other, result.value);
}

/// A finite number other than zero as 1.fraction * 2^(exponent - bias), denormals too.
struct Normalised {
  Term fraction;
  Term exponent;
};

Normalised normalise(Float a, unsigned exponentWidth) {
  const Term zeros = countLeadingZeros(a.fraction());
  const Term isDenormal = eq(a.exponent(), 0);
  const Term fraction = ite(isDenormal, binary(Op::Shl, a.fraction(), zeros + 1), a.fraction());
  const Term lowered = -zext(zeros, exponentWidth);
  return {fraction, ite(isDenormal, lowered, zext(a.exponent(), exponentWidth))};
}

Term isOrdinary(Float a) { return a.isFinite() & ~a.isZero(); }

/// Divides 1.fraction by 2^places, to nearest with ties to even.
Term denormalise(Term fraction, Term places) {
  Graph& graph = fraction.graph();
  const unsigned kept = fraction.width() + 1, dropped = kept + 1;
  const Term limit = number(places, dropped);
  const Term padded = concat({graph.truth(true), fraction, graph.zero(dropped)});
  const Term shifted = binary(Op::LShr, padded, zext(ite(ult(places, limit), places, limit), padded.width()));
  const Term whole = topBits(shifted, kept), rest = trunc(shifted, dropped);
  const Term roundsUp = signBit(rest) & (ne(trunc(rest, dropped - 1), 0) | trunc(whole, 1));
  return whole + zext(roundsUp, kept);
}

Number scaleByPowerOfTwo(FloatLane& lane) {
  const Float a = lane[0];
  lane.noteRewriteFlags(lane.op.graph().truth(false));
  const unsigned exponentBits = a.format.exponentBits();
  // Any greater power takes every number out of range.
  const Term power =
      sext(saturate(sext(lane.op[1], lane.op[1].width() + exponentBits + 2), exponentBits + 2, Signed),
           exponentBits + 4);
  const Normalised parts = normalise(a, power.width());
  const Term exponent = parts.exponent + power, one = number(power, 1);
  const Term normal = concat({trunc(exponent, exponentBits), parts.fraction});
  const Term denormal = zext(denormalise(parts.fraction, one - exponent), normal.width());
  const Term infinity = a.constant(llvm::APFloat::getInf(a.format.semantics())).magnitude();
  const Term overflowed = sle(number(exponent, (1U << exponentBits) - 1), exponent);
  const Term magnitude = ite(slt(exponent, one), denormal, ite(overflowed, infinity, normal));
  return {a.with(concat({a.sign(), ite(isOrdinary(a), magnitude, a.magnitude())})), a.isNaN()};
}

Number fractionPart(FloatLane& lane) {
  const Float a = lane[0];
  const Term half = number(a.exponent(), a.format.bias() - 1);
  const Term magnitude = concat({half, normalise(a, a.format.exponentBits()).fraction});
  return {a.with(concat({a.sign(), ite(isOrdinary(a), magnitude, a.magnitude())})), a.isNaN()};
}

Term exponentPart(LaneOperation& op) {
  const Float a = FloatLane(op)[0];
  const Term biased = normalise(a, a.format.exponentBits() + 2).exponent;
  const Term exponent = ite(a.isZero(), number(biased, 0), biased - number(biased, a.format.bias() - 1));
  return op.anyIf(~a.isFinite(), ChoiceKind::Other, sext(exponent, op.resultWidth()));
}

} // namespace

OperationFamily floatConversions() {
  static constexpr OperationRow instructions[] = {
      {Instruction::FPTrunc, lanewise<computed<convert>>},
      {Instruction::FPExt, lanewise<computed<convert>>},
      {Instruction::UIToFP, lanewise<fromInteger<Unsigned>>},
      {Instruction::SIToFP, lanewise<fromInteger<Signed>>},
      {Instruction::FPToUI, lanewise<toInteger<Unsigned>>},
      {Instruction::FPToSI, lanewise<toInteger<Signed>>},
  };
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::fptoui_sat, lanewise<toIntegerSaturating<Unsigned>>},
      {Intrinsic::fptosi_sat, lanewise<toIntegerSaturating<Signed>>},
      {Intrinsic::lround, lanewise<roundToInteger<RoundingMode::NearestTiesToAway>>},
      {Intrinsic::llround, lanewise<roundToInteger<RoundingMode::NearestTiesToAway>>},
      {Intrinsic::lrint, lanewise<roundToInteger<RoundingMode::NearestTiesToEven>>},
      {Intrinsic::llrint, lanewise<roundToInteger<RoundingMode::NearestTiesToEven>>},
      {Intrinsic::ldexp, lanewise<computed<scaleByPowerOfTwo>>},
      {Intrinsic::frexp, lanewise<computed<fractionPart>, exponentPart>},
  };
  return {"Floating-point conversions", instructions, intrinsics};
}

} // namespace verifold
