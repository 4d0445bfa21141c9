#include "proofs/solver/float_circuits.h"

#include "encoder/terms/bit_counts.h"
#include "encoder/terms/floats.h"
#include "encoder/terms/traversal.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace verifold {
namespace {

using llvm::APFloat;
using llvm::RoundingMode;

/// A size. The top bit of the significand is worth 2^exponent.
struct Size {
  Term exponent;
  Term significand;
};

Term padded(Term value, unsigned zeros) {
  return zeros == 0 ? value : concat({value, value.graph().zero(zeros)});
}

Size sizeOf(Float a, unsigned exponentWidth) {
  const Term isNormal = ne(a.exponent(), 0);
  const Term biased = zext(a.exponent() | zext(~isNormal, a.format.exponentBits()), exponentWidth);
  return {biased - number(biased, a.format.bias()), concat({isNormal, a.fraction()})};
}

Size normalised(Size size) {
  const Term zeros = countLeadingZeros(size.significand);
  return {size.exponent - zext(zeros, size.exponent.width()), binary(Op::Shl, size.significand, zeros)};
}

/// The lowest bit of the result also records whether any set bit was lost.
Term shiftedRightSticky(Term bits, Term amount) {
  const unsigned width = bits.width();
  const Term places = ite(ult(amount, number(amount, width)), zext(amount, width), number(bits, width));
  const Term lost = bits & ~binary(Op::Shl, bits.graph().ones(width), places);
  return binary(Op::LShr, bits, places) | zext(ne(lost, 0), width);
}

/// The magnitude nearest to a size, with ties to even.
Term rounded(Size size, FloatFormat format) {
  const unsigned precision = format.fractionBits() + 1, width = format.width() - 1;
  size = normalised(size);
  const Term wide = padded(size.significand, std::max<int>(precision + 2 - size.significand.width(), 0));
  const unsigned extra = wide.width() - precision - 1;
  const Term sticky = concat({topBits(wide, precision + 1), ne(trunc(wide, extra), 0)});
  // A normal number's leading one adds the 1 that this field lacks.
  const Term field = size.exponent + (format.bias() - 1), isTiny = signBit(field);
  const Term bits = ite(isTiny, shiftedRightSticky(sticky, -field), sticky);
  const Term roundsUp = extract(bits, 1, 1) & (extract(bits, 0, 1) | extract(bits, 2, 1));
  const Term base = padded(trunc(ite(isTiny, number(field, 0), field), format.exponentBits()), precision - 1);
  const Term finite = base + zext(topBits(bits, precision), width) + zext(roundsUp, width);
  const Term infinite = padded(finite.graph().ones(format.exponentBits()), precision - 1);
  return ite(signBit(size.significand), ite(slt(field, number(field, 2 * format.bias())), finite, infinite),
             number(finite, 0));
}

struct Result {
  Term sign;
  Term magnitude;
  Term isInfinite;
  Term isNaN;
};

Result sum(Float x, Float y, unsigned exponentWidth) {
  const Term swaps = ult(x.magnitude(), y.magnitude()), opposed = x.sign() ^ y.sign();
  const Float larger = x.with(ite(swaps, y.bits, x.bits)), smaller = x.with(ite(swaps, x.bits, y.bits));
  const Size a = sizeOf(larger, exponentWidth), b = sizeOf(smaller, exponentWidth);
  const auto widened = [](Term bits) { return zext(padded(bits, 3), bits.width() + 4); };
  const Term aligned = shiftedRightSticky(widened(b.significand), a.exponent - b.exponent);
  const Term total = widened(a.significand) + ite(opposed, -aligned, aligned);
  return {ite(eq(x.magnitude(), y.magnitude()), x.sign() & y.sign(), larger.sign()),
          rounded({a.exponent + 1, total}, x.format), x.isInfinite() | y.isInfinite(), isInvalidSum(x, y)};
}

Result product(Float x, Float y, unsigned exponentWidth) {
  const Size a = sizeOf(x, exponentWidth), b = sizeOf(y, exponentWidth);
  const unsigned width = 2 * a.significand.width();
  const Size exact{a.exponent + b.exponent + 1, zext(a.significand, width) * zext(b.significand, width)};
  return {x.sign() ^ y.sign(), rounded(exact, x.format), x.isInfinite() | y.isInfinite(),
          isInvalidProduct(x, y)};
}

Result quotient(Float x, Float y, unsigned exponentWidth) {
  const Size a = normalised(sizeOf(x, exponentWidth)), b = normalised(sizeOf(y, exponentWidth));
  const unsigned precision = a.significand.width();
  const Term divisor = zext(b.significand, precision + 1);
  Term rest = zext(a.significand, precision + 1);
  Terms digits;
  while (digits.size() < precision + 3) {
    digits.push_back(ule(divisor, rest));
    rest = padded(trunc(ite(digits.back(), rest - divisor, rest), precision), 1);
  }
  digits.push_back(ne(rest, 0));
  const Term magnitude = rounded({a.exponent - b.exponent, concat(digits)}, x.format);
  return {x.sign() ^ y.sign(), ite(y.isInfinite(), number(magnitude, 0), magnitude),
          x.isInfinite() | y.isZero(), isInvalidQuotient(x, y)};
}

Result integral(Float a, RoundingMode mode) {
  Graph& graph = a.bits.graph();
  const Term size = a.magnitude(), exponent = a.exponent();
  const Term one = a.constant(APFloat::getOne(a.format.semantics())).magnitude();
  const Term half = one - shiftLeft(number(one, 1), a.format.fractionBits());
  const Term whole = number(exponent, a.format.bias() + a.format.fractionBits());
  const Term dropped = ~binary(Op::Shl, graph.ones(size.width()), zext(whole - exponent, size.width()));
  const Term belowHalf = binary(Op::LShr, dropped, number(size, 1));
  const Term grows = mode == RoundingMode::TowardPositive   ? ~a.sign()
                     : mode == RoundingMode::TowardNegative ? a.sign()
                                                            : graph.truth(false);
  Term nudge = ite(grows, dropped, number(size, 0)), reachesOne = grows & ~a.isZero();
  if (mode == RoundingMode::NearestTiesToAway) {
    nudge = belowHalf + 1;
    reachesOne = ule(half, size);
  } else if (mode == RoundingMode::NearestTiesToEven) {
    nudge = belowHalf + zext(ne(size & (dropped + 1), 0), size.width());
    reachesOne = ult(half, size);
  }
  return {a.sign(),
          ite(ult(size, one), ite(reachesOne, one, number(one, 0)),
              ite(ult(exponent, whole), (size + nudge) & ~dropped, size)),
          a.isInfinite(), a.isNaN()};
}

std::optional<Result> resultOf(Term term, llvm::ArrayRef<Term> args) {
  const FloatMode mode = FloatMode::decode(term.aux());
  const unsigned exponentWidth = std::max<unsigned>({mode.operand.exponentBits(), mode.result.exponentBits(),
                                                     unsigned(llvm::bit_width(args[0].width()))}) +
                                 3;
  const Float a{args[0], mode.operand}, b{args.back(), mode.operand};
  switch (term.op()) {
  case Op::FAdd: return sum(a, b, exponentWidth);
  case Op::FMul: return product(a, b, exponentWidth);
  case Op::FDiv: return quotient(a, b, exponentWidth);
  case Op::FRound: return integral(a, mode.rounding);
  case Op::FConvert:
    return Result{a.sign(), rounded(sizeOf(a, exponentWidth), mode.result), a.isInfinite(), a.isNaN()};
  case Op::FFromSigned: {
    const Term n = args[0], never = term.graph().truth(false);
    const Size size{term.graph().constant(exponentWidth, n.width() - 1), ite(signBit(n), -n, n)};
    return Result{signBit(n), rounded(size, mode.result), never, never};
  }
  default: return std::nullopt;
  }
}

} // namespace

Term expandFloats(Term term) {
  Substitution expanded(term.graph());
  for (Term part : postOrder(term)) {
    if (!isFloatOp(part.op())) continue;
    const std::optional<Result> result =
        resultOf(part, llvm::map_to_vector<2>(part.args(), std::ref(expanded)));
    if (!result) continue;
    const Float like{part, FloatMode::decode(part.aux()).result};
    const Term infinite = like.constant(APFloat::getInf(like.format.semantics())).magnitude();
    expanded.set(part, ite(result->isNaN, like.quietNaN().bits,
                           concat({result->sign, ite(result->isInfinite, infinite, result->magnitude)})));
  }
  return expanded(term);
}

} // namespace verifold
