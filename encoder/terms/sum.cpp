#include "encoder/terms/sum.h"

#include "encoder/terms/build.h"

namespace verifold {

using llvm::APInt;

namespace {

constexpr size_t maxFlattened = 48;
constexpr size_t maxSlices = 4;
constexpr size_t maxExpanded = 256;

Term product(Graph& graph, llvm::ArrayRef<Term> factors) {
  return factors.size() == 1 ? factors[0] : graph.make(Op::Mul, factors[0].width(), factors);
}

} // namespace

Sum::Sum(Term term) : Sum(term.graph(), term.width()) { add(term, APInt(term.width(), 1)); }

Sum Sum::difference(Term a, Term b) {
  Sum sum(a);
  sum.add(b, APInt::getAllOnes(a.width()));
  return sum;
}

void Sum::addPart(Term term, const APInt& factor) {
  auto* place = llvm::partition_point(parts, [&](const Part& part) { return part.term < term; });
  if (place == parts.end() || place->term != term) {
    parts.insert(place, {term, factor});
    return;
  }
  place->factor += factor;
  if (place->factor.isZero()) parts.erase(place);
}

bool Sum::addSlices(Term concatenation, const APInt& factor) {
  const llvm::ArrayRef<Term> slices = concatenation.args();
  const bool isZeroExtension = slices.size() == 2 && slices[0].isZero() && !slices[1].is(Op::Not);
  if (isZeroExtension || size_t(llvm::count_if(slices, [](Term t) { return !t.isConstant(); })) > maxSlices)
    return false;
  const unsigned width = concatenation.width();
  unsigned position = width;
  for (Term slice : slices) {
    position -= slice.width();
    const APInt scaled = factor.shl(position);
    if (slice.is(Op::Not)) {
      constant += APInt::getLowBitsSet(width, slice.width()) * scaled;
      add(zext(slice[0], width), -scaled);
    } else {
      add(zext(slice, width), scaled);
    }
  }
  return true;
}

void Sum::add(Term term, const APInt& factor) {
  if (factor.isZero()) return;
  if (term.isConstant()) {
    constant += term.value() * factor;
  } else if (term.is(Op::Add) && term.args().size() <= maxFlattened) {
    for (Term arg : term.args()) add(arg, factor);
  } else if (term.is(Op::Mul) && term[0].isConstant()) {
    add(product(*graph, term.args().drop_front()), factor * term[0].value());
  } else if (term.is(Op::Not)) {
    constant -= factor;
    add(term[0], -factor);
  } else if (!term.is(Op::Concat) || !addSlices(term, factor)) {
    addPart(term, factor);
  }
}

bool Sum::expandProducts() {
  const unsigned width = constant.getBitWidth();
  const Term one = graph->constant(width, 1);
  Sum expanded(*graph, width);
  expanded.constant = constant;
  for (const Part& part : parts) {
    Terms factors{part.term};
    if (part.term.is(Op::Mul)) factors.assign(part.term.args().begin(), part.term.args().end());
    llvm::SmallVector<Part, 4> monomials{{one, part.factor}};
    for (size_t next = 0; next < factors.size(); ++next) {
      Term factor = factors[next];
      if (factor.is(Op::Shl) && factor[0] != one) { // a << n is a * (1 << n)
        factors.push_back(factor[0]);
        factor = binary(Op::Shl, one, factor[1]);
      }
      // a % b is a - a / b * b, also where b is zero.
      if (factor.is(Op::URem) || factor.is(Op::SRem))
        factor =
            factor[0] - binary(factor.is(Op::URem) ? Op::UDiv : Op::SDiv, factor[0], factor[1]) * factor[1];
      Sum sum(factor);
      if (factor != part.term && !sum.expandProducts()) return false;
      if (!sum.constant.isZero()) sum.parts.push_back({one, sum.constant});
      if (monomials.size() * sum.parts.size() + expanded.parts.size() > maxExpanded) return false;
      llvm::SmallVector<Part, 4> longer;
      for (const Part& left : monomials)
        for (const Part& right : sum.parts)
          longer.push_back({left.term * right.term, left.factor * right.factor});
      monomials = std::move(longer);
    }
    for (const Part& monomial : monomials) expanded.add(monomial.term, monomial.factor);
  }
  *this = std::move(expanded);
  return true;
}

Term Sum::toTerm() const {
  if (parts.size() == 1 && constant.isAllOnes() && parts[0].factor.isAllOnes()) return ~parts[0].term;
  Terms summands;
  if (!constant.isZero() || parts.empty()) summands.push_back(graph->constant(constant));
  for (const Part& part : parts)
    summands.push_back(part.factor.isOne() ? part.term : graph->constant(part.factor) * part.term);
  return summands.size() == 1 ? summands[0] : graph->make(Op::Add, constant.getBitWidth(), summands);
}

} // namespace verifold
