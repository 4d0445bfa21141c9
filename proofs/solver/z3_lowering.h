#pragma once

// Terms as Z3 expressions, operator for operator. One-bit terms are Booleans, which Z3's simplifier and SAT
// encoding handle better than vectors of one bit.

#include "encoder/terms/float_format.h"
#include "encoder/terms/model.h"

#include <z3++.h>

namespace verifold {

class Z3Lowering {
public:
  /// Z3's own operators are faster, and other solvers read only the standard ones.
  enum class Dialect : uint8_t { Z3, Standard };

  Z3Lowering(z3::context& context, Dialect dialect)
      : context(context), dialect(dialect), conditions(context) {}

  z3::expr operator()(Term term);
  /// A truth value, with what defines the functions that stand for Z3's own operators in it.
  z3::expr formula(Term term);
  z3::func_decl declaration(Term application);
  /// The value of a Boolean or bit-vector literal.
  static std::optional<llvm::APInt> valueOf(const z3::expr& literal);

private:
  z3::expr lower(Term term);
  z3::expr lowerFloat(Term term);
  z3::expr bitsOfFloat(const z3::expr& value, FloatFormat format);
  z3::expr constant(const llvm::APInt& value);
  z3::expr lowered(Term term) const { return done.find(term)->second; }
  z3::expr bits(Term term) const;
  z3::expr asFloat(Term term, FloatFormat format);
  z3::sort sortOf(unsigned width);
  z3::sort sortOf(FloatFormat format);
  z3::expr checked(Z3_ast ast) const;

  z3::context& context;
  const Dialect dialect;
  z3::expr_vector conditions; ///< Of formula().
  llvm::DenseMap<Term, z3::expr> done;
  llvm::DenseMap<Term, z3::expr> floats; ///< The results of float operators, before they become bits.
};

} // namespace verifold
