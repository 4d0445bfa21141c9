// Equality and order. In an equality, a constant is the first argument.

#include "encoder/terms/build.h"
#include "encoder/terms/rules.h"
#include "encoder/terms/sum.h"

namespace verifold {
namespace {

using llvm::APInt;
using llvm::KnownBits;

// a < b  =>  a constant, when the known bits decide it or a is b
Term compareKnown(Term t) {
  if (t[0] == t[1]) return t.graph().truth(t.is(Op::Equal));
  const auto compare = t.is(Op::Equal) ? KnownBits::eq : t.is(Op::ULess) ? KnownBits::ult : KnownBits::slt;
  const std::optional<bool> result = compare(t[0].known(), t[1].known());
  return result ? t.graph().truth(*result) : Term();
}

// On one bit, comparisons are logic.
Term compareTruths(Term t) {
  if (t[0].width() != 1) return {};
  if (t.is(Op::Equal)) return ~(t[0] ^ t[1]);
  return t.is(Op::ULess) ? ~t[0] & t[1] : t[0] & ~t[1];
}

// ~a < ~b  =>  b < a, also where one side is a constant
Term compareNegations(Term t) {
  const auto negates = [](Term side) { return side.is(Op::Not) || side.isConstant(); };
  return negates(t[0]) && negates(t[1]) ? relation(t.op(), ~t[1], ~t[0]) : Term();
}

// sext a < sext b  =>  a < b, also for a constant that fits
Term compareSignExtends(Term t) {
  unsigned width = 1;
  for (Term side : t.args()) {
    if (!side.isConstant() && !side.is(Op::SignExtend)) return {};
    width = std::max(width, side.isConstant() ? side.value().getSignificantBits() : side[0].width());
  }
  return width < t[0].width() ? relation(t.op(), trunc(t[0], width), trunc(t[1], width)) : Term();
}

// concat(a, b) == concat(c, d)  =>  a == c & b == d, also for a constant
Term equalSlices(Term t) {
  if (!t[1].is(Op::Concat) || !(t[0].isConstant() || t[0].is(Op::Concat))) return {};
  Terms same;
  unsigned position = t[1].width();
  for (Term part : t[1].args())
    same.push_back(eq(extract(t[0], position -= part.width(), part.width()), part));
  return allOf(t.graph(), same);
}

// (a ^ b) == 0  =>  a == b, and (a ^ K1) == K2  =>  a == K1 ^ K2
Term equalXor(Term t) {
  if (!t[0].isConstant() || !t[1].is(Op::Xor) || t[1].args().size() != 2) return {};
  return t[0].isZero() || t[1][0].isConstant() ? eq(t[0] ^ t[1][0], t[1][1]) : Term();
}

// (c ? K1 : a) == K2  =>  c ? K1 == K2 : a == K2
Term equalIte(Term t) {
  if (!t[0].isConstant() || !t[1].is(Op::Ite)) return {};
  const auto decided = [&](Term arm) { return KnownBits::eq(t[0].known(), arm.known()).has_value(); };
  return decided(t[1][1]) || decided(t[1][2]) ? ite(t[1][0], eq(t[0], t[1][1]), eq(t[0], t[1][2])) : Term();
}

bool isArithmetic(Term term) {
  return term.is(Op::Add) || term.is(Op::Mul) || term.is(Op::Shl) || term.is(Op::URem) || term.is(Op::SRem);
}

// (a + b) * c == a * c + b * c  =>  true: the sides differ by a constant as polynomials
Term equalPolynomials(Term t) {
  if (!isArithmetic(t[0]) && !isArithmetic(t[1])) return {};
  Sum difference = Sum::difference(t[0], t[1]);
  const auto isProduct = [](const Sum::Part& part) { return part.term.is(Op::Mul); };
  if (difference.expandProducts() && llvm::any_of(difference.parts, isProduct)) difference.expandSlices();
  return difference.parts.empty() ? t.graph().truth(difference.constant.isZero()) : Term();
}

// a + b + 1 == a + c  =>  b == c - 1, and a * K1 == K2  =>  the low bits of a are a constant
Term equalSums(Term t) {
  if (llvm::none_of(t.args(), [](Term side) { return side.is(Op::Add) || side.is(Op::Mul); })) return {};
  Graph& graph = t.graph();
  const unsigned width = t[0].width();
  const Sum difference = Sum::difference(t[0], t[1]);
  if (difference.parts.empty()) return graph.truth(difference.constant.isZero());
  if (difference.parts.size() == 1) {
    const auto& [term, factor] = difference.parts[0];
    const unsigned zeros = factor.countr_zero(), kept = width - zeros;
    if (difference.constant.countr_zero() < zeros) return graph.truth(false);
    const APInt inverse = factor.extractBits(kept, zeros).multiplicativeInverse();
    return eq(trunc(term, kept), graph.constant((-difference.constant).extractBits(kept, zeros) * inverse));
  }
  Sum left(graph, width), right(graph, width);
  const bool flip = difference.parts[0].factor.isNegative();
  for (const auto& [term, factor] : difference.parts) {
    const APInt oriented = flip ? -factor : factor;
    if (oriented.isNegative() && !oriented.isMinSignedValue())
      right.parts.push_back({term, -oriented});
    else
      left.parts.push_back({term, oriented});
  }
  right.constant = flip ? difference.constant : -difference.constant;
  return eq(left.toTerm(), right.toTerm());
}

// K < a  =>  !(a < K + 1)
Term constantOnTheRight(Term t) { return t[0].isConstant() ? ~relation(t.op(), t[1], t[0] + 1) : Term(); }

// a <u 2^k  =>  the high bits are zero; a <u -2^k  =>  they are not all ones; a <s 0  =>  the sign bit
Term lessThanBoundary(Term t) {
  if (!t[1].isConstant()) return {};
  const APInt& bound = t[1].value();
  if (t.is(Op::SLess)) {
    if (bound.isZero()) return signBit(t[0]);
    if (bound.isMaxSignedValue()) return ne(t[0], t[1]);
    return (bound - 1).isMinSignedValue() ? eq(t[0], t.graph().constant(bound - 1)) : Term();
  }
  if (!bound.isPowerOf2() && !bound.isNegatedPowerOf2()) return {};
  const Term high = topBits(t[0], t[0].width() - bound.countr_zero());
  return bound.isPowerOf2() ? eq(high, 0) : ne(high, t.graph().ones(high.width()));
}

// concat(K, a) < concat(K, b)  =>  a <u b
Term lessCommonPrefix(Term t) {
  const KnownBits &a = t[0].known(), &b = t[1].known();
  const unsigned common = ((a.Zero & b.Zero) | (a.One & b.One)).countl_one();
  if (common == 0) return {};
  return ult(trunc(t[0], t[0].width() - common), trunc(t[1], t[0].width() - common));
}

// a / K1 < K2  =>  a < K1 * K2
Term lessQuotient(Term t) {
  if (!t[0].is(Op::UDiv) || !t[1].isConstant() || !t[0][1].isConstant() || t[0][1].isZero()) return {};
  bool overflow = false;
  const APInt bound = t[1].value().umul_ov(t[0][1].value(), overflow);
  return overflow ? t.graph().truth(true) : ult(t[0][0], t.graph().constant(bound));
}

} // namespace

std::span<const Rule> comparisonRules() {
  static const std::vector<Op> all{Op::Equal, Op::ULess, Op::SLess}, order{Op::ULess, Op::SLess};
  static const Rule rules[] = {
      {"compare-known", all, compareKnown},
      {"compare-truths", all, compareTruths},
      {"compare-negations", all, compareNegations},
      {"compare-sign-extends", all, compareSignExtends},
      {"equal-slices", {Op::Equal}, equalSlices},
      {"equal-xor", {Op::Equal}, equalXor},
      {"equal-ite", {Op::Equal}, equalIte},
      {"equal-polynomials", {Op::Equal}, equalPolynomials},
      {"equal-sums", {Op::Equal}, equalSums},
      {"constant-on-the-right", order, constantOnTheRight},
      {"less-quotient", {Op::ULess}, lessQuotient},
      {"less-than-boundary", order, lessThanBoundary},
      {"less-common-prefix", order, lessCommonPrefix},
  };
  return rules;
}

} // namespace verifold
