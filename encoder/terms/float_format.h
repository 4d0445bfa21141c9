#pragma once

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

namespace verifold {

/// A binary format laid out as IEEE 754 does: sign, exponent, fraction. Extended is x86_fp80 without its
/// explicit integer bit, so it is 79 bits wide.
struct FloatFormat {
  enum Kind : uint8_t { Half, BFloat, Single, Double, Quad, Extended };
  Kind kind = Single;

  const llvm::fltSemantics& semantics() const;
  unsigned exponentBits() const;
  unsigned fractionBits() const;
  unsigned width() const { return 1 + exponentBits() + fractionBits(); }
  int bias() const { return (1 << (exponentBits() - 1)) - 1; }

  llvm::APFloat toFloat(const llvm::APInt& bits) const;
  /// Any NaN becomes the positive quiet NaN with no payload.
  llvm::APInt toBits(const llvm::APFloat& value) const;

  bool operator==(const FloatFormat&) const = default;
};

/// The static part of a floating-point operator.
struct FloatMode {
  FloatFormat operand;
  FloatFormat result;
  llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven; ///< For FRound alone.

  unsigned encode() const { return operand.kind | result.kind << 8 | unsigned(rounding) << 16; }
  static FloatMode decode(unsigned aux) {
    return {
        {FloatFormat::Kind(aux & 255)}, {FloatFormat::Kind(aux >> 8 & 255)}, llvm::RoundingMode(aux >> 16)};
  }
};

} // namespace verifold
