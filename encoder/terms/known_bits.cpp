#include "encoder/terms/known_bits.h"

namespace verifold {

using llvm::KnownBits;

namespace {

template <typename Combine>
KnownBits combine(Term term, Combine with) {
  KnownBits known = term[0].known();
  for (Term arg : term.args().drop_front()) known = with(known, arg.known());
  return known;
}

KnownBits withZeros(unsigned width, unsigned leading, unsigned trailing) {
  KnownBits known(width);
  known.Zero.setHighBits(std::min(leading, width));
  known.Zero.setLowBits(std::min(trailing, width));
  return known;
}

} // namespace

KnownBits deriveKnownBits(Term term) {
  const unsigned width = term.width();
  const auto leadingZeros = [&](unsigned arg) { return term[arg].known().countMinLeadingZeros(); };
  switch (term.op()) {
  case Op::Not: {
    KnownBits known = term[0].known();
    std::swap(known.Zero, known.One);
    return known;
  }
  case Op::And: return combine(term, std::bit_and());
  case Op::Xor: return combine(term, std::bit_xor());
  case Op::Add: return combine(term, [](auto& a, auto& b) { return KnownBits::add(a, b); });
  case Op::Mul: return combine(term, [](auto& a, auto& b) { return KnownBits::mul(a, b); });
  case Op::Concat: return combine(term, [](auto& a, auto& b) { return a.concat(b); });
  case Op::Extract: return term[0].known().extractBits(width, term.aux());
  case Op::SignExtend: return term[0].known().sext(width);
  case Op::Ite: return term[1].known().intersectWith(term[2].known());
  case Op::Shl: return withZeros(width, 0, term[0].known().countMinTrailingZeros());
  case Op::LShr: return withZeros(width, leadingZeros(0), 0);
  case Op::UDiv:
    if (!term[1].known().isNonZero()) break;
    return withZeros(width, term[0].known().getMaxValue().udiv(term[1].known().getMinValue()).countl_zero(),
                     0);
  case Op::URem:
    return withZeros(width, std::max(leadingZeros(0), term[1].known().isNonZero() ? leadingZeros(1) : 0), 0);
  default: break;
  }
  return {width};
}

} // namespace verifold
