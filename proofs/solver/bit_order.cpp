#include "proofs/solver/bit_order.h"

namespace verifold {
namespace {

/// Groups words, and gives each the position of its lowest bit in its group. The first alignment wins.
class Alignment {
public:
  struct Place {
    Term group;
    int position;
  };

  Place find(Term term) {
    const auto link = links.find(term);
    if (link == links.end()) return {term, 0};
    const Place above = find(link->second.group);
    return link->second = {above.group, above.position + link->second.position};
  }

  /// Puts the lowest bit of `part` beside bit `offset` of `whole`.
  void align(Term part, Term whole, int offset) {
    if (part.isConstant() || whole.isConstant() || part.width() == 1) return;
    const Place a = find(part), b = find(whole);
    if (a.group == b.group) return;
    const int distance = b.position + offset - a.position;
    if (a.group < b.group)
      links[b.group] = {a.group, -distance};
    else
      links[a.group] = {b.group, distance};
  }

private:
  llvm::DenseMap<Term, Place> links;
};

void alignArguments(Term term, Alignment& alignment) {
  if (term.is(Op::Extract)) {
    alignment.align(term, term[0], term.aux());
  } else if (term.is(Op::Concat)) {
    unsigned position = term.width();
    for (Term part : term.args()) alignment.align(part, term, position -= part.width());
  } else if (term.is(Op::Mul) && term[0].isConstant()) {
    for (Term factor : term.args()) alignment.align(factor, term, term[0].value().countr_zero());
  } else if (isShift(term.op())) {
    alignment.align(term[0], term, 0);
  } else {
    for (Term arg : term.args()) alignment.align(arg, term.width() == 1 ? term[0] : term, 0);
  }
}

/// For each term under a shift amount, how many of its low bits reach the amount's own low bits.
llvm::DenseMap<Term, unsigned> steeringBits(llvm::ArrayRef<Term> terms) {
  llvm::DenseMap<Term, unsigned> counts;
  const auto mark = [&](Term term, unsigned count) { counts[term] = std::max(counts.lookup(term), count); };
  for (Term term : llvm::reverse(terms)) {
    if (isShift(term.op())) mark(term[1], llvm::bit_width(term.width() - 1));
    const unsigned count = counts.lookup(term);
    if (count == 0 || isCircuitInput(term) || (term.is(Op::Extract) && term.aux() > 0)) continue;
    for (Term arg : term.args().drop_front(term.is(Op::Ite))) mark(arg, count);
  }
  return counts;
}

} // namespace

std::vector<InputBit> orderBits(llvm::ArrayRef<Term> terms) {
  Alignment alignment;
  for (Term term : terms)
    if (!isCircuitInput(term)) alignArguments(term, alignment);
  const llvm::DenseMap<Term, unsigned> steering = steeringBits(terms);

  std::vector<std::pair<std::pair<unsigned, int>, InputBit>> ranked;
  llvm::DenseMap<Term, unsigned> groups;
  for (Term term : terms) {
    if (!isCircuitInput(term)) continue;
    const auto [group, position] = alignment.find(term);
    const unsigned rank = groups.try_emplace(group, groups.size() + 1).first->second;
    const unsigned steers = term.width() == 1 ? 1 : steering.lookup(term);
    // High bits first: each carry is then part of the next, and a sum takes linear space.
    for (unsigned index = 0; index < term.width(); ++index)
      ranked.push_back({index < steers ? std::pair(0U, term.width() == 1 ? INT_MIN : -int(index))
                                       : std::pair(rank, -(position + int(index))),
                        {term, index}});
  }
  llvm::stable_sort(ranked, llvm::less_first());
  std::vector<InputBit> order;
  order.reserve(ranked.size());
  for (const auto& [rank, bit] : ranked) order.push_back(bit);
  return order;
}

} // namespace verifold
