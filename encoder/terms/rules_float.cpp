// Floating-point identities that spare the solver a circuit.

#include "encoder/terms/floats.h"
#include "encoder/terms/rules.h"

namespace verifold {
namespace {

using llvm::APFloat;

Float operand(Term t, unsigned index) { return {t[index], FloatMode::decode(t.aux()).operand}; }

std::optional<APFloat> constantOperand(Term t, unsigned index) {
  if (!t[index].isConstant()) return std::nullopt;
  return operand(t, index).format.toFloat(t[index].value());
}

Term unlessNaN(Float tested, Float result) {
  return ite(tested.isNaN(), result.quietNaN().bits, result.bits);
}

// a + 0  =>  a, but for the sign of a zero
Term addZero(Term t) {
  const auto zero = constantOperand(t, 0);
  if (!zero || !zero->isZero()) return {};
  const Float a = operand(t, 1);
  return unlessNaN(a, zero->isNegative() ? a : a.withSign(a.sign() & ~a.isZero()));
}

// a + a  =>  a * 2
Term addItself(Term t) {
  if (t[0] != t[1]) return {};
  const Float a = operand(t, 0);
  return floatOp(Op::FMul, {a, a.constant(APFloat(a.format.semantics(), 2))}).bits;
}

// fma(a, 1, c)  =>  a + c, and fma(a, b, 0)  =>  a * b, but for the sign of a zero
Term fmaOfIdentity(Term t) {
  if (const auto zero = constantOperand(t, 2); zero && zero->isZero()) {
    const Float a = operand(t, 0), b = operand(t, 1), product = floatOp(Op::FMul, {a, b});
    if (zero->isNegative()) return product.bits;
    return product.withSign(product.sign() & ~a.isZero() & ~b.isZero()).bits;
  }
  for (const unsigned side : {0U, 1U}) {
    const auto one = constantOperand(t, side);
    if (!one || !abs(*one).isExactlyValue(1.0)) continue;
    const Float other = operand(t, 1 - side);
    return floatOp(Op::FAdd, {one->isNegative() ? other.negated() : other, operand(t, 2)}).bits;
  }
  return {};
}

// a * 1  =>  a
Term multiplyByOne(Term t) {
  const auto one = constantOperand(t, 0);
  return one && one->isExactlyValue(1.0) ? unlessNaN(operand(t, 1), operand(t, 1)) : Term();
}

// a / 2^k  =>  a * 2^-k
Term divideByPowerOfTwo(Term t) {
  const auto divisor = constantOperand(t, 1);
  APFloat inverse(0.0);
  if (!divisor || !divisor->getExactInverse(&inverse)) return {};
  return floatOp(Op::FMul, {operand(t, 0), operand(t, 0).constant(inverse)}).bits;
}

// fma(a, b, c)  =>  fma(b, a, c), to give the factors one order
Term fmaOrder(Term t) { return t[1] < t[0] ? t.graph().remake(t, {t[1], t[0], t[2]}) : Term(); }

// sitofp (sext a)  =>  sitofp a, and likewise without leading zeros
Term narrowInteger(Term t) {
  const Term value = t[0].is(Op::SignExtend) ? t[0][0] : t[0];
  return t.graph().remake(t, trunc(value, value.known().countMaxSignificantBits()));
}

} // namespace

std::span<const Rule> floatRules() {
  static const Rule rules[] = {
      {"float-add-zero", {Op::FAdd}, addZero},
      {"float-multiply-by-one", {Op::FMul}, multiplyByOne},
      {"float-divide-by-power-of-two", {Op::FDiv}, divideByPowerOfTwo},
      {"fma-order", {Op::FFma}, fmaOrder},
      {"float-add-itself", {Op::FAdd}, addItself},
      {"fma-of-identity", {Op::FFma}, fmaOfIdentity},
      {"float-of-narrow-integer", {Op::FFromSigned}, narrowInteger},
  };
  return rules;
}

} // namespace verifold
