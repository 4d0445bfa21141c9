#pragma once

// Wide products, quotients, float operators and functions start as fresh variables, and the conjuncts of a
// large formula start left out. If it is unsatisfiable even so, the rest was never needed. If not, its model
// shows what is missing: conjuncts, lemmas and congruence, and a circuit only when those are not enough.

#include "encoder/terms/build.h"
#include "encoder/terms/model.h"
#include "encoder/terms/traversal.h"
#include "proofs/solver/lemmas.h"

namespace verifold {

class Abstraction {
public:
  explicit Abstraction(Term original);
  bool hasStandIns() const { return !standIns.empty(); }
  /// Values for all variables, stand-ins included, under which most of the original holds.
  const Model& start() const { return sample; }
  /// Satisfiable if the original is.
  Term formula() const { return allOf(graph, parts); }

  /// The conjuncts of formula() that no earlier call has given.
  llvm::ArrayRef<Term> takeNewParts() {
    return llvm::ArrayRef(parts).drop_front(std::exchange(taken, parts.size()));
  }

  /// These take a model of formula(). What it suggests for the original's symbols, unless it breaks a
  /// conjunct:
  std::optional<Model> concretise(const Model& model) const;
  /// Each says whether it has ruled the model out. An operator with no circuit gets its value at one point.
  bool addLemmas(const Model& model);
  bool addCircuits(const Model& model);

private:
  struct StandIn {
    Use use;
    Term variable;
    Term exact; ///< The operator on the same arguments.
    Terms lemmas;
  };

  Term abstract(Term term, Terms args);
  Term standIn(Op op, unsigned width, Terms args, unsigned aux = 0);
  std::vector<size_t> decisive(Valuation& valueOf, Terms pending) const;
  Terms allConjuncts() const {
    return llvm::to_vector_of<Term, 4>(llvm::concat<const Term>(admitted, waiting));
  }
  void explain(llvm::ArrayRef<size_t> indices, Valuation& valueOf);
  void admit(Term conjunct);
  void admitViolated(Valuation& valueOf);
  void addCongruences(llvm::ArrayRef<size_t> indices, Valuation& valueOf);

  Graph& graph;
  Model sample;
  Terms variables;         ///< Of the original.
  Terms waiting, admitted; ///< The conjuncts of the abstracted original.
  Terms parts;             ///< The admitted conjuncts, and what has been learnt.
  size_t taken = 0;
  std::vector<StandIn> standIns;
  llvm::DenseMap<Term, size_t> byExact, byVariable;
};

} // namespace verifold
