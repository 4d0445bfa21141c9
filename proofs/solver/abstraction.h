#pragma once

// Wide products, quotients, float operators and functions start as fresh variables. If the formula is
// unsatisfiable even so, no circuit was ever needed. If not, its model shows which facts about them are
// missing: first lemmas and congruence, and a circuit only when those are not enough.

#include "encoder/terms/build.h"
#include "encoder/terms/model.h"
#include "encoder/terms/traversal.h"
#include "proofs/solver/lemmas.h"

namespace verifold {

class Abstraction {
public:
  explicit Abstraction(Term original);
  /// Whether there was nothing to abstract.
  bool isExact() const { return parts[0] == original; }
  /// Satisfiable if the original is.
  Term formula() const { return allOf(graph, parts); }

  /// The conjuncts of formula() that no earlier call has given.
  llvm::ArrayRef<Term> takeNewParts() {
    return llvm::ArrayRef(parts).drop_front(std::exchange(taken, parts.size()));
  }

  /// These take a model of formula(). What it suggests for the original's symbols:
  Model concretise(const Model& model) const;
  /// Each says whether it has ruled the model out. An operator with no circuit gets its value at one point.
  bool addLemmas(const Model& model);
  bool addCircuits(const Model& model);

private:
  struct StandIn {
    Use use;
    Term exact; ///< The operator on the same arguments.
    Terms lemmas;
  };

  Term abstract(Term term, Terms args);
  Term standIn(Op op, unsigned width, Terms args, unsigned aux = 0);
  std::vector<size_t> decisive(Valuation& valueOf) const;
  void addCongruences(llvm::ArrayRef<size_t> indices, Valuation& valueOf);

  Graph& graph;
  Term original;
  Terms variables; ///< Of the original.
  Terms parts;     ///< The abstracted original, then what has been learnt.
  size_t taken = 0;
  std::vector<StandIn> standIns;
  llvm::DenseMap<Term, size_t> byExact, byVariable;
};

} // namespace verifold
