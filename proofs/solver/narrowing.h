#pragma once

// A run of bits that a formula only moves and compares, as it does a float's fraction once the arithmetic is
// abstract, matters only through the order of the values in it. With n variables there, and no constant but
// zeros and ones, room for n + 2 values gives every order. So the rest of the run is dropped.

#include "encoder/terms/model.h"
#include "encoder/terms/traversal.h"

namespace verifold {

class Narrowing {
public:
  explicit Narrowing(Term original);
  /// The share of its variables' bits that remain.
  double shareKept() const;
  /// Satisfiable exactly if the original is.
  Term formula();

  /// The bits of a model of the original that remain.
  Model narrow(const Model& model) const;
  /// Turns a model of formula() into one of the original.
  Model widen(const Model& model) const;

private:
  Symbol symbolFor(Term variable) const;

  std::vector<Term> terms; ///< Arguments first.
  /// A bit that is dropped equals the one below it, which keeps the order of unsigned values.
  llvm::DenseMap<Term, llvm::APInt> kept;
};

} // namespace verifold
