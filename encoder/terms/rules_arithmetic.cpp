// Sums, products and quotients.

#include "encoder/terms/build.h"
#include "encoder/terms/rules.h"
#include "encoder/terms/sum.h"

namespace verifold {
namespace {

using llvm::APInt;

constexpr size_t maxFactors = 16;

// On one bit, + is xor and * is and.
Term oneBitArithmetic(Term t) {
  return t.width() == 1 ? t.graph().make(t.is(Op::Add) ? Op::Xor : Op::And, 1, t.args()) : Term();
}

// (a + 1) + (b - a) * 3  =>  1 + a * -2 + b * 3
Term collectSum(Term t) {
  Sum sum(t.graph(), t.width());
  for (Term arg : t.args()) sum.add(arg, APInt(t.width(), 1));
  return sum.toTerm();
}

// a + b  =>  a | b, when no bit can be set in both and each lies in one run of bits
Term disjointSum(Term t) {
  APInt used(t.width(), 0);
  for (Term arg : t.args()) {
    const APInt possible = ~arg.known().Zero;
    if (used.intersects(possible) || !(arg.isConstant() || arg.is(Op::Concat) || arg.is(Op::Mul))) return {};
    if (arg.is(Op::Mul) && !(arg.args().size() == 2 && arg[0].isConstant() && arg[0].value().isPowerOf2()))
      return {};
    used |= possible;
  }
  // An address is better left a sum, so that its offset can cancel.
  if (t.args().size() == 2 && t[0].isConstant()) return {};
  Term result = t[0];
  for (Term arg : t.args().drop_front()) result |= arg;
  return result;
}

// (a * 2) * (-b * c)  =>  -2 * a * b * c, and K * (a + b)  =>  K * a + K * b
Term collectProduct(Term t) {
  APInt scale(t.width(), 1);
  Terms factors;
  for (const Term& arg : t.args())
    for (Term factor : arg.is(Op::Mul) && arg.args().size() <= maxFactors ? arg.args() : arg) {
      if (factor.isConstant())
        scale *= factor.value();
      else
        factors.push_back(factor);
    }
  if (factors.size() == 1 && (scale.isOne() || factors[0].is(Op::Add) || factors[0].is(Op::Not))) {
    if (scale.isOne()) return factors[0];
    Sum sum(t.graph(), t.width());
    sum.add(factors[0], scale);
    return sum.toTerm();
  }
  if (!scale.isOne()) factors.push_back(t.graph().constant(scale));
  return t.graph().remake(t, factors);
}

// concat(a, b) * 2^k  =>  concat(the low bits of it, 0)
Term shiftOfConcat(Term t) {
  if (t.args().size() != 2 || !t[0].isConstant() || !t[0].value().isPowerOf2() || !t[1].is(Op::Concat))
    return {};
  const unsigned shift = t[0].value().logBase2();
  return concat({trunc(t[1], t.width() - shift), t.graph().zero(shift)});
}

// a / 2^k  =>  a >> k, and a % 2^k  =>  its low bits
Term divideByPowerOfTwo(Term t) {
  if (!t[1].isConstant() || !t[1].value().isPowerOf2()) return {};
  if (t.is(Op::URem)) return t[0] & t.graph().constant(t[1].value() - 1);
  return binary(Op::LShr, t[0], number(t, t[1].value().logBase2()));
}

// a / K1 / K2  =>  a / (K1 * K2)
Term divideTwice(Term t) {
  if (!t[0].is(Op::UDiv) || !t[1].isConstant() || !t[0][1].isConstant() || t[1].isZero() || t[0][1].isZero())
    return {};
  bool overflow = false;
  const APInt divisor = t[1].value().umul_ov(t[0][1].value(), overflow);
  return overflow ? number(t, 0) : binary(Op::UDiv, t[0][0], t.graph().constant(divisor));
}

// zext a / zext b  =>  b == 0 ? -1 : zext (a / b), and zext a % zext b  =>  zext (a % b)
Term narrowDivision(Term t) {
  const unsigned width = std::max({t[0].known().countMaxActiveBits(), t[1].known().countMaxActiveBits(), 1U});
  if (width == t.width()) return {};
  const Term narrow = zext(binary(t.op(), trunc(t[0], width), trunc(t[1], width)), t.width());
  return t.is(Op::URem) ? narrow : ite(eq(t[1], 0), t.graph().ones(t.width()), narrow);
}

// sdiv a, b  =>  udiv a, b, when neither is negative
Term divisionOfNonNegatives(Term t) {
  if (!t[0].known().isNonNegative() || !t[1].known().isNonNegative()) return {};
  return binary(t.is(Op::SDiv) ? Op::UDiv : Op::URem, t[0], t[1]);
}

// a * K overflows  =>  a is outside a range
Term overflowByConstant(Term t) {
  if (!t[0].isConstant()) return {};
  Graph& graph = t.graph();
  const APInt& factor = t[0].value();
  const unsigned width = factor.getBitWidth();
  if (factor.isZero()) return graph.truth(false);
  if (t.is(Op::UMulOverflow)) return ult(graph.constant(APInt::getMaxValue(width).udiv(factor)), t[1]);
  APInt low = APInt::getSignedMinValue(width), high = APInt::getSignedMaxValue(width);
  if (factor.isAllOnes()) return eq(t[1], graph.constant(low));
  if (factor.isNegative()) std::swap(low, high);
  return slt(t[1], graph.constant(low.sdiv(factor))) | slt(graph.constant(high.sdiv(factor)), t[1]);
}

unsigned significantBits(Term term) {
  return std::min(term.known().countMaxSignificantBits(), (term.is(Op::SignExtend) ? term[0] : term).width());
}

// a * b overflows  =>  false, when both are short
Term overflowOfShort(Term t) {
  const unsigned needed = t.is(Op::UMulOverflow)
                              ? t[0].known().countMaxActiveBits() + t[1].known().countMaxActiveBits()
                              : significantBits(t[0]) + significantBits(t[1]);
  return needed <= t[0].width() ? t.graph().truth(false) : Term();
}

} // namespace

std::span<const Rule> arithmeticRules() {
  static const Rule rules[] = {
      {"one-bit-arithmetic", {Op::Add, Op::Mul}, oneBitArithmetic},
      {"collect-sum", {Op::Add}, collectSum},
      {"disjoint-sum", {Op::Add}, disjointSum},
      {"collect-product", {Op::Mul}, collectProduct},
      {"shift-of-concat", {Op::Mul}, shiftOfConcat},
      {"divide-by-power-of-two", {Op::UDiv, Op::URem}, divideByPowerOfTwo},
      {"divide-twice", {Op::UDiv}, divideTwice},
      {"narrow-division", {Op::UDiv, Op::URem}, narrowDivision},
      {"division-of-non-negatives", {Op::SDiv, Op::SRem}, divisionOfNonNegatives},
      {"overflow-by-constant", {Op::UMulOverflow, Op::SMulOverflow}, overflowByConstant},
      {"overflow-of-short", {Op::UMulOverflow, Op::SMulOverflow}, overflowOfShort},
  };
  return rules;
}

} // namespace verifold
