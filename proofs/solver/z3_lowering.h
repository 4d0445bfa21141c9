#pragma once

// Terms as Z3 expressions, operator for operator. One-bit terms are Booleans, which Z3's simplifier and SAT
// encoding handle better than vectors of one bit.

#include "encoder/terms/float_format.h"
#include "encoder/terms/model.h"

#include <z3++.h>

namespace verifold {

class Z3Lowering {
public:
  explicit Z3Lowering(z3::context& context) : context(context) {}

  z3::expr operator()(Term term);
  z3::func_decl declaration(Term application);
  /// The value of a Boolean or bit-vector literal.
  static std::optional<llvm::APInt> valueOf(const z3::expr& literal);

private:
  z3::expr lower(Term term);
  z3::expr lowerFloat(Term term);
  z3::expr constant(const llvm::APInt& value);
  z3::expr lowered(Term term) const { return done.find(term)->second; }
  z3::expr bits(Term term) const;
  z3::expr asFloat(Term term, FloatFormat format);
  z3::sort sortOf(unsigned width);
  z3::sort sortOf(FloatFormat format);
  z3::expr checked(Z3_ast ast) const;

  z3::context& context;
  llvm::DenseMap<Term, z3::expr> done;
  llvm::DenseMap<Term, z3::expr> floats; ///< The results of float operators, before they become bits.
};

} // namespace verifold
