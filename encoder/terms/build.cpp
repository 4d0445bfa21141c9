#include "encoder/terms/build.h"

#include <llvm/ADT/DenseSet.h>

namespace verifold {

Term concat(llvm::ArrayRef<Term> parts) {
  if (parts.size() == 1) return parts[0];
  unsigned width = 0;
  for (Term part : parts) width += part.width();
  return parts[0].graph().make(Op::Concat, width, parts);
}

Term zext(Term a, unsigned width) {
  return width <= a.width() ? trunc(a, width) : concat({a.graph().zero(width - a.width()), a});
}

Term sext(Term a, unsigned width) {
  return width <= a.width() ? trunc(a, width) : a.graph().make(Op::SignExtend, width, a);
}

Term shiftLeft(Term a, unsigned amount) {
  if (amount >= a.width()) return number(a, 0);
  return amount == 0 ? a : a * a.graph().constant(llvm::APInt::getOneBitSet(a.width(), amount));
}

Term allOf(Graph& graph, llvm::ArrayRef<Term> conditions) {
  if (conditions.size() <= 1) return conditions.empty() ? graph.truth(true) : conditions[0];
  return graph.make(Op::And, 1, conditions);
}

Term anyOf(Graph& graph, llvm::ArrayRef<Term> conditions) {
  Terms negated;
  for (Term condition : conditions) negated.push_back(~condition);
  return ~allOf(graph, negated);
}

Terms conjuncts(Term condition) {
  Terms parts, pending{condition};
  llvm::SmallDenseSet<Term, 16> seen;
  while (!pending.empty()) {
    const Term next = pending.pop_back_val();
    if (next.isOnes() || !seen.insert(next).second) continue;
    if (next.is(Op::And))
      pending.append(next.args().rbegin(), next.args().rend());
    else
      parts.push_back(next);
  }
  return parts;
}

// Each is symmetric in its operands, so a commuted instruction gives the same term.

Term unsignedAddOverflows(Term a, Term b) {
  if (b < a) std::swap(a, b);
  return ult(~a, b);
}

Term signedAddOverflows(Term a, Term b) {
  if (b < a) std::swap(a, b);
  if (a.isConstant()) {
    const Term least = a.graph().constant(llvm::APInt::getSignedMinValue(a.width()));
    return a.value().isNegative() ? slt(b, least - a) : slt(~least - a, b);
  }
  const Term sign = signBit(a + b);
  return (signBit(a) ^ sign) & (signBit(b) ^ sign);
}

Term signedSubOverflows(Term a, Term b) {
  if (b.isConstant() && !b.value().isMinSignedValue()) return signedAddOverflows(a, -b);
  if (a.isZero()) return eq(b, a.graph().constant(llvm::APInt::getSignedMinValue(a.width())));
  return (signBit(a) ^ signBit(b)) & (signBit(a) ^ signBit(a - b));
}

} // namespace verifold
