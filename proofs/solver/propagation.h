#pragma once

// A query is mostly a conjunction: no poison, no undefined behaviour, and a difference. Putting each conjunct
// to use in the others lets the rewriter finish many proofs, and leaves the rest with fewer variables.

#include "encoder/terms/model.h"
#include "encoder/terms/traversal.h"

namespace verifold {

class Propagation {
public:
  explicit Propagation(Term formula);
  /// Satisfiable exactly if the original is.
  Term formula() const { return current; }
  /// Turns a model of formula() into one of the original.
  void restore(Model& model) const;

private:
  void eliminateVariables();
  void freeUnconstrained();
  void distributeExtensions();
  void spreadFacts();
  void replace(TermMap definitions);

  Term current;
  std::vector<TermMap> steps; ///< Each replaces its variables all at once.
};

} // namespace verifold
