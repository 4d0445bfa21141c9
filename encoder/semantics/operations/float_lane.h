#pragma once

// What all floating-point operations share: fast-math flags, denormal modes and the bits of a NaN.

#include "encoder/semantics/operations/lifter.h"
#include "encoder/terms/floats.h"

#include <llvm/IR/FMF.h>

namespace verifold {

/// Throws Unsupported for ppc_fp128.
FloatFormat formatOf(llvm::Type* type);
/// These two differ from the identity only for x86_fp80, which stores its integer bit.
Float decodeFloat(Term bits, llvm::Type* type);
Term encodeFloat(Float value);

/// The outcome of arithmetic, before a NaN gets its bits. `value` is meaningless for a NaN.
struct Number {
  Float value;
  Term isNaN;

  /// With the preferred NaN.
  Float asFloat() const { return value.with(ite(isNaN, value.quietNaN().bits, value.bits)); }
};

/// One lane of an operation that computes with its floating-point operands.
class FloatLane {
public:
  explicit FloatLane(LaneOperation& op);

  LaneOperation& op;
  const llvm::FastMathFlags flags;

  /// An operand, flushed as the denormal mode says.
  Float operator[](unsigned index) const { return operands[index]; }
  /// For an operand whose sign matters even when it is zero, which nsz leaves open.
  Float withOpenZeroSign(unsigned index) const;
  Term anyOperandIsNaN() const;
  /// Flushes an intermediate result as the denormal mode allows.
  Float flushResult(Float value) const;
  /// Says that a signalling NaN never comes through unchanged.
  void quietNaNs() { mayKeepSignalling = false; }

  Term finish(const Number& result) const;
  /// Distrusts counterexamples that reassoc, arcp, contract or afn could explain. `exact` says that the
  /// operation does not round, given operands with few digits.
  void noteRewriteFlags(Term exact) const;

private:
  Term nanFraction(FloatFormat format) const;

  llvm::SmallVector<Float, 3> operands; ///< With no bits for an integer operand.
  bool mayKeepSignalling = true;
};

/// Throws Unsupported in strictfp code, where the rounding mode is unknown and exceptions can be seen.
void requireDefaultEnvironment(const LaneOperation& op);
/// Applies nnan and ninf to an operand or result.
void poisonIfExcluded(LaneOperation& op, Term bits, llvm::Type* type);
/// Applies nnan, ninf and nsz to a result that keeps the bits of a NaN.
Term finishBits(LaneOperation& op, Term bits);
Term openZeroSign(const LaneOperation& op, Term bits, llvm::Type* type);

/// The scalar function of an operation that gives a floating-point number.
template <Number (*Function)(FloatLane&)>
Term computed(LaneOperation& op) {
  FloatLane lane(op);
  return lane.finish(Function(lane));
}

/// A normal number with so few digits that adding or multiplying two of them is exact.
Term hasFewDigits(Float value);
Float constantLike(Float like, double value);

} // namespace verifold
