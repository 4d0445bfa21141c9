// Identities at full width that no circuit proves in any useful time.

#include "tests/solver/term_generator.h"

#include <gtest/gtest.h>

namespace verifold {
namespace {

class Algebra : public testing::Test {
protected:
  void expectValid(Term claim) { EXPECT_EQ(decider.satisfy(~claim, later()).status, Answer::Unsat); }
  static Term nuw(Term a, Term b) { return ~relation(Op::UMulOverflow, a, b); }
  static Term nsw(Term a, Term b) { return ~relation(Op::SMulOverflow, a, b); }
  static Term udiv(Term a, Term b) { return binary(Op::UDiv, a, b); }
  static Term sdiv(Term a, Term b) { return binary(Op::SDiv, a, b); }
  static Term urem(Term a, Term b) { return binary(Op::URem, a, b); }
  static Term shl(Term a, Term b) { return binary(Op::Shl, a, b); }
  static Term lshr(Term a, Term b) { return binary(Op::LShr, a, b); }
  Term k(uint64_t value) { return graph.constant(64, value); }

  Solver solver;
  Graph graph;
  Decider decider{solver, graph, {}};
  Term x = graph.fresh("x", 64), y = graph.fresh("y", 64), z = graph.fresh("z", 64);
  Term least = k(uint64_t(1) << 63);
  Float f{x, {FloatFormat::Double}}, g{y, {FloatFormat::Double}};
};

TEST_F(Algebra, FactorCancels) {
  expectValid(implies(ne(z, 0) & nuw(x, z) & nuw(y, z) & eq(x * z, y * z), eq(x, y)));
}
TEST_F(Algebra, SignedFactorCancels) {
  expectValid(implies(ne(z, 0) & nsw(x, z) & nsw(y, z) & eq(x * z, y * z), eq(x, y)));
}
TEST_F(Algebra, QuotientUndoesProduct) { expectValid(implies(ne(y, 0) & nuw(x, y), eq(udiv(x * y, y), x))); }
TEST_F(Algebra, SignedQuotientUndoesProduct) {
  expectValid(implies(ne(y, 0) & nsw(x, y), eq(sdiv(x * y, y), x)));
}
TEST_F(Algebra, NegationsCancel) {
  expectValid(implies(ne(x, least) & ne(y, least) & nsw(-x, -y), nsw(x, y)));
}
TEST_F(Algebra, OverflowByDivision) {
  expectValid(implies(ne(x, 0), eq(ult(udiv(~k(0), x), y), ~nuw(x, y))));
}
TEST_F(Algebra, OverflowByDividingBack) {
  expectValid(implies(ne(x, 0), eq(eq(udiv(x * y, x), y), nuw(x, y))));
}
TEST_F(Algebra, OverflowByWidening) {
  expectValid(eq(eq(topBits(zext(x, 128) * zext(y, 128), 64), 0), nuw(x, y)));
}
TEST_F(Algebra, QuotientByShiftedOne) {
  expectValid(implies(ult(y, k(64)), eq(udiv(x, shl(k(1), y)), lshr(x, y))));
}
TEST_F(Algebra, RemainderOfRemainder) { expectValid(eq(urem(urem(x, k(1001 * 77)), k(77)), urem(x, k(77)))); }
TEST_F(Algebra, DigitsRecombine) {
  expectValid(eq(urem(x, k(299)) + urem(udiv(x, k(299)), k(64)) * k(299), urem(x, k(19136))));
}
TEST_F(Algebra, CommonShiftCancels) {
  if (Solver::version().starts_with("Z3 4.8.")) GTEST_SKIP() << "this Z3 is too weak on products of three";
  expectValid(implies(ult(z, k(64)) & ne(y, 0) & eq(lshr(shl(x, z), z), x) & eq(lshr(shl(y, z), z), y),
                      eq(udiv(shl(x, z), shl(y, z)), udiv(x, y))));
}
TEST_F(Algebra, ShiftMovesAcrossAMask) { expectValid(eq(eq(shl(x, z) & y, 0), eq(x & lshr(y, z), 0))); }
TEST_F(Algebra, ShiftLeavesASum) {
  const Term moved = shl(x, z),
             fits = ult(z, k(64)) & eq(lshr(moved, z), x) & ~unsignedAddOverflows(moved, y);
  expectValid(implies(fits, eq(lshr(moved + y, z), x + lshr(y, z))));
}
TEST_F(Algebra, ShiftsAdd) {
  expectValid(implies(ult(y, k(64)) & ult(z, k(64)), eq(lshr(lshr(x, y), z), lshr(x, y + z))));
}
TEST_F(Algebra, ProductOfHalves) {
  const auto low = [](Term a) { return zext(trunc(a, 32), 64); };
  const Term crossed = topBits(x, 32) * trunc(y, 32) + trunc(x, 32) * topBits(y, 32);
  expectValid(eq(shiftLeft(zext(crossed, 64), 32) + low(x) * low(y), x * y));
}
TEST_F(Algebra, ConvertedIntegersAdd) {
  const auto converted = [&](Term a) { return floatFromSigned(a, f.format); };
  const Term a = sext(trunc(x, 40), 64), b = zext(trunc(y, 50), 64);
  expectValid(eq(floatOp(Op::FAdd, {converted(a), converted(b)}).bits, converted(a + b).bits));
}
TEST_F(Algebra, ProductOfMinAndMax) { expectValid(eq(ite(slt(x, y), x, y) * ite(slt(y, x), x, y), x * y)); }
TEST_F(Algebra, SquareOfAbsolute) {
  const Term size = ite(signBit(x), -x, x);
  expectValid(eq(size * size, x * x));
}
TEST_F(Algebra, FloatNegationsCancel) {
  expectValid(eq(floatOp(Op::FMul, {f.negated(), g.negated()}).bits, floatOp(Op::FMul, {g, f}).bits));
}
TEST_F(Algebra, FloatDifferenceNegates) {
  const Float forth = floatOp(Op::FAdd, {f, g.negated()}), back = floatOp(Op::FAdd, {g, f.negated()});
  expectValid(forth.isNaN() | forth.isZero() | eq(forth.bits, back.negated().bits));
}
TEST_F(Algebra, FloatQuotientNarrows) {
  const Float a{trunc(x, 32), {FloatFormat::Single}}, b{trunc(y, 32), a.format};
  const Float wide = floatOp(Op::FDiv, {convertFloat(a, f.format), convertFloat(b, f.format)});
  expectValid(eq(convertFloat(wide, a.format).bits, floatOp(Op::FDiv, {a, b}).bits));
}

} // namespace
} // namespace verifold
