#include "proofs/solver/lifting.h"

#include "encoder/terms/traversal.h"
#include "proofs/solver/sampler.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/Sequence.h>

namespace verifold {
namespace {

constexpr size_t mostComparisons = 8;

bool isWord(Term term) { return term.width() > 1 && term.width() <= 64; }

/// The variable with the fewest uses, since a result most nearly follows that one bit for bit.
Term steeringVariable(Term comparison) {
  llvm::MapVector<Term, unsigned> uses;
  for (Term term : postOrder(comparison))
    for (Term arg : term.args())
      if (arg.isVariable() && isWord(arg)) ++uses[arg];
  return uses.empty() ? Term() : llvm::min_element(uses, llvm::less_second())->first;
}

class Lifter {
public:
  explicit Lifter(Term formula) : formula(formula) {
    batch.add(formula);
    sampler.setRound(0);
    batch.run([&](Term application) { sampler.fill(batch, application); });
  }

  /// Nearest to the root first. Any difference turns an equality that holds, so those are left out.
  Terms stuckComparisons() {
    Terms stuck;
    for (Term term : llvm::reverse(batch.terms())) {
      if (!llvm::is_contained({Op::Equal, Op::ULess, Op::SLess}, term.op()) || !isWord(term[0])) continue;
      const llvm::ArrayRef values(batch.words(term), Batch::size);
      if (llvm::all_equal(values) && (!term.is(Op::Equal) || values[0] == 0)) stuck.push_back(term);
    }
    return stuck;
  }

  /// Moves every sample towards the nearest values that turn the comparison.
  std::optional<Model> turn(Term comparison, Clock::time_point until) {
    const Term variable = steeringVariable(comparison);
    if (!variable) return std::nullopt;
    uint64_t* inputs = batch.words(variable);
    const uint64_t *left = batch.words(comparison[0]), *right = batch.words(comparison[1]);
    const uint64_t gap = !comparison.is(Op::Equal) && batch.words(comparison)[0] == 0;
    const auto rightBits = [&](unsigned run) {
      return std::min<unsigned>(std::countr_zero(left[run] + gap - right[run]), comparison[0].width());
    };
    std::array<unsigned, Batch::size> best{};
    for (const unsigned run : llvm::seq(Batch::size)) best[run] = rightBits(run);
    for (unsigned bit = 0; bit < variable.width() && Clock::now() < until; ++bit) {
      for (const unsigned run : llvm::seq(Batch::size)) inputs[run] ^= uint64_t(1) << bit;
      evaluate();
      for (const unsigned run : llvm::seq(Batch::size)) {
        if (batch.words(formula)[run] != 0) return batch.model(run);
        if (rightBits(run) <= best[run]) inputs[run] ^= uint64_t(1) << bit;
        best[run] = std::max(best[run], rightBits(run));
      }
    }
    return std::nullopt;
  }

private:
  void evaluate() {
    batch.run([&](Term application) {
      if (!application.isVariable()) sampler.fill(batch, application);
    });
  }

  Term formula;
  Batch batch;
  Sampler sampler{/*alwaysTypical=*/true};
};

} // namespace

std::optional<Model> findByLifting(Term formula, Clock::time_point until) {
  Lifter start(formula);
  const Terms stuck = start.stuckComparisons();
  for (Term comparison : llvm::ArrayRef(stuck).take_front(mostComparisons))
    if (std::optional<Model> model = Lifter(start).turn(comparison, until)) return model;
  return std::nullopt;
}

} // namespace verifold
