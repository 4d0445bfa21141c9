#include "proofs/solver/diagrams.h"

#include "encoder/terms/build.h"
#include "encoder/terms/traversal.h"
#include "proofs/solver/bdd.h"
#include "proofs/solver/bit_order.h"

namespace verifold {
namespace {

using Ref = Bdd::Ref;

/// A diagram's operations recurse once a level.
constexpr size_t maxLevels = 8192;

class Search {
public:
  Search(Bdd& bdd, llvm::ArrayRef<InputBit> order) : bdd(bdd) {
    for (const auto [level, bit] : llvm::enumerate(order))
      inputs.try_emplace(bit.input, bit.input.width()).first->second[bit.index] = bdd.variable(level);
  }

  /// The inputs within `care` where a condition has the wanted value; if `some`, at least one of them, if
  /// any. Alternatives are each cut down to `care` before they are joined, since outside it they are often
  /// wild.
  Ref restrict(Ref care, Term condition, bool wanted, bool some, unsigned depth = 0) {
    if (care == Bdd::no) return care;
    if (condition.is(Op::Not)) return restrict(care, condition[0], !wanted, some, depth);
    Ref found = Bdd::no;
    if (condition.is(Op::And) && depth < 3) {
      for (const Term& part : condition.args()) {
        if (wanted)
          care = restrict(care, part, true, some && &part == &condition.args().back(), depth + 1);
        else if (!some || found == Bdd::no)
          found = bdd.either(found, restrict(care, part, false, some, depth + 1));
      }
      return wanted ? care : found;
    }
    if (!condition.is(Op::Equal) || wanted)
      return bdd.both(care, circuits.wordOf(condition)[0] ^ Ref(!wanted));
    for (const auto [a, b] : llvm::zip_equal(circuits.wordOf(condition[0]), circuits.wordOf(condition[1])))
      if (!some || found == Bdd::no) found = bdd.either(found, bdd.both(care, bdd.differ(a, b)));
    return found;
  }

private:
  Bdd& bdd;
  llvm::DenseMap<Term, Circuits::Word> inputs;
  Circuits circuits{bdd, [this](Term input) { return inputs.at(input); }};
};

} // namespace

Answer decideByDiagram(Term formula, size_t steps, Clock::time_point until) try {
  const std::vector<Term> terms = postOrder(formula, [](Term term) { return !isCircuitInput(term); });
  if (terms.size() > std::min(steps / 8, maxLevels)) return {};
  const std::vector<InputBit> order = orderBits(terms);
  if (order.size() > maxLevels) return {};
  Bdd bdd(steps, until);
  const Ref found = Search(bdd, order).restrict(Bdd::yes, formula, true, /*some=*/true);
  if (found == Bdd::no) return {Answer::Unsat};

  llvm::DenseMap<Term, llvm::APInt> values;
  for (const InputBit& bit : order) values.try_emplace(bit.input, bit.input.width(), 0);
  for (const unsigned level : bdd.witness(found)) values[order[level].input].setBit(order[level].index);
  Model model;
  Valuation valueOf(model);
  for (Term term : applicationsIn(formula))
    if (values.contains(term)) model.set(term.symbol().name, valueOf.argumentsOf(term), values[term]);
  return Valuation(model).holds(formula) ? Answer{Answer::Sat, std::move(model)} : Answer();
} catch (const Bdd::OverBudget&) {
  return {};
}

} // namespace verifold
