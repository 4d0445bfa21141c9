#pragma once

// Shorthand for making terms. Arithmetic wraps, and ~, & and | serve truth values too.

#include "encoder/terms/graph.h"

namespace verifold {

inline Term binary(Op op, Term a, Term b) { return a.graph().make(op, a.width(), {a, b}); }
inline Term relation(Op op, Term a, Term b) { return a.graph().make(op, 1, {a, b}); }
/// A constant as wide as `like`.
inline Term number(Term like, uint64_t value) { return like.graph().constant(like.width(), value); }

inline Term operator~(Term a) { return a.graph().make(Op::Not, a.width(), a); }
inline Term operator&(Term a, Term b) { return binary(Op::And, a, b); }
inline Term operator|(Term a, Term b) { return ~(~a & ~b); }
inline Term operator^(Term a, Term b) { return binary(Op::Xor, a, b); }
inline Term operator+(Term a, Term b) { return binary(Op::Add, a, b); }
inline Term operator+(Term a, uint64_t b) { return b == 0 ? a : a + number(a, b); }
inline Term operator*(Term a, Term b) { return binary(Op::Mul, a, b); }
inline Term operator-(Term a) { return a.graph().ones(a.width()) * a; }
inline Term operator-(Term a, Term b) { return a + -b; }
inline Term& operator&=(Term& a, Term b) { return a = a & b; }
inline Term& operator|=(Term& a, Term b) { return a = a | b; }

inline Term eq(Term a, Term b) { return a == b ? a.graph().truth(true) : relation(Op::Equal, a, b); }
inline Term eq(Term a, uint64_t b) { return eq(a, number(a, b)); }
inline Term ne(Term a, Term b) { return ~eq(a, b); }
inline Term ne(Term a, uint64_t b) { return ~eq(a, b); }
inline Term ult(Term a, Term b) { return relation(Op::ULess, a, b); }
inline Term ule(Term a, Term b) { return ~ult(b, a); }
inline Term slt(Term a, Term b) { return relation(Op::SLess, a, b); }
inline Term sle(Term a, Term b) { return ~slt(b, a); }
inline Term implies(Term a, Term b) { return ~(a & ~b); }
inline Term ite(Term condition, Term a, Term b) {
  return a == b ? a : a.graph().make(Op::Ite, a.width(), {condition, a, b});
}

inline Term extract(Term a, unsigned low, unsigned width) {
  return width == a.width() ? a : a.graph().make(Op::Extract, width, a, low);
}
inline Term trunc(Term a, unsigned width) { return extract(a, 0, width); }
inline Term topBits(Term a, unsigned width) { return extract(a, a.width() - width, width); }
inline Term signBit(Term a) { return topBits(a, 1); }

/// The most significant part comes first.
Term concat(llvm::ArrayRef<Term> parts);
/// These two also truncate, when `width` is the narrower.
Term zext(Term a, unsigned width);
Term sext(Term a, unsigned width);
Term shiftLeft(Term a, unsigned amount);

Term allOf(Graph& graph, llvm::ArrayRef<Term> conditions);
Term anyOf(Graph& graph, llvm::ArrayRef<Term> conditions);
/// The parts of a conjunction, at any depth.
Terms conjuncts(Term condition);

Term unsignedAddOverflows(Term a, Term b);
Term signedAddOverflows(Term a, Term b);
Term signedSubOverflows(Term a, Term b);

} // namespace verifold
