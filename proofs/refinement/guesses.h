#pragma once

#include "encoder/terms/traversal.h"

#include <deque>

namespace verifold {

/// Guesses values for the source's choices by working back from the value that its result should have.
class Wishes {
public:
  explicit Wishes(llvm::ArrayRef<Term> choices) : choices(choices.begin(), choices.end()) {}

  /// `term` should equal `value`.
  void wish(Term term, Term value);
  /// No term if nothing was wished of the choice.
  Term guess(Term choice) const;

private:
  void wish(Term term, unsigned low, Term value);
  bool dependsOnChoice(Term term);

  llvm::DenseSet<Term> choices;
  llvm::DenseMap<Term, bool> depends;
  llvm::DenseSet<std::tuple<Term, unsigned, unsigned>> visited;
  /// For each choice, the bits wished so far: where each run starts, and its value.
  llvm::DenseMap<Term, std::vector<std::pair<unsigned, Term>>> pieces;
  std::deque<std::pair<Term, Term>> conditions;
};

} // namespace verifold
