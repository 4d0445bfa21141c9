// Functions whose last digits depend on the math library. Each is an uninterpreted function, apart from its
// symmetry and the special cases that Annex F of the C standard fixes.

#include "encoder/semantics/operations/float_arithmetic.h"
#include "encoder/semantics/operations/table.h"

#include <limits>

namespace verifold {
namespace {

namespace Intrinsic = llvm::Intrinsic;

constexpr double infinity = std::numeric_limits<double>::infinity();

Term isExactly(Float a, double value) { return eq(a.bits, constantLike(a, value).bits); }
Term isNegative(Float a) { return a.sign() & ~a.isZero(); }
Term exceedsOne(Float a) { return ult(constantLike(a, 1).magnitude(), a.magnitude()); }

/// A result that is known in some cases. Later cases take precedence.
class Cases {
public:
  Cases(FloatLane& lane, const char* function, llvm::ArrayRef<Term> arguments)
      : lane(lane), result{lane[0], lane.op.graph().truth(false)}, known(result.isNaN) {
    std::string name = std::string(function) + ".f" + std::to_string(lane[0].format.kind);
    for (Term argument : arguments) name += "." + std::to_string(argument.width());
    result.value = lane[0].with(lane.op.graph().apply({name, lane[0].bits.width()}, arguments));
    // The cases say where the result is a NaN, so elsewhere it is none.
    result.value.bits = ite(result.value.isNaN(), number(result.value.bits, 0), result.value.bits);
  }

  Cases& when(Term condition, Float value) {
    result = {value.with(ite(condition, value.bits, result.value.bits)), ~condition & result.isNaN};
    known |= condition;
    return *this;
  }
  Cases& when(Term condition, double value) { return when(condition, constantLike(lane[0], value)); }

  Cases& nanWhen(Term condition) {
    result.isNaN |= condition;
    known |= condition;
    return *this;
  }

  Cases& neverNegative() {
    result.value = result.value.abs();
    return *this;
  }
  Cases& negatedIf(Term condition) {
    result.value = result.value.withSign(result.value.sign() ^ condition);
    return *this;
  }

