// Masks, constant shifts, extensions and truncations all become concatenations of slices.

#include "encoder/terms/build.h"
#include "encoder/terms/rules.h"

namespace verifold {
namespace {

Term sliceEach(Term t) {
  Terms args;
  for (Term arg : t[0].args()) args.push_back(extract(arg, t.aux(), t.width()));
  return t.graph().make(t[0].op(), t.width(), args);
}

// a[h:l][i:j]  =>  a[l+i:l+j]
Term extractOfExtract(Term t) {
  return t[0].is(Op::Extract) ? extract(t[0][0], t[0].aux() + t.aux(), t.width()) : Term();
}

// concat(a, b)[h:l]  =>  concat of the parts that it covers
Term extractOfConcat(Term t) {
  if (!t[0].is(Op::Concat)) return {};
  Terms parts;
  unsigned start = t[0].width();
  for (Term part : t[0].args()) {
    start -= part.width();
    const unsigned low = std::max(start, t.aux());
    const unsigned high = std::min(start + part.width(), t.aux() + t.width());
    if (low < high) parts.push_back(extract(part, low - start, high - low));
  }
  return concat(parts);
}

// (sext a)[h:l]  =>  sext a[..:l]
Term extractOfSignExtend(Term t) {
  if (!t[0].is(Op::SignExtend)) return {};
  const Term narrow = t[0][0];
  const unsigned low = std::min(t.aux(), narrow.width() - 1);
  return sext(extract(narrow, low, std::min(t.width(), narrow.width() - low)), t.width());
}

// (a & b)[h:l]  =>  a[h:l] & b[h:l], for a negation, a truncation or a single bit
Term extractOfBitwise(Term t) {
  const bool narrows = (t[0].is(Op::And) || t[0].is(Op::Xor)) && (t.aux() == 0 || t.width() == 1);
  return narrows || t[0].is(Op::Not) ? sliceEach(t) : Term();
}

// (a * 2^k)[h:l]  =>  concat(a, 0)[h:l]
Term extractOfShift(Term t) {
  const Term product = t[0];
  if (!product.is(Op::Mul) || product.args().size() != 2 || !product[0].isConstant() ||
      !product[0].value().isPowerOf2() || t.aux() == 0)
    return {};
  const unsigned shift = product[0].value().logBase2();
  if (t.aux() >= shift) return extract(product[1], t.aux() - shift, t.width());
  return concat({trunc(product[1], t.aux() + t.width() - shift), t.graph().zero(shift - t.aux())});
}

// trunc (a + b)  =>  trunc a + trunc b, and likewise for a product
Term truncateArithmetic(Term t) {
  return t.aux() == 0 && (t[0].is(Op::Add) || t[0].is(Op::Mul)) ? sliceEach(t) : Term();
}

// (c ? concat(a, b) : d)[h:l]  =>  c ? concat(a, b)[h:l] : d[h:l]
Term extractOfIte(Term t) {
  const auto comesApart = [](Term arm) { return arm.isConstant() || arm.is(Op::Concat); };
  if (!t[0].is(Op::Ite) || (!comesApart(t[0][1]) && !comesApart(t[0][2]))) return {};
  return ite(t[0][0], extract(t[0][1], t.aux(), t.width()), extract(t[0][2], t.aux(), t.width()));
}

/// The one term that two neighbouring slices make, if there is one.
Term join(Term high, Term low) {
  const unsigned width = high.width() + low.width();
  if (high.isConstant() && low.isConstant()) return high.graph().constant(high.value().concat(low.value()));
  if (high.is(Op::Not)) {
    const Term joined = high[0].is(Op::Extract) && !low.isConstant() ? join(high[0], ~low) : Term();
    return joined ? ~joined : Term();
  }
  if (!high.is(Op::Extract) || high.aux() < low.width()) return {};
  const unsigned start = high.aux() - low.width();
  if (extract(high[0], start, low.width()) != low) return {};
  const Term whole = extract(high[0], start, width);
  return whole.is(Op::Concat) ? Term() : whole;
}

// concat(a[7:4], concat(a[3:0], b))  =>  concat(a, b)
Term concatJoin(Term t) {
  Terms parts; // Least significant first, since low slices are the ones that rules move inwards.
  for (const Term& arg : llvm::reverse(t.args()))
    for (Term part : llvm::reverse(arg.is(Op::Concat) ? arg.args() : arg)) {
      while (!parts.empty()) {
        const Term joined = join(part, parts.back());
        if (!joined) break;
        part = joined;
        parts.pop_back();
      }
      parts.push_back(part);
    }
  std::reverse(parts.begin(), parts.end());
  return concat(parts);
}

// concat(a[w-k-1:0], 0)  =>  a * 2^k
Term concatIsShift(Term t) {
  if (t.args().size() != 2 || !t[1].isZero() || !t[0].is(Op::Extract) || t[0].aux() != 0 ||
      t[0][0].width() != t.width())
    return {};
  return shiftLeft(t[0][0], t[1].width());
}

// sext (sext a)  =>  sext a
Term signExtendTwice(Term t) { return t[0].is(Op::SignExtend) ? sext(t[0][0], t.width()) : Term(); }

// sext a  =>  concat(K, a), when the sign is known
Term signExtendKnown(Term t) {
  const unsigned added = t.width() - t[0].width();
  if (t[0].known().isNonNegative()) return zext(t[0], t.width());
  return t[0].known().isNegative() ? concat({t.graph().ones(added), t[0]}) : Term();
}

// a << K  =>  a * 2^K, and a >> K  =>  an extended slice
Term shiftByConstant(Term t) {
  if (!t[1].isConstant()) return {};
  const unsigned width = t.width();
  const unsigned amount = t[1].value().getLimitedValue(t.is(Op::AShr) ? width - 1 : width);
  if (amount == width) return number(t, 0);
  if (t.is(Op::Shl)) return shiftLeft(t[0], amount);
  const Term kept = topBits(t[0], width - amount);
  return t.is(Op::LShr) ? zext(kept, width) : sext(kept, width);
}

// ashr a, n  =>  lshr a, n, when a is not negative
Term shiftOfNonNegative(Term t) {
  return t[0].known().isNonNegative() ? binary(Op::LShr, t[0], t[1]) : Term();
}

} // namespace

std::span<const Rule> sliceRules() {
  static const Rule rules[] = {
      {"extract-of-extract", {Op::Extract}, extractOfExtract},
      {"extract-of-concat", {Op::Extract}, extractOfConcat},
      {"extract-of-sign-extend", {Op::Extract}, extractOfSignExtend},
      {"extract-of-bitwise", {Op::Extract}, extractOfBitwise},
      {"extract-of-shift", {Op::Extract}, extractOfShift},
      {"truncate-arithmetic", {Op::Extract}, truncateArithmetic},
      {"extract-of-ite", {Op::Extract}, extractOfIte},
      {"concat-join", {Op::Concat}, concatJoin},
      {"concat-is-shift", {Op::Concat}, concatIsShift},
      {"sign-extend-twice", {Op::SignExtend}, signExtendTwice},
      {"sign-extend-known", {Op::SignExtend}, signExtendKnown},
      {"shift-by-constant", {Op::Shl, Op::LShr, Op::AShr}, shiftByConstant},
      {"shift-of-non-negative", {Op::AShr}, shiftOfNonNegative},
  };
  return rules;
}

} // namespace verifold
