#pragma once

// What is true of a costly operator and cheap to say. Most rewrites of products, quotients and floats rest on
// these facts alone, and never on how a result is rounded or carried. The tests prove each one.

#include "encoder/terms/float_format.h"
#include "encoder/terms/graph.h"
#include "encoder/terms/model.h"

namespace verifold {

/// One use of an operator or function, with a stand-in for its value.
struct Use {
  Op op;
  unsigned aux;
  Terms args;
  Term result;
};

Terms lemmasAbout(const Use& use);
/// The operator's true value at the point that the arguments have in a model.
Term valueLemma(const Use& use, Valuation& valueOf);

/// A fact that ties a float operator to the same in a wider format. Rounding twice is harmless given more
/// than twice the precision. True where that does not apply.
Term widerFormatLemma(Term term, FloatFormat wider);

/// A fact that ties a float sum or product of converted integers to the integers' own. True for other terms.
Term integerLemma(Term term);

/// The part of a use's result that is a function of `keys`, whatever else its arguments hold.
struct Dependence {
  Terms keys;
  Term value;
  bool commutes = false; ///< The first two keys may change places.
};

Dependence dependenceOf(const Use& use);
/// That one, and another for the sign where no lemma settles it.
llvm::SmallVector<Dependence, 2> dependencesOf(const Use& use);

/// For two uses of one conversion: it keeps the order of sizes, strictly if it only widens.
Term orderLemma(const Use& first, const Use& second);
/// For a widening and the conversion back: they undo each other, and keep order. True for other pairs.
Term roundTripLemma(const Use& there, const Use& back);

} // namespace verifold