  Number finish() const {
    lane.noteRewriteFlags(lane.op.graph().truth(false));
    lane.op.site.approximateIf(~known, "a math library function is uninterpreted");
    return result;
  }

private:
  FloatLane& lane;
  Number result;
  Term known;
};

Cases evenFunction(FloatLane& lane, const char* name) { return {lane, name, lane[0].abs().bits}; }

/// To be completed for positive operands, and then given to `finishOdd`.
Cases oddFunction(FloatLane& lane, const char* name) {
  return evenFunction(lane, name).when(lane[0].isZero(), 0);
}
Number finishOdd(FloatLane& lane, Cases cases) {
  return cases.negatedIf(lane[0].sign()).nanWhen(lane[0].isNaN()).finish();
}

Number sine(FloatLane& lane) {
  return finishOdd(lane, oddFunction(lane, "sin").nanWhen(lane[0].isInfinite()));
}

Number tangent(FloatLane& lane) {
  return finishOdd(lane, oddFunction(lane, "tan").nanWhen(lane[0].isInfinite()));
}

Number arcSine(FloatLane& lane) {
  return finishOdd(lane, oddFunction(lane, "asin").nanWhen(exceedsOne(lane[0])));
}

Number arcTangent(FloatLane& lane) { return finishOdd(lane, oddFunction(lane, "atan")); }

Number hyperbolicSine(FloatLane& lane) {
  return finishOdd(lane, oddFunction(lane, "sinh").when(lane[0].isInfinite(), infinity));
}

Number hyperbolicTangent(FloatLane& lane) {
  return finishOdd(lane, oddFunction(lane, "tanh").when(lane[0].isInfinite(), 1));
}

Number cosine(FloatLane& lane) {
  return evenFunction(lane, "cos").when(lane[0].isZero(), 1).nanWhen(~lane[0].isFinite()).finish();
}

Number hyperbolicCosine(FloatLane& lane) {
  const Float x = lane[0];
  Cases cases = evenFunction(lane, "cosh").neverNegative();
  return cases.when(x.isZero(), 1).when(x.isInfinite(), infinity).nanWhen(x.isNaN()).finish();
}

Number arcCosine(FloatLane& lane) {
  const Float x = lane[0];
  return Cases(lane, "acos", x.bits).when(isExactly(x, 1), 0).nanWhen(exceedsOne(x)).finish();
}

Number arcTangentOfRatio(FloatLane& lane) {
  const Float y = lane[0], x = lane.withOpenZeroSign(1);
  const Term sign = lane.withOpenZeroSign(0).sign();
  Cases cases(lane, "atan2", {y.abs().bits, x.bits});
  cases.when(~x.sign() & (y.isZero() | (y.isFinite() & x.isInfinite())), 0);
  return cases.negatedIf(sign).nanWhen(lane.anyOperandIsNaN()).finish();
}

Number exponential(FloatLane& lane, const char* name) {
  const Float x = lane[0];
  Cases cases(lane, name, x.bits);
  cases.neverNegative().when(x.isZero(), 1).when(isExactly(x, -infinity), 0).when(isExactly(x, infinity), x);
  return cases.nanWhen(x.isNaN()).finish();
}

Number logarithm(FloatLane& lane, const char* name) {
  const Float x = lane[0];
  Cases cases(lane, name, x.bits);
  cases.when(x.isZero(), -infinity).when(isExactly(x, 1), 0).when(isExactly(x, infinity), x);
  return cases.nanWhen(x.isNaN() | isNegative(x)).finish();
}

Number exponentialE(FloatLane& lane) { return exponential(lane, "exp"); }
Number exponential2(FloatLane& lane) { return exponential(lane, "exp2"); }
Number exponential10(FloatLane& lane) { return exponential(lane, "exp10"); }
Number logarithmE(FloatLane& lane) { return logarithm(lane, "log"); }
Number logarithm2(FloatLane& lane) { return logarithm(lane, "log2"); }
Number logarithm10(FloatLane& lane) { return logarithm(lane, "log10"); }

/// The result is 1 even for a NaN, though a signalling one may give a NaN.
Number finishPower(FloatLane& lane, Cases cases, Term isOne, Term signals) {
  if (!lane.flags.noNaNs()) signals = lane.op.anyIf(isOne & signals, ChoiceKind::Other, number(signals, 0));
  return cases.when(isOne, 1).nanWhen(isOne & signals).finish();
}

Term isInteger(Float a) { return eq(roundToIntegral(a, llvm::RoundingMode::TowardZero).bits, a.bits); }

Number power(FloatLane& lane) {
  const Float x = lane.withOpenZeroSign(0), y = lane[1];
  const Term isWhole = isInteger(y);
  const Term isOdd = isWhole & ~isInteger(productOf(y, constantLike(y, 0.5)).value);
  const Term isExtreme = x.isZero() | x.isInfinite() | y.isInfinite();
  Cases cases(lane, "pow", {x.abs().bits, y.bits});
  cases.neverNegative().when(isExtreme, 0).when(isExtreme & (exceedsOne(x) ^ y.sign()), infinity);
  cases.when(isExactly(x.abs(), 1) & y.isInfinite(), 1).negatedIf(x.sign() & isOdd);
  cases.nanWhen(lane.anyOperandIsNaN() | (isNegative(x) & x.isFinite() & ~isWhole));
  return finishPower(lane, cases, y.isZero() | isExactly(x, 1), x.isSignalling() | y.isSignalling());
}

/// Some sequence of multiplications, of which the shortest ones leave no freedom.
Number integerPower(FloatLane& lane) {
  const Float x = lane.withOpenZeroSign(0), size = x.abs();
  const Term n = lane.op[1], wide = sext(n, n.width() + 2);
  Cases cases(lane, "powi", {size.bits, n});
  cases.neverNegative().when(isExactly(size, 1), 1).when(eq(wide, 1), size);
  cases.when(eq(wide, 2), productOf(size, size).value);
  cases.when(eq(~wide, 0), quotientOf(constantLike(x, 1), size).value);
  cases.negatedIf(x.sign() & trunc(n, 1)).nanWhen(x.isNaN());
  return finishPower(lane, cases, eq(n, 0), x.isSignalling());
}

} // namespace

OperationFamily transcendentals() {
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::sin, lanewise<computed<sine>>},
      {Intrinsic::cos, lanewise<computed<cosine>>},
      {Intrinsic::sincos, lanewise<computed<sine>, computed<cosine>>},
      {Intrinsic::tan, lanewise<computed<tangent>>},
      {Intrinsic::asin, lanewise<computed<arcSine>>},
      {Intrinsic::acos, lanewise<computed<arcCosine>>},
      {Intrinsic::atan, lanewise<computed<arcTangent>>},
      {Intrinsic::atan2, lanewise<computed<arcTangentOfRatio>>},
      {Intrinsic::sinh, lanewise<computed<hyperbolicSine>>},
      {Intrinsic::cosh, lanewise<computed<hyperbolicCosine>>},
      {Intrinsic::tanh, lanewise<computed<hyperbolicTangent>>},
      {Intrinsic::exp, lanewise<computed<exponentialE>>},
      {Intrinsic::exp2, lanewise<computed<exponential2>>},
      {Intrinsic::exp10, lanewise<computed<exponential10>>},
      {Intrinsic::log, lanewise<computed<logarithmE>>},
      {Intrinsic::log2, lanewise<computed<logarithm2>>},
      {Intrinsic::log10, lanewise<computed<logarithm10>>},
      {Intrinsic::pow, lanewise<computed<power>>},
      {Intrinsic::powi, lanewise<computed<integerPower>>},
  };
  return {"Transcendental functions (exact in special cases, otherwise uninterpreted)", {}, intrinsics};
}

} // namespace verifold
