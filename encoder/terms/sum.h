#pragma once

#include "encoder/terms/graph.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace verifold {

/// A constant plus multiples of terms, modulo 2^width: the normal form of additive arithmetic.
class Sum {
public:
  struct Part {
    Term term;
    llvm::APInt factor;
  };

  Sum(Graph& graph, unsigned width) : constant(width, 0), graph(&graph) {}
  explicit Sum(Term term);
  static Sum difference(Term a, Term b);

  /// Adds factor * term, looking through sums, constant factors, negations and short concatenations.
  void add(Term term, const llvm::APInt& factor);
  /// Multiplies products of sums out. Fails, leaving an equal sum, if that would take too many parts.
  bool expandProducts();
  /// Writes each word whose slices are factors too as the sum of those slices, and multiplies out again.
  bool expandSlices();
  Term toTerm() const;

  llvm::APInt constant;
  llvm::SmallVector<Part, 4> parts; ///< Sorted by term, and no factor is zero.

private:
  void addPart(Term term, const llvm::APInt& factor);
  bool multiplyOut(llvm::function_ref<std::optional<Sum>(Term factor)> expand);
  bool addSlices(Term concatenation, const llvm::APInt& factor);

  Graph* graph;
};

} // namespace verifold
