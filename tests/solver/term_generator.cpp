#include "tests/solver/term_generator.h"

namespace verifold {

using llvm::APInt;

APInt TermGenerator::value(unsigned width) {
  APInt bit = APInt::getOneBitSet(width, below(width));
  switch (below(9)) {
  case 0: return {width, 0};
  case 1: return APInt::getAllOnes(width);
  case 2: return APInt::getSignedMinValue(width) + below(3) - 1;
  case 3: return bit;
  case 4: return bit - 1;
  case 5: return -bit;
  case 6: return APInt(width, 0) + below(width + 2);
  default: return APInt(width, {random(), random(), random()});
  }
}

APInt TermGenerator::floatValue(FloatFormat format) {
  const unsigned bits = format.exponentBits();
  const APInt exponent =
      below(2) ? value(bits) : APInt(bits, format.bias()) + (below(2) ? below(4) : below(format.width())) - 1;
  const APInt fraction = below(3) ? value(format.fractionBits()) : APInt(format.fractionBits(), 0);
  return APInt(1, below(3) == 0).concat(exponent).concat(fraction);
}

Term TermGenerator::leaf(unsigned width) {
  if (below(width == 1 ? 12 : 3) == 0) return graph.constant(value(width));
  return graph.apply({char('a' + below(3)) + std::to_string(width), width});
}

Term TermGenerator::term(unsigned width, unsigned depth) {
  if (const Terms& known = made[width]; !known.empty() && below(5) == 0) return known[below(known.size())];
  if (depth == 0 || below(6) == 0) return leaf(width);
  const Term result = operation(width, depth - 1);
  made[width].push_back(result);
  return result;
}

Term TermGenerator::comparison(unsigned depth) {
  constexpr Op ops[] = {Op::Equal, Op::Equal, Op::Equal,        Op::ULess,
                        Op::ULess, Op::SLess, Op::UMulOverflow, Op::SMulOverflow};
  const unsigned width = options.floats && below(2) ? 16
                         : below(8)                 ? options.width
                                                    : 1 + below(options.width);
  const Term a = term(width, depth), b = below(3) ? term(width, depth) : graph.constant(value(width));
  return relation(ops[below(std::size(ops))], a, b);
}

Term TermGenerator::floating(unsigned depth) {
  const FloatFormat half{FloatFormat::Half};
  const auto operand = [&] {
    return Float{below(3) ? term(16, depth) : graph.constant(floatValue(half)), half};
  };
  const Float a = operand();
  switch (below(12)) {
  case 0: return a.negated().bits;
  case 1: return a.abs().bits;
  case 2: return floatFromSigned(term(options.width, depth), half).bits;
  case 3: return convertFloat(convertFloat(a, {FloatFormat::Single}), half).bits;
  case 4: return floatOp(Op::FRound, a, llvm::RoundingMode(below(5))).bits;
  case 5: return floatOp(Op::FFma, {a, operand(), operand()}).bits;
  case 6: return floatOp(Op::FSqrt, a).bits;
  case 7: return floatOp(Op::FDiv, {a, operand()}).bits;
  default: return floatOp(below(2) ? Op::FAdd : Op::FMul, {a, operand()}).bits;
  }
}

Term TermGenerator::operation(unsigned width, unsigned depth) {
  if (width == 1 && below(2)) return comparison(depth);
  if (width == 16 && options.floats && below(8)) return floating(depth);
  if (options.functions && below(6) == 0)
    return graph.apply({"f" + std::to_string(width), width}, term(options.width, depth));
  const unsigned narrow = width == 1 ? 1 : 1 + below(width - 1);
  const Term a = term(width, depth);
  switch (below(width == 1 && below(4) ? 7 : 20)) {
  case 0: return ~a;
  case 1:
  case 2: return a & term(width, depth);
  case 3:
  case 4: return a | term(width, depth);
  case 5: return a ^ term(width, depth);
  case 6:
  case 7: {
    const Term condition = formula(depth);
    return ite(condition, a, term(width, depth));
  }
  case 8:
  case 9: return a + term(width, depth);
  case 10: return a - term(width, depth);
  case 11: return a * term(width, depth);
  case 12: return binary(Op(unsigned(Op::UDiv) + below(4)), a, term(width, depth));
  case 13: return binary(Op(unsigned(Op::Shl) + below(3)), a, term(width, depth));
  case 14: {
    const Op op = Op(unsigned(Op::Mul) + below(8));
    if (below(3)) return binary(op, a, graph.constant(value(width)));
    const Term once = binary(op, a, number(a, below(8)));
    return binary(op, once, number(a, below(8)));
  }
  case 15: return zext(below(2) ? trunc(a, narrow) : term(narrow, depth), width);
  case 16: return sext(below(2) ? trunc(a, narrow) : term(narrow, depth), width);
  case 17: return narrow == width ? a : concat({topBits(a, width - narrow), term(narrow, depth)});
  default: {
    const unsigned whole = width < options.width ? options.width : width + 1 + below(3);
    const unsigned low = below(2) ? 0 : below(whole - width + 1);
    return extract(term(whole, depth), low, width);
  }
  }
}

} // namespace verifold
