// The rule that runs is the rule that is proved: random terms drive the real rewriter, and what each rule did
// is checked in a graph that does not rewrite.

#include "encoder/terms/rules.h"
#include "encoder/terms/sum.h"
#include "encoder/terms/traversal.h"
#include "proofs/solver/shapes.h"
#include "tests/solver/term_generator.h"

#include <gtest/gtest.h>

#include <unordered_set>

namespace verifold {
namespace {

class RuleChecker {
public:
  /// Tries a step on concrete inputs, and with `prove` also gives it to Z3.
  bool isSound(Term before, Term after, bool prove) {
    Graph plain({.rewrite = false});
    Substitution copy(plain);
    const Term differ = ne(copy(before), copy(after));
    if (!seen.insert(shapeOf(differ)).second) return true;
    if (Decider(solver, plain, {}).sample(differ, 2).status == Answer::Sat) return false;
    if (!prove) return true;
    ++proofs;
    return Decider(solver, plain, {.onlyZ3 = true}).satisfy(differ, later()).status == Answer::Unsat;
  }

  unsigned proofs = 0;

private:
  Solver solver;
  std::unordered_set<std::string> seen;
};

/// Whether Z3 proves the step quickly: its circuits are narrow, and it has at most two float operators.
bool isSmall(Term before, Term after) {
  unsigned weight = 0;
  for (Term term : postOrder({before, after})) {
    const bool isCircuit = (term.op() >= Op::Mul && term.op() <= Op::SRem) || term.is(Op::UMulOverflow) ||
                           term.is(Op::SMulOverflow) || term.is(Op::Add);
    weight += isFloatOp(term.op()) ? 8 : isCircuit && term[0].width() > 6 ? 100 : 0;
  }
  return weight <= 16;
}

TEST(Rules, EachFiresAndKeepsTheValue) {
  constexpr unsigned proofsPerRule = 200, proofsPerFloatRule = 6;
  RuleChecker checker;
  std::map<std::string_view, unsigned> proofs;
  for (unsigned seed = 0; seed < 24000 && !HasFailure(); ++seed) {
    Graph graph({.onRewrite = [&](const Rule& rule, Term before, Term after) {
      ASSERT_EQ(before.width(), after.width()) << rule.name;
      const bool hasFloats = llvm::any_of(postOrder(before), [](Term term) { return isFloatOp(term.op()); });
      const bool prove = proofs[rule.name] < (hasFloats ? proofsPerFloatRule : proofsPerRule);
      const unsigned earlier = checker.proofs;
      EXPECT_TRUE(checker.isSound(before, after, prove && isSmall(before, after)))
          << rule.name << ", seed " << seed << ": " << print(before) << " => " << print(after);
      proofs[rule.name] += checker.proofs - earlier;
    }});
    constexpr unsigned widths[] = {2, 3, 4, 4, 5, 6, 8, 64, 70};
    TermGenerator generator(graph, seed,
                            {.width = widths[seed % std::size(widths)], .floats = seed % 8 == 7});
    for (unsigned count = 0; count < 3; ++count) generator.formula(2 + (seed % 4));
  }
  for (const Rule* rule : allRules()) EXPECT_GT(proofs[rule->name], 0U) << rule->name << " was never proved";
}

// Random terms are almost never equal polynomials, so their expansion is checked by itself.
TEST(Rules, ExpandingKeepsASum) {
  RuleChecker checker;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    Graph graph;
    const unsigned width = 4 + (seed % 3);
    TermGenerator generator(graph, seed, {.width = width});
    const Term a = generator.term(width, 2), b = generator.term(width, 1);
    const unsigned cut = 1 + (seed / 3 % (width - 1));
    const Term narrow = trunc(a, cut) * topBits(b, cut) + generator.term(cut, 1);
    const Term term =
        a * b + shiftLeft(zext(narrow, width), seed / 16 % width) + zext(trunc(b, cut), width) * a;
    Sum sum(term);
    sum.expandProducts();
    sum.expandSlices();
    ASSERT_TRUE(checker.isSound(term, sum.toTerm(), seed < 60 && width == 4)) << "seed " << seed;
  }
}

TEST(Rules, ARuleThatIsWrongOnOneInputIsCaught) {
  Graph graph;
  const Term a = graph.apply({"a", 32});
  const Term square = a * a;
  const Term almostSquare = ite(eq(a ^ binary(Op::LShr, a, number(a, 7)), 0x5eed1234), ~square, square);
  EXPECT_TRUE(RuleChecker().isSound(square, almostSquare, /*prove=*/false));
  EXPECT_FALSE(RuleChecker().isSound(square, almostSquare, /*prove=*/true));
}

TEST(Rules, ARuleThatForgetsDivisionByZeroIsCaught) {
  const Rule broken{
      "divide-by-itself", {Op::UDiv}, [](Term t) { return t[0] == t[1] ? number(t, 1) : Term(); }};
  Graph graph({.rewrite = false});
  const Term a = graph.apply({"a", 4}), quotient = binary(Op::UDiv, a, a);
  EXPECT_FALSE(RuleChecker().isSound(quotient, broken.apply(quotient), /*prove=*/true));
}

TEST(KnownBits, HoldOnEveryInputTried) {
  unsigned withKnownBits = 0;
  Solver solver;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    Graph graph, plain({.rewrite = false});
    const unsigned width = 2 + (seed % 7);
    Substitution copy(plain);
    Terms broken;
    for (Term term : postOrder(TermGenerator(graph, seed, {.width = width}).term(width, 4))) {
      if (term.isConstant() || term.known().isUnknown()) continue;
      ++withKnownBits;
      const Term mask = plain.constant(term.known().Zero | term.known().One);
      broken.push_back(ne(copy(term) & mask, plain.constant(term.known().One)));
    }
    ASSERT_NE(Decider(solver, plain, {}).sample(anyOf(plain, broken), 8).status, Answer::Sat)
        << "seed " << seed;
  }
  EXPECT_GT(withKnownBits, 1000U);
}

} // namespace
} // namespace verifold
