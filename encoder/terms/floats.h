#pragma once

#include "encoder/terms/build.h"
#include "encoder/terms/float_format.h"

namespace verifold {

/// A term seen as a floating-point number. Classes and order are plain bit-vector logic.
struct Float {
  Term bits;
  FloatFormat format;

  Term sign() const { return signBit(bits); }
  Term magnitude() const { return trunc(bits, bits.width() - 1); }
  Term exponent() const { return extract(bits, format.fractionBits(), format.exponentBits()); }
  Term fraction() const { return trunc(bits, format.fractionBits()); }

  Term isFinite() const { return ne(exponent(), bits.graph().ones(format.exponentBits())); }
  Term isNaN() const { return ~isFinite() & ne(fraction(), 0); }
  Term isSignalling() const { return isNaN() & ~signBit(fraction()); }
  Term isInfinite() const { return ~isFinite() & eq(fraction(), 0); }
  Term isZero() const { return eq(exponent(), 0) & eq(fraction(), 0); }
  Term isSubnormal() const { return eq(exponent(), 0) & ne(fraction(), 0); }

  Float with(Term other) const { return {other, format}; }
  Float withSign(Term negative) const { return with(concat({negative, magnitude()})); }
  Float abs() const { return withSign(bits.graph().truth(false)); }
  Float negated() const { return withSign(~sign()); }
  Float constant(const llvm::APFloat& value) const {
    return with(bits.graph().constant(format.toBits(value)));
  }
  Float quietNaN() const { return constant(llvm::APFloat::getQNaN(format.semantics())); }

  /// Order on numbers that are not NaN, with -0 below +0.
  Term isBelow(Float other) const {
    return ite(sign(), ~other.sign() | ult(other.magnitude(), magnitude()),
               ~other.sign() & ult(magnitude(), other.magnitude()));
  }
};

/// These three say when the result is NaN.
inline Term isInvalidSum(Float a, Float b) {
  return a.isNaN() | b.isNaN() | (a.isInfinite() & b.isInfinite() & (a.sign() ^ b.sign()));
}
inline Term isInvalidProduct(Float a, Float b) {
  return a.isNaN() | b.isNaN() | (a.isInfinite() & b.isZero()) | (a.isZero() & b.isInfinite());
}
inline Term isInvalidQuotient(Float a, Float b) {
  return a.isNaN() | b.isNaN() | (a.isZero() & b.isZero()) | (a.isInfinite() & b.isInfinite());
}

/// An operator whose operands and result have one format.
inline Float floatOp(Op op, llvm::ArrayRef<Float> operands,
                     llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven) {
  const Float first = operands[0];
  Terms args;
  for (const Float& operand : operands) args.push_back(operand.bits);
  const FloatMode mode{first.format, first.format, rounding};
  return first.with(first.bits.graph().make(op, first.bits.width(), args, mode.encode()));
}

inline Float convertFloat(Float value, FloatFormat to) {
  return {value.bits.graph().make(Op::FConvert, to.width(), value.bits, FloatMode{value.format, to}.encode()),
          to};
}

inline Float floatFromSigned(Term value, FloatFormat to) {
  return {value.graph().make(Op::FFromSigned, to.width(), value, FloatMode{to, to}.encode()), to};
}

} // namespace verifold
