#pragma once

// Integer arithmetic that several families of operations share.

#include "encoder/terms/build.h"

namespace verifold {

enum Signedness : bool { Unsigned, Signed };

inline Term leastOf(Graph& graph, unsigned width, Signedness sign) {
  return sign ? graph.constant(llvm::APInt::getSignedMinValue(width)) : graph.zero(width);
}
inline Term greatestOf(Graph& graph, unsigned width, Signedness sign) { return ~leastOf(graph, width, sign); }

inline Term extend(Term a, unsigned width, Signedness sign) { return sign ? sext(a, width) : zext(a, width); }
inline Term isLess(Term a, Term b, Signedness sign) { return sign ? slt(a, b) : ult(a, b); }
inline Term negateIf(Term condition, Term a) { return ite(condition, -a, a); }

inline Term shiftRight(Term a, Term amount, Signedness sign) {
  return binary(sign ? Op::AShr : Op::LShr, a, amount);
}
inline Term isOversizedShift(Term amount) { return ~ult(amount, number(amount, amount.width())); }

inline Term fitsIn(Term a, unsigned width, Signedness sign) {
  if (width >= a.width()) return a.graph().truth(true);
  return sign ? eq(sext(trunc(a, width), a.width()), a) : eq(topBits(a, a.width() - width), 0);
}

/// The nearest value of a narrower type.
inline Term saturate(Term a, unsigned width, Signedness sign) {
  const Term greatest = greatestOf(a.graph(), width, sign);
  return ite(fitsIn(a, width, sign), trunc(a, width), sign ? ite(signBit(a), ~greatest, greatest) : greatest);
}

/// `op` is Add, Mul or Shl.
inline Term overflows(Op op, Term a, Term b, Signedness sign) {
  if (op == Op::Add) return sign ? signedAddOverflows(a, b) : unsignedAddOverflows(a, b);
  if (op == Op::Mul) return relation(sign ? Op::SMulOverflow : Op::UMulOverflow, a, b);
  return ne(shiftRight(binary(Op::Shl, a, b), b, sign), a);
}

inline Term subtractionOverflows(Term a, Term b, Signedness sign) {
  return sign ? signedSubOverflows(a, b) : ult(a, b);
}

inline Term saturatingAdd(Term a, Term b, Signedness sign) {
  const Term greatest = greatestOf(a.graph(), a.width(), sign);
  return ite(overflows(Op::Add, a, b, sign), sign ? ite(signBit(a), ~greatest, greatest) : greatest, a + b);
}

inline Term saturatingSubtract(Term a, Term b, Signedness sign) {
  const Term least = leastOf(a.graph(), a.width(), sign);
  return ite(subtractionOverflows(a, b, sign), sign ? ite(signBit(b), ~least, least) : least, a - b);
}

} // namespace verifold
