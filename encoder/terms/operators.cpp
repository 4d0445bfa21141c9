#include "encoder/terms/operators.h"

#include "encoder/terms/float_format.h"

#include <array>
#include <numeric>

namespace verifold {
namespace {

using llvm::APFloat;
using llvm::APInt;
using Args = llvm::ArrayRef<APInt>;

constexpr auto nearest = llvm::RoundingMode::NearestTiesToEven;

template <typename Combine>
APInt reduce(Args args, unsigned, unsigned) {
  return std::accumulate(args.begin() + 1, args.end(), args[0], Combine());
}

APInt truth(bool value) { return {1, value}; }

APInt udiv(Args a, unsigned width, unsigned) {
  return a[1].isZero() ? APInt::getAllOnes(width) : a[0].udiv(a[1]);
}

APInt sdiv(Args a, unsigned width, unsigned) {
  if (!a[1].isZero()) return a[0].sdiv(a[1]);
  return a[0].isNegative() ? APInt(width, 1) : APInt::getAllOnes(width);
}

APInt concat(Args args, unsigned width, unsigned) {
  APInt result(width, 0);
  for (const APInt& part : args) result.insertBits(part, width -= part.getBitWidth());
  return result;
}

template <APInt (APInt::*Multiply)(const APInt&, bool&) const>
APInt overflows(Args a, unsigned, unsigned) {
  bool overflow = false;
  (void)(a[0].*Multiply)(a[1], overflow);
  return truth(overflow);
}

template <auto Compute>
APInt floating(Args args, unsigned, unsigned aux) {
  const FloatMode mode = FloatMode::decode(aux);
  llvm::SmallVector<APFloat, 3> operands;
  for (const APInt& bits : args) operands.push_back(mode.operand.toFloat(bits));
  Compute(operands, mode);
  return mode.result.toBits(operands[0]);
}

/// APFloat has no square root, so take the integer root of a long significand and round once.
void squareRoot(APFloat& value, FloatFormat format) {
  if (value.isZero() || value.isNaN() || value.isPosInfinity()) return;
  if (value.isNegative()) {
    value = APFloat::getQNaN(value.getSemantics());
    return;
  }
  const int precision = format.fractionBits() + 1;
  const int scale = (precision + 1 - ilogb(value)) & ~1;
  const int guard = precision + 2;
  llvm::APSInt radicand(4 * precision + 16, /*isUnsigned=*/true);
  bool exact = false;
  scalbn(value, scale, nearest).convertToInteger(radicand, nearest, &exact);
  radicand <<= 2 * guard;
  APInt root = radicand.sqrt();
  while ((root * root).ugt(radicand)) --root;
  if (root * root != radicand) root.setBit(0);
  // Rounds to the precision first, since the unscaled root may be past the format's range.
  const unsigned dropped = root.getActiveBits() - precision;
  const bool roundUp = root[dropped - 1] && (root[dropped] || root.countr_zero() < dropped - 1);
  value.convertFromAPInt(root.lshr(dropped) + roundUp, false, nearest);
  value = scalbn(value, int(dropped) - guard - (scale / 2), nearest);
}

APInt fromSigned(Args a, unsigned, unsigned aux) {
  const FloatFormat format = FloatMode::decode(aux).result;
  APFloat result(format.semantics());
  result.convertFromAPInt(a[0], true, nearest);
  return format.toBits(result);
}

constexpr Operator structure(std::string_view name, uint8_t adds = 0, uint8_t stops = 0) {
  return {.name = name, .adds = uint8_t(adds | HasStructure), .stops = stops};
}

using Floats = llvm::SmallVector<APFloat, 3>;

// In the order of Op.
constexpr std::array<Operator, size_t(Op::Merge) + 1> operators{{
    {"constant"},
    {"apply"},
    {"not", false, [](Args a, unsigned, unsigned) { return ~a[0]; }},
    {"and", true, reduce<std::bit_and<APInt>>},
    {"xor", true, reduce<std::bit_xor<APInt>>},
    {"add", true, reduce<std::plus<APInt>>},
    {"mul", true, reduce<std::multiplies<APInt>>},
    {"udiv", false, udiv},
    {"urem", false, [](Args a, unsigned, unsigned) { return a[1].isZero() ? a[0] : a[0].urem(a[1]); }},
    {"sdiv", false, sdiv},
    {"srem", false, [](Args a, unsigned, unsigned) { return a[1].isZero() ? a[0] : a[0].srem(a[1]); }},
    {"shl", false, [](Args a, unsigned, unsigned) { return a[0].shl(a[1]); }},
    {"lshr", false, [](Args a, unsigned, unsigned) { return a[0].lshr(a[1]); }},
    {"ashr", false, [](Args a, unsigned, unsigned) { return a[0].ashr(a[1]); }},
    {"concat", false, concat},
    {"extract", false, [](Args a, unsigned width, unsigned low) { return a[0].extractBits(width, low); }},
    {"sext", false, [](Args a, unsigned width, unsigned) { return a[0].sext(width); }},
    {"eq", true, [](Args a, unsigned, unsigned) { return truth(a[0] == a[1]); }},
    {"ult", false, [](Args a, unsigned, unsigned) { return truth(a[0].ult(a[1])); }},
    {"slt", false, [](Args a, unsigned, unsigned) { return truth(a[0].slt(a[1])); }},
    {"umulo", true, overflows<&APInt::umul_ov>},
    {"smulo", true, overflows<&APInt::smul_ov>},
    {"ite", false, [](Args a, unsigned, unsigned) { return a[0].isOne() ? a[1] : a[2]; }},
    {"fadd", true, floating<[](Floats& x, FloatMode) { x[0].add(x[1], nearest); }>},
    {"fmul", true, floating<[](Floats& x, FloatMode) { x[0].multiply(x[1], nearest); }>},
    {"fdiv", false, floating<[](Floats& x, FloatMode) { x[0].divide(x[1], nearest); }>},
    {"frem", false, floating<[](Floats& x, FloatMode) { x[0].mod(x[1]); }>},
    {"fsqrt", false, floating<[](Floats& x, FloatMode mode) { squareRoot(x[0], mode.result); }>},
    {"fma", false, floating<[](Floats& x, FloatMode) { x[0].fusedMultiplyAdd(x[1], x[2], nearest); }>},
    {"fround", false, floating<[](Floats& x, FloatMode mode) { x[0].roundToIntegral(mode.rounding); }>},
    {"fconvert", false, floating<[](Floats& x, FloatMode mode) {
       bool inexact = false;
       x[0].convert(mode.result.semantics(), nearest, &inexact);
     }>},
    {"sitofp", false, fromSigned},
    structure("lane"),
    structure("read"),
    structure("fixed", 0, Varies),
    structure("pick", VariesWithInputs),
    structure("undef", VariesAlways),
    structure("choice"),
    structure("freeze", 0, Varies),
    structure("load"),
    structure("unknown", VariesWithInputs),
    structure("table"),
    structure("write"),
    structure("fill"),
    structure("copy"),
    structure("havoc"),
    structure("merge"),
}};

} // namespace

const Operator& describe(Op op) { return operators[size_t(op)]; }

} // namespace verifold
