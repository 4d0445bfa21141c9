// The shortcuts against plain Z3, and what each is there for.

#include "encoder/terms/traversal.h"
#include "tests/solver/term_generator.h"

#include <gtest/gtest.h>

namespace verifold {
namespace {

class Deciding : public testing::Test {
protected:
  Term variable(const std::string& name, unsigned width) { return graph.apply({name, width}); }
  Answer::Status status(Term formula) { return decider.satisfy(formula, later()).status; }

  Solver solver;
  Graph graph;
  Decider decider{solver, graph, {}};
};

TEST_F(Deciding, AgreesWithPlainZ3OnRandomFormulas) {
  std::map<Answer::Status, unsigned> counts;
  for (unsigned seed = 0; seed < 1200; ++seed) {
    Graph plain({.rewrite = false});
    TermGenerator generator(plain, seed, {.width = 3 + (seed % 8), .functions = seed % 3 == 0});
    Term formula = plain.truth(true);
    for (unsigned count = 0; count < 2 + (seed % 5); ++count) formula &= generator.formula(3);
    const Answer expected = Decider(solver, plain, {.onlyZ3 = true}).satisfy(formula, later());
    const Answer answer = decider.satisfy(Substitution(graph)(formula), later());
    ASSERT_EQ(answer.status, expected.status) << "seed " << seed << ": " << print(formula);
    ASSERT_TRUE(answer.status != Answer::Sat || Valuation(answer.model).holds(formula)) << "seed " << seed;
    ++counts[answer.status];
  }
  EXPECT_GT(counts[Answer::Sat], 200U);
  EXPECT_GT(counts[Answer::Unsat], 200U);
  EXPECT_EQ(counts[Answer::Unknown], 0U);
}

// Planting a solution that samples cannot find makes the ladder climb, and any Unsat is a fault.
TEST_F(Deciding, FindsPlantedSolutionsOfLargeConjunctions) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    TermGenerator generator(graph, seed, {.width = 12, .functions = true});
    Terms terms, conditions;
    while (terms.size() < 30) terms.push_back(generator.term(12, 3));
    Model planted;
    Valuation valueOf(planted);
    for (Term term : postOrder(terms))
      if (term.is(Op::Apply) && !planted.entries(term.symbol().name).contains(valueOf.argumentsOf(term)))
        planted.set(term.symbol().name, valueOf.argumentsOf(term), generator.value(term.width()));
    for (Term term : terms) conditions.push_back(ult(term - graph.constant(valueOf(term)), number(term, 3)));
    ASSERT_EQ(status(allOf(graph, conditions)), Answer::Sat) << "seed " << seed;
  }
  EXPECT_GE(decider.highestMethod(), Method::Abstraction);
}

TEST_F(Deciding, RestoresEliminatedVariables) {
  const Term x = variable("x", 64), y = variable("y", 64), z = variable("z", 64);
  const Answer answer = decider.satisfy(eq(x, y * z) & eq(y, 0x12345) & eq(topBits(z, 60), 0x777), later());
  ASSERT_EQ(answer.status, Answer::Sat);
  Valuation valueOf(answer.model);
  EXPECT_EQ(valueOf(x), valueOf(z) * 0x12345);
  EXPECT_EQ(valueOf(z).lshr(4), 0x777U);
  EXPECT_LE(decider.highestMethod(), Method::Concrete);
}

TEST_F(Deciding, DistributesAnExtensionOnlyWhereNothingWraps) {
  const Term a = variable("a", 32), b = variable("b", 32), one = number(a, 1);
  std::vector<std::pair<Term, Term>> cases; // That the sides differ, and that the narrow one wraps.
  const auto add = [&](auto extend, auto combine, Term other, Term wraps) {
    cases.emplace_back(ne(extend(combine(a, other), 64), combine(extend(a, 64), extend(other, 64))), wraps);
  };
  for (Term other : {b, one, -one}) {
    add(sext, std::plus(), other, signedAddOverflows(a, other));
    add(sext, std::minus(), other, signedSubOverflows(a, other));
  }
  add(zext, std::plus(), b, unsignedAddOverflows(a, b));
  add(zext, std::minus(), b, ult(a, b));
  add(sext, std::multiplies(), b, relation(Op::SMulOverflow, a, b));
  add(zext, std::multiplies(), b, relation(Op::UMulOverflow, a, b));
  for (const auto& [differs, wraps] : cases)
    EXPECT_EQ(status(differs & ~wraps), Answer::Unsat) << print(differs);
  EXPECT_EQ(decider.highestMethod(), Method::SameTerms);
  for (const auto& [differs, wraps] : cases)
    for (const auto& [unused, other] : cases) {
      const bool isPossible = decider.sample(differs & ~other, 16).status == Answer::Sat;
      EXPECT_TRUE(!isPossible || status(differs & ~other) == Answer::Sat) << print(differs & ~other);
    }
}

