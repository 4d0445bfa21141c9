#include "encoder/terms/float_format.h"

#include <array>

namespace verifold {

using llvm::APFloat;
using llvm::APInt;

namespace {

struct Layout {
  APFloat::Semantics semantics;
  unsigned exponentBits;
  unsigned fractionBits;
};

constexpr std::array<Layout, 6> layouts{{{APFloat::S_IEEEhalf, 5, 10},
                                         {APFloat::S_BFloat, 8, 7},
                                         {APFloat::S_IEEEsingle, 8, 23},
                                         {APFloat::S_IEEEdouble, 11, 52},
                                         {APFloat::S_IEEEquad, 15, 112},
                                         {APFloat::S_x87DoubleExtended, 15, 63}}};

} // namespace

const llvm::fltSemantics& FloatFormat::semantics() const {
  return APFloat::EnumToSemantics(layouts[kind].semantics);
}
unsigned FloatFormat::exponentBits() const { return layouts[kind].exponentBits; }
unsigned FloatFormat::fractionBits() const { return layouts[kind].fractionBits; }

APFloat FloatFormat::toFloat(const APInt& bits) const {
  if (kind != Extended) return {semantics(), bits};
  const APInt integerBit(1, !bits.extractBits(15, 63).isZero());
  return {semantics(), bits.extractBits(16, 63).concat(integerBit).concat(bits.trunc(63))};
}

APInt FloatFormat::toBits(const APFloat& value) const {
  APInt bits = (value.isNaN() ? APFloat::getQNaN(semantics()) : value).bitcastToAPInt();
  if (kind != Extended) return bits;
  return bits.extractBits(16, 64).concat(bits.trunc(63));
}

} // namespace verifold
