#include "encoder/terms/sum.h"

#include "encoder/terms/build.h"

#include <set>

namespace verifold {

using llvm::APInt;

namespace {

constexpr size_t maxFlattened = 48;
constexpr size_t maxSlices = 4;
constexpr size_t maxExpanded = 256;

Term product(Graph& graph, llvm::ArrayRef<Term> factors) {
  return factors.size() == 1 ? factors[0] : graph.make(Op::Mul, factors[0].width(), factors);
}

Terms factorsOf(Term term) { return term.is(Op::Mul) ? Terms(term.args()) : Terms{term}; }

Term withoutLeadingZeros(Term term) {
  return term.is(Op::Concat) && term.args().size() == 2 && term[0].isZero() ? term[1] : term;
}

/// A term with the same low bits, whose sums and products are as wide as asked.
Term widenArithmetic(Term term, unsigned width, unsigned depth = 3) {
  if (depth == 0 || (!term.is(Op::Add) && !term.is(Op::Mul))) return zext(term, width);
  Terms args;
  for (Term arg : term.args()) args.push_back(widenArithmetic(arg, width, depth - 1));
  return term.graph().make(term.op(), width, args);
}

struct Slice {
  Term word;
  unsigned low, high;
};

Slice sliceOf(Term factor) {
  const Term bits = withoutLeadingZeros(factor);
  if (bits.is(Op::Extract)) return {bits[0], bits.aux(), bits.aux() + bits.width()};
  return {bits, 0, bits.width()};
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

bool Sum::multiplyOut(llvm::function_ref<std::optional<Sum>(Term)> expand) {
  const unsigned width = constant.getBitWidth();
  const Term one = graph->constant(width, 1);
  Sum expanded(*graph, width);
  expanded.constant = constant;
  for (const Part& part : parts) {
    llvm::SmallVector<Part, 4> monomials{{one, part.factor}};
    for (Term factor : factorsOf(part.term)) {
      std::optional<Sum> sum = expand(factor);
      if (!sum) return false;
      if (!sum->constant.isZero()) sum->parts.push_back({one, sum->constant});
      if (monomials.size() * sum->parts.size() + expanded.parts.size() > maxExpanded) return false;
      llvm::SmallVector<Part, 4> longer;
      for (const Part& left : monomials)
        for (const Part& right : sum->parts)
          longer.push_back({left.term * right.term, left.factor * right.factor});
      monomials = std::move(longer);
    }
    for (const Part& monomial : monomials) expanded.add(monomial.term, monomial.factor);
  }
  *this = std::move(expanded);
  return true;
}

bool Sum::expandProducts() {
  return multiplyOut([](Term factor) -> std::optional<Sum> {
    const Term one = number(factor, 1);
    Term spelt = factor;
    if (factor.is(Op::Shl)) spelt = factor[0] * binary(Op::Shl, one, factor[1]);
    // a % b is a - a / b * b, also where b is zero.
    if (factor.is(Op::URem) || factor.is(Op::SRem))
      spelt = factor[0] - binary(factor.is(Op::URem) ? Op::UDiv : Op::SDiv, factor[0], factor[1]) * factor[1];
    Sum sum(spelt);
    const bool isAtom = sum.parts.size() == 1 && sum.parts[0].term == factor;
    return isAtom || sum.expandProducts() ? std::optional(sum) : std::nullopt;
  });
}

bool Sum::expandSlices() {
  const unsigned width = constant.getBitWidth();
  // Carries out of narrow arithmetic do not matter where its factor shifts them out.
  Sum widened(*graph, width);
  widened.constant = constant;
  for (const auto& [term, factor] : parts) {
    const Term narrow = withoutLeadingZeros(term);
    if (narrow != term && narrow.width() + factor.countr_zero() >= width &&
        (narrow.is(Op::Add) || narrow.is(Op::Mul)))
      widened.add(widenArithmetic(narrow, width), factor);
    else
      widened.addPart(term, factor);
  }
  *this = std::move(widened);
  if (!expandProducts()) return false;

  llvm::SmallDenseMap<Term, std::set<unsigned>> edges;
  for (const Part& part : parts)
    for (Term factor : factorsOf(part.term)) {
      const Slice slice = sliceOf(factor);
      edges[slice.word].insert({slice.low, slice.high});
    }
  return multiplyOut([&](Term factor) {
    const auto [word, low, high] = sliceOf(factor);
    Sum sum(*graph, width);
    for (auto edge = edges[word].find(low); *edge != high; ++edge)
      sum.add(zext(extract(word, *edge, *std::next(edge) - *edge), width),
              APInt::getOneBitSet(width, *edge - low));
    return std::optional(sum);
  });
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
