#include "proofs/solver/lemmas.h"

#include "encoder/terms/floats.h"

namespace verifold {
namespace {

using llvm::APFloat;
using llvm::APInt;

Term isPowerOfTwo(Term a) { return ne(a, 0) & eq(a & (a - number(a, 1)), 0); }

/// Meaningful for a power of two.
Term logarithm(Term a) {
  Term result = number(a, 0);
  for (unsigned index = 1; index < a.width(); ++index)
    result = ite(extract(a, index, 1), number(a, index), result);
  return result;
}

/// A lemma holds for either order of a commutative operator's arguments.
template <typename Operand, typename Lemmas>
Terms inBothOrders(Terms lemmas, Operand a, Operand b, Lemmas about) {
  lemmas.append(about(a, b));
  lemmas.append(about(b, a));
  return lemmas;
}

Terms aboutProduct(Term x, Term y, Term r) {
  return inBothOrders({eq(trunc(r, 1), trunc(x, 1) & trunc(y, 1))}, x, y, [&](Term a, Term b) -> Terms {
    return {implies(eq(a, 0), eq(r, 0)), implies(eq(a, 1), eq(r, b)), implies(eq(~a, 0), eq(r, -b)),
            implies(trunc(a, 1) & eq(r, 0), eq(b, 0))};
  });
}

Terms aboutQuotient(Term a, Term b, Term r) {
  const Term divides = ne(b, 0);
  return {implies(~divides, eq(~r, 0)),
          implies(divides, ule(r, a)),
          eq(ult(a, b), eq(r, 0)),
          implies(eq(b, 1), eq(r, a)),
          implies(ule(b, a) & ult(a - b, b), eq(r, 1)),
          implies(ult(number(b, 1), b), ule(r, binary(Op::LShr, a, number(a, 1)))),
          implies(isPowerOfTwo(b), eq(r, binary(Op::LShr, a, logarithm(b))))};
}

Terms aboutRemainder(Term a, Term b, Term r) {
  return {implies(eq(b, 0) | ult(a, b), eq(r, a)), implies(ne(b, 0), ult(r, b)), ule(r, a),
          implies(ule(b, a) & ult(a - b, b), eq(r, a - b)),
          implies(isPowerOfTwo(b), eq(r, a & (b - number(b, 1))))};
}

Terms aboutOverflow(Term x, Term y, Term r, bool isSigned) {
  const unsigned width = x.width(), half = width / 2;
  const auto fits = [&](Term a, unsigned bits) {
    return eq(a, (isSigned ? sext : zext)(trunc(a, bits), width));
  };
  const Terms bySize{implies(fits(x, half) & fits(y, half), ~r),
                     implies(~fits(x, half + 1) & ~fits(y, half + 1), r)};
  return inBothOrders(bySize, x, y, [&](Term a, Term b) -> Terms {
    const Term isLeast = eq(b, b.graph().constant(APInt::getSignedMinValue(width)));
    return {implies(ule(a, number(a, 1)), ~r),
            implies(eq(~a, 0), eq(r, isSigned ? isLeast : ult(number(b, 1), b)))};
  });
}

Float one(Float like) { return like.constant(APFloat::getOne(like.format.semantics())); }
Term sameSize(Float a, Float b) { return eq(a.magnitude(), b.magnitude()); }
Term noLarger(Float a, Float b) { return ule(a.magnitude(), b.magnitude()); }

/// The facts hold where the result is a number, and `isNaN` says exactly when it is not.
Terms unlessNaN(Term isNaN, Float r, Terms facts) {
  for (Term& fact : facts) fact |= isNaN;
  facts.push_back(ite(isNaN, eq(r.bits, r.quietNaN().bits), ~r.isNaN()));
  return facts;
}

Terms aboutFloatSum(Float x, Float y, Float r) {
  const Term opposed = x.sign() ^ y.sign();
  const Term sign = ite(sameSize(x, y), x.sign() & y.sign(), ite(noLarger(x, y), y.sign(), x.sign()));
  const Terms facts{eq(r.sign(), sign), eq(r.isZero(), sameSize(x, y) & (opposed | x.isZero())),
                    implies(opposed, noLarger(r, x) | noLarger(r, y))};
  return unlessNaN(isInvalidSum(x, y), r, inBothOrders(facts, x, y, [&](Float a, Float b) -> Terms {
                     return {implies(a.isInfinite() | b.isZero(), sameSize(r, a)),
                             implies(~opposed, noLarger(a, r))};
                   }));
}

Terms aboutFloatProduct(Float x, Float y, Float r) {
  return unlessNaN(isInvalidProduct(x, y), r,
                   inBothOrders({eq(r.sign(), x.sign() ^ y.sign())}, x, y, [&](Float a, Float b) -> Terms {
                     return {implies(a.isInfinite() | a.isZero(), sameSize(r, a)),
                             implies(noLarger(b, one(b)), noLarger(r, a)),
                             implies(noLarger(one(b), b), noLarger(a, r))};
                   }));
}

Terms aboutFloatQuotient(Float a, Float b, Float r) {
  return unlessNaN(
      isInvalidQuotient(a, b), r,
      {eq(r.sign(), a.sign() ^ b.sign()), implies(a.isInfinite() | b.isZero(), r.isInfinite()),
       implies(a.isZero() | b.isInfinite(), r.isZero()), implies(noLarger(b, one(b)), noLarger(a, r)),
       implies(noLarger(one(b), b), noLarger(r, a)), implies(noLarger(a, b), noLarger(r, one(r))),
       implies(noLarger(b, a), noLarger(one(r), r))});
}

Terms aboutFloatRemainder(Float a, Float b, Float r) {
  return unlessNaN(~a.isFinite() | b.isNaN() | b.isZero(), r,
                   {eq(r.sign(), a.sign()), ~noLarger(b, r), noLarger(b, a) | sameSize(r, a),
                    implies(sameSize(a, b), r.isZero())});
}

Terms aboutSquareRoot(Float a, Float r) {
  return unlessNaN(a.isNaN() | (a.sign() & ~a.isZero()), r,
                   {eq(r.sign(), a.sign()), eq(r.isZero(), a.isZero()), eq(r.isInfinite(), a.isInfinite()),
                    ~r.isSubnormal(), eq(noLarger(a, one(a)), noLarger(r, one(r))) | sameSize(r, one(r))});
}

Terms aboutFusedMultiplyAdd(Float a, Float b, Float c, Float r) {
  const Term sign = a.sign() ^ b.sign(), isZero = a.isZero() | b.isZero();
  const Term isInfinite = a.isInfinite() | b.isInfinite();
  return unlessNaN(
      a.isNaN() | b.isNaN() | c.isNaN() | (isInfinite & (isZero | (c.isInfinite() & (sign ^ c.sign())))), r,
      {implies(isZero | c.isInfinite(), sameSize(r, c)), implies(isInfinite, r.isInfinite()),
       implies(isZero & c.isZero(), eq(r.sign(), sign & c.sign())),
       implies(isInfinite | eq(sign, c.sign()) | (c.isZero() & ~isZero), eq(r.sign(), sign)),
       implies(c.isInfinite() | (isZero & ~c.isZero()), eq(r.sign(), c.sign()))});
}

Terms aboutRounding(Float a, Float r) {
  const Term isWhole = ule(number(a.exponent(), a.format.bias() + a.format.fractionBits()), a.exponent());
  return unlessNaN(a.isNaN(), r,
                   {eq(r.sign(), a.sign()), implies(isWhole | a.isZero(), sameSize(r, a)),
                    eq(r.isInfinite(), a.isInfinite()), r.isZero() | noLarger(one(r), r)});
}

bool widens(FloatFormat from, FloatFormat to) {
  return from.exponentBits() <= to.exponentBits() && from.fractionBits() <= to.fractionBits();
}

/// The magnitude of a normal number in a wider format.
Term widened(Float a, FloatFormat to) {
  const Term exponent = zext(a.exponent(), to.exponentBits()) + (to.bias() - a.format.bias());
  return concat(
      {exponent, topBits(concat({a.fraction(), a.bits.graph().zero(to.fractionBits())}), to.fractionBits())});
}

Terms aboutConversion(Float a, Float r) {
  Terms facts{eq(r.sign(), a.sign()), implies(a.isZero(), r.isZero()),
              implies(a.isInfinite(), r.isInfinite())};
  if (widens(a.format, r.format))
    facts.append(
        {implies(a.isFinite() & ne(a.exponent(), 0), eq(r.magnitude(), widened(a, r.format))),
         implies(a.isSubnormal(),
                 ~r.isZero() & ule(r.exponent(), number(r.exponent(), r.format.bias() - a.format.bias())))});
  return unlessNaN(a.isNaN(), r, facts);
}

Terms aboutFloatFromSigned(Term a, Float r) {
  const uint64_t greatest = std::min<uint64_t>(r.format.bias() + a.width() - 1, (2 * r.format.bias()) + 1);
  return unlessNaN(a.graph().truth(false), r,
                   {eq(r.sign(), signBit(a)), eq(r.isZero(), eq(a, 0)), r.isZero() | noLarger(one(r), r),
                    ule(r.exponent(), number(r.exponent(), greatest))});
}

/// A float that is the signed `value` if `isExact`.
struct Whole {
  Term value;
  Term isExact;
};

std::optional<Whole> asWhole(Float a) {
  Graph& graph = a.bits.graph();
  if (a.bits.isConstant()) {
    llvm::APSInt value(64, /*isUnsigned=*/false);
    bool exact = false;
    a.format.toFloat(a.bits.value()).convertToInteger(value, APFloat::rmTowardZero, &exact);
    if (!exact) return std::nullopt;
    return Whole{graph.constant(value.sextOrTrunc(value.getSignificantBits())), graph.truth(true)};
  }
  const Term size = a.magnitude();
  if (!size.is(Op::Extract) || size.aux() != 0 || !size[0].is(Op::FFromSigned) ||
      FloatMode::decode(size[0].aux()).result != a.format)
    return std::nullopt;
  const Term n = size[0][0], kept = trunc(n, std::min(n.width(), a.format.fractionBits() + 2));
  const Term value = sext(kept, kept.width() + 1);
  return Whole{ite(a.sign() ^ signBit(size[0]), -value, value), eq(sext(kept, n.width()), n)};
}

Float operandOf(const Use& use, unsigned index) {
  return {use.args[index], FloatMode::decode(use.aux).operand};
}
Float resultOf(const Use& use) { return {use.result, FloatMode::decode(use.aux).result}; }

} // namespace

Terms lemmasAbout(const Use& use) {
  const auto x = [&](unsigned index) { return operandOf(use, index); };
  switch (use.op) {
  case Op::Mul: return aboutProduct(use.args[0], use.args[1], use.result);
  case Op::UDiv: return aboutQuotient(use.args[0], use.args[1], use.result);
  case Op::URem: return aboutRemainder(use.args[0], use.args[1], use.result);
  case Op::UMulOverflow:
  case Op::SMulOverflow:
    return aboutOverflow(use.args[0], use.args[1], use.result, use.op == Op::SMulOverflow);
  case Op::FAdd: return aboutFloatSum(x(0), x(1), resultOf(use));
  case Op::FMul: return aboutFloatProduct(x(0), x(1), resultOf(use));
  case Op::FDiv: return aboutFloatQuotient(x(0), x(1), resultOf(use));
  case Op::FRem: return aboutFloatRemainder(x(0), x(1), resultOf(use));
  case Op::FSqrt: return aboutSquareRoot(x(0), resultOf(use));
  case Op::FFma: return aboutFusedMultiplyAdd(x(0), x(1), x(2), resultOf(use));
  case Op::FRound: return aboutRounding(x(0), resultOf(use));
  case Op::FConvert: return aboutConversion(x(0), resultOf(use));
  case Op::FFromSigned: return aboutFloatFromSigned(use.args[0], resultOf(use));
  default: return {};
  }
}

Term valueLemma(const Use& use, Valuation& valueOf) {
  Graph& graph = use.result.graph();
  Terms point, same;
  for (Term arg : use.args) {
    point.push_back(graph.constant(valueOf(arg)));
    same.push_back(eq(arg, point.back()));
  }
  return implies(allOf(graph, same), eq(use.result, graph.make(use.op, use.result.width(), point, use.aux)));
}

// Both sides round the same exact result once.
Term integerLemma(Term term) {
  const FloatFormat format = FloatMode::decode(term.aux()).result;
  const bool applies = term.is(Op::FAdd) || term.is(Op::FMul);
  const auto a = applies ? asWhole({term[0], format}) : std::nullopt;
  const auto b = a ? asWhole({term[1], format}) : std::nullopt;
  if (!b) return term.graph().truth(true);
  const unsigned first = a->value.width(), second = b->value.width();
  const unsigned width = term.is(Op::FAdd) ? std::max(first, second) + 1 : first + second;
  const Term exact =
      binary(term.is(Op::FAdd) ? Op::Add : Op::Mul, sext(a->value, width), sext(b->value, width));
  const Float result{term, format}, twin = floatFromSigned(exact, format);
  return implies(a->isExact & b->isExact,
                 sameSize(result, twin) & (eq(exact, 0) | eq(result.sign(), twin.sign())));
}

Term widerFormatLemma(Term term, FloatFormat wider) {
  const FloatMode mode = FloatMode::decode(term.aux());
  const FloatFormat format = mode.result;
  const bool isExact = term.is(Op::FRound) || term.is(Op::FRem);
  if ((term.op() > Op::FSqrt && !isExact) || wider.fractionBits() < (2 * format.fractionBits()) + 3 ||
      wider.exponentBits() < format.exponentBits() + 3)
    return term.graph().truth(true);
  llvm::SmallVector<Float, 2> operands;
  for (Term arg : term.args()) operands.push_back(convertFloat({arg, format}, wider));
  const Float twin = floatOp(term.op(), operands, mode.rounding);
  const Term narrows = eq(convertFloat(twin, format).bits, term);
  return isExact ? narrows & eq(convertFloat({term, format}, wider).bits, twin.bits) : narrows;
}

Term orderLemma(const Use& first, const Use& second) {
  const Term a = dependenceOf(first).keys[0], b = dependenceOf(second).keys[0];
  const Float r = resultOf(first), s = resultOf(second);
  const FloatFormat from = FloatMode::decode(first.aux).operand;
  if (a.width() != b.width()) return a.graph().truth(true);
  const bool isExact = first.op == Op::FConvert && widens(from, r.format);
  return r.isNaN() | s.isNaN() |
         (isExact ? eq(ule(a, b), noLarger(r, s)) : implies(ule(a, b), noLarger(r, s)));
}

Term roundTripLemma(const Use& there, const Use& back) {
  const Float a = operandOf(there, 0), r = resultOf(there), b = operandOf(back, 0), s = resultOf(back);
  if (there.op != Op::FConvert || back.op != Op::FConvert || !widens(a.format, r.format) ||
      b.format != r.format || s.format != a.format)
    return a.bits.graph().truth(true);
  return a.isNaN() | b.isNaN() |
         (implies(noLarger(b, r), noLarger(s, a)) & implies(noLarger(r, b), noLarger(a, s)));
}

// Rounding to nearest treats both signs alike, so sizes depend on sizes.
Dependence dependenceOf(const Use& use) {
  const bool commutes = describe(use.op).commutative || use.op == Op::FFma;
  if (use.op == Op::FFromSigned) {
    const Term n = use.args[0]; // One width for all, so that integers of any width can be compared.
    return {{zext(ite(signBit(n), -n, n), std::max(n.width(), 256U))}, resultOf(use).magnitude()};
  }
  if (!isFloatOp(use.op) || use.op == Op::FSqrt || use.op == Op::FRound)
    return {use.args, use.result, commutes};
  Terms keys;
  Term opposed = use.result.graph().truth(false);
  for (unsigned index = 0; index < use.args.size(); ++index) {
    keys.push_back(operandOf(use, index).magnitude());
    opposed = opposed ^ operandOf(use, index).sign();
  }
  if (use.op == Op::FAdd || use.op == Op::FFma) keys.push_back(opposed);
  return {keys, resultOf(use).magnitude(), commutes};
}

llvm::SmallVector<Dependence, 2> dependencesOf(const Use& use) {
  const Dependence first = dependenceOf(use);
  if (use.op != Op::FFma) return {first};
  Dependence ofSign{first.keys, resultOf(use).sign(), first.commutes};
  ofSign.keys.push_back(operandOf(use, 2).sign());
  return {first, ofSign};
}

} // namespace verifold