TEST_F(Deciding, FreesNoiseOnlyIfItsFlagDoesNothingElse) {
  const Term flag = variable("flag", 1), a = variable("a", 32), noise = variable("noise", 32);
  const Term pick = ite(flag, a ^ noise, a);
  EXPECT_EQ(status(eq(pick * pick, 49) & eq(a, 9)), Answer::Sat);
  EXPECT_EQ(status(ne(pick, a) & ~flag), Answer::Unsat);
  EXPECT_EQ(status(eq(pick, a) & ~flag), Answer::Sat);
  EXPECT_EQ(status(eq(pick, a) & ne(noise, 0)), Answer::Sat);
  EXPECT_EQ(status(ne(pick, a ^ noise)), Answer::Sat);
}

TEST_F(Deciding, SplitsOnASelectWithoutZ3) {
  const Term c = variable("c", 1), a = variable("a", 64), b = variable("b", 64);
  EXPECT_EQ(status(ne(ite(c, a, b) - zext(c, 64), ite(c, a - number(a, 1), b))), Answer::Unsat);
  EXPECT_EQ(decider.highestMethod(), Method::SameTerms);
}

TEST_F(Deciding, DoesNotMistakeAShapeWithOtherSharing) {
  const Term a = variable("a", 8), b = variable("b", 8), c = variable("c", 8);
  const auto f = [&](const char* name, Term arg) { return graph.apply({name, 8}, arg); };
  const Term same = ule(a, b) & ule(b, a);
  EXPECT_EQ(status(same & ult(f("f", a), f("f", b))), Answer::Unsat);
  EXPECT_EQ(status(same & ult(f("f", a), f("g", b))), Answer::Sat);
  EXPECT_EQ(status(same & ult(f("f", a), f("f", c))), Answer::Sat);
}

TEST_F(Deciding, SamplesAllTypicalSymbolsTogetherAndPointersInMemory) {
  Terms conditions;
  for (unsigned index = 0; index < 500; ++index)
    conditions.push_back(eq(
        graph.apply({"t" + std::to_string(index), 8, Symbol::Role::Input, Symbol::Spread::Typical, 7}), 7));
  Term pointer = graph.apply({"p", 64, Symbol::Role::Input, Symbol::Spread::Address});
  for (unsigned hop = 0; hop < 8; ++hop) {
    conditions.push_back(ne(pointer, 0) & eq(trunc(pointer, 4), 0) & eq(topBits(pointer, 50), 0));
    Terms bytes;
    for (unsigned offset = 8; offset-- > 0;)
      bytes.push_back(
          graph.apply({"m", 8, Symbol::Role::Input, Symbol::Spread::MemoryByte}, pointer + offset));
    pointer = concat(bytes);
  }
  EXPECT_EQ(decider.sample(allOf(graph, conditions), 1).status, Answer::Sat);
}

TEST_F(Deciding, AlternatesQuantifiers) {
  const Term x = variable("x", 4), y = variable("y", 4), z = variable("z", 4);
  const Answer answer = decider.satisfyQuantified(ule(y, x), {Terms{y}}, later());
  ASSERT_EQ(answer.status, Answer::Sat);
  EXPECT_TRUE(Valuation(answer.model)(x).isAllOnes());
  EXPECT_EQ(decider.satisfyQuantified(ult(y, x), {Terms{y}}, later()).status, Answer::Unsat);
  EXPECT_EQ(decider.satisfyQuantified(eq(y ^ z, x), {Terms{y}, Terms{z}}, later()).status, Answer::Sat);
  EXPECT_EQ(decider.satisfyQuantified(eq(y ^ z, x), {Terms{}, Terms{z}, Terms{y}}, later()).status,
            Answer::Unsat);
  EXPECT_EQ(decider.highestMethod(), Method::Quantifiers);
}

TEST_F(Deciding, GivesUpAtTheDeadline) {
  const Term a = zext(variable("a", 64), 128), b = zext(variable("b", 64), 128);
  const llvm::APInt semiprime = llvm::APInt(128, 0xc96c5795d7870f4dULL) * 0xd1b54a32d192ed7fULL;
  const Term factors = eq(a * b, graph.constant(semiprime));
  EXPECT_EQ(decider.satisfy(factors, Clock::now()).status, Answer::Unknown);
  EXPECT_EQ(decider.satisfy(factors, Clock::now() + std::chrono::milliseconds(100)).status, Answer::Unknown);
}

TEST_F(Deciding, FingerprintsMatchEqualTermsOnly) {
  const Term a = variable("a", 32), b = variable("b", 32);
  const auto f = [&](Term arg) { return graph.apply({"f", 32}, arg); };
  Fingerprints fingerprint;
  const uint64_t ofSum = fingerprint(f(a + b));
  EXPECT_NE(ofSum, fingerprint(f(a | b)));
  EXPECT_EQ(ofSum, fingerprint(f((a | b) + (a & b))));
}

} // namespace
} // namespace verifold
