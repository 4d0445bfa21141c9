#pragma once

// Products that do not wrap, and quotients, obey school algebra, which no circuit shows. This reads words as
// integers, exactly where that is linear or known not to wrap, and loosely elsewhere. Every model of a
// formula is a model of its reading, so Unsat carries over, and Sat is only a candidate.

#include "encoder/terms/model.h"

#include <z3++.h>

namespace verifold {

class Z3Integers {
public:
  Z3Integers(z3::context& context, Term formula);

  const z3::expr_vector& assertions() const { return facts; }
  /// A term's value as an unsigned number.
  z3::expr natural(Term term);

private:
  struct Product {
    z3::expr a, b, value;
  };

  z3::expr times(const z3::expr& a, const z3::expr& b);
  z3::expr truth(Term term);
  z3::expr integer(Term term);
  z3::expr view(Term term, bool isSigned) { return isSigned ? integer(term) : natural(term); }
  z3::expr readTruth(Term term);
  z3::expr readNumber(Term term);
  z3::expr readProduct(Term term);
  z3::expr readDivision(Term term);
  z3::expr readShift(Term term);
  z3::expr readBitwise(Term term);
  z3::expr fits(const z3::expr& value, unsigned width, bool isSigned);
  z3::expr unknown(unsigned width);
  z3::expr wrapped(const z3::expr& value, unsigned width);
  z3::expr constant(const llvm::APInt& value, bool isSigned = false);
  z3::expr power(unsigned exponent) { return constant(llvm::APInt::getOneBitSet(exponent + 1, exponent)); }
  z3::expr fresh(const z3::sort& sort);

  z3::context& context;
  z3::expr_vector facts;
  std::vector<Product> products;
  bool hasSigned = false;
  llvm::DenseMap<Term, z3::expr> truths, naturals, integers;
};

} // namespace verifold
