// Each technique that can answer Unsat, alone, against enumeration or plain Z3.

#include "proofs/solver/abstraction.h"
#include "proofs/solver/diagrams.h"
#include "proofs/solver/enumeration.h"
#include "proofs/solver/float_circuits.h"
#include "proofs/solver/lifting.h"
#include "proofs/solver/narrowing.h"
#include "proofs/solver/sampler.h"
#include "proofs/solver/sat.h"
#include "proofs/solver/z3_backend.h"
#include "tests/solver/term_generator.h"

#include <gtest/gtest.h>

namespace verifold {
namespace {

/// A formula that is true only at one random input, where it gives a random term its value there.
Term pinned(TermGenerator& generator, Term term, bool truthfully) {
  Graph& graph = term.graph();
  Model model;
  Terms conditions;
  for (Term variable : applicationsIn(term)) {
    const llvm::APInt value = generator.value(variable.width());
    model.set(variable.symbol().name, {}, value);
    conditions.push_back(eq(variable, graph.constant(value)));
  }
  const Term agrees = eq(term, graph.constant(Valuation(model)(term)));
  return allOf(graph, conditions) & (truthfully ? agrees : ~agrees);
}

TEST(Lifting, ReachesRareValuesAtTheEndOfALongChain) {
  for (const unsigned width : {32U, 45U, 64U}) {
    Graph graph;
    const Term y = graph.apply({"y", width});
    Term value = graph.apply({"x", width});
    for (unsigned step = 0; step < 100; ++step) value = (((value ^ y) + step) ^ number(y, 9 + step)) * y;
    const Term rare = number(y, 0x6543210f);
    for (const Term formula : {eq(value, rare), signedAddOverflows(value, number(y, 1501)) & ne(y, 1),
                               ult(value - rare, number(y, 3))}) {
      EXPECT_FALSE(findBySampling(formula, 0, 8, later()));
      const std::optional<Model> model = findByLifting(formula, later());
      EXPECT_TRUE(model && Valuation(*model).holds(formula)) << width << " bits: " << print(formula, 2);
    }
  }
}

TEST(Diagrams, GiveEachOperatorItsValue) {
  unsigned decided = 0;
  for (unsigned seed = 0; seed < 6000; ++seed) {
    Graph graph({.rewrite = false});
    const unsigned width = 1 + (seed % 6);
    TermGenerator generator(graph, seed, {.width = width});
    const bool truthfully = seed % 4 == 0;
    const Term formula = pinned(generator, generator.term(width, 2), truthfully);
    const Answer::Status status = decideByDiagram(formula, 1'000'000, later()).status;
    decided += status == (truthfully ? Answer::Sat : Answer::Unsat);
    ASSERT_NE(status, truthfully ? Answer::Unsat : Answer::Sat) << "seed " << seed;
  }
  EXPECT_GT(decided, 5990U);
}

TEST(Diagrams, AgreeWithEnumerationAndSat) {
  std::map<Answer::Status, unsigned> counts;
  for (unsigned seed = 0; seed < 4000; ++seed) {
    Graph graph({.rewrite = false});
    TermGenerator generator(graph, seed, {.width = 3});
    const Term formula = allOf(graph, {generator.formula(3), generator.formula(3), generator.formula(2)});
    const Enumeration enumeration(formula);
    if (enumeration.cost() > std::chrono::milliseconds(2)) continue;
    const Answer::Status status = decideByDiagram(formula, 10'000'000, later()).status;
    ASSERT_EQ(status, enumeration.run(later()).status) << "seed " << seed;
    SatSolver sat(closestSample(formula));
    Answer answer{Answer::Sat};
    for (Term part : conjuncts(formula)) {
      sat.require(part);
      answer = sat.solve(later());
    }
    ASSERT_EQ(answer.status, status) << "seed " << seed;
    ASSERT_TRUE(status == Answer::Unsat || Valuation(answer.model).holds(formula)) << "seed " << seed;
    ++counts[status];
  }
  EXPECT_GT(counts[Answer::Sat], 300U);
  EXPECT_GT(counts[Answer::Unsat], 300U);
}

TEST(Diagrams, StaySmallOnWideSums) {
  Graph graph;
  const Term a = graph.fresh("a", 128), b = graph.fresh("b", 128);
  EXPECT_EQ(decideByDiagram(ne((a | b) + (a & b), a + b), 30'000, later()).status, Answer::Unsat);
  EXPECT_EQ(decideByDiagram(ult(a * b, a), 30'000, later()).status, Answer::Unknown);
}

Answer solveWhole(Term formula) {
  SatSolver sat;
  sat.require(formula);
  return sat.solve(later());
}

/// Comparisons of words that are cut, swapped and selected, with now and then some arithmetic.
Term randomComparisons(Graph& graph, unsigned seed) {
  constexpr unsigned width = 24;
  std::mt19937 random(seed);
  Terms words{graph.zero(width), graph.ones(width), graph.constant(width, 0xfff << (random() % 3 * 6))},
      tests;
  for (unsigned count = 1 + (random() % 4); count > 0; --count) words.push_back(graph.fresh("x", width));
  const auto any = [&] { return words[random() % 4 ? 3 + (random() % (words.size() - 3)) : random() % 3]; };
  for (unsigned step = 0; step < 7; ++step) {
    const Term a = any(), b = any();
    const unsigned cut = random() % 8 ? 12 : 1 + (random() % (width - 1));
    const Term test = random() % 2 ? ult(a, b) : eq(trunc(a, cut), topBits(b, cut));
    switch (random() % 16) {
    case 0: words.push_back(random() % 2 ? a + 1 : ~a); break;
    case 1:
    case 2: words.push_back(concat({trunc(a, cut), topBits(b, width - cut)})); break;
    case 3:
    case 4: words.push_back(ite(test, any(), a)); break;
    default: tests.push_back(random() % 3 ? test : ~test);
    }
  }
  return allOf(graph, tests);
}

TEST(Narrowing, KeepsTheAnswer) {
  std::map<Answer::Status, unsigned> narrowed;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    Graph graph({.rewrite = seed % 2 == 0});
    const Term formula = randomComparisons(graph, seed);
    Narrowing narrowing(formula);
    const Answer answer = solveWhole(narrowing.formula());
    if (answer.status == Answer::Sat)
      ASSERT_TRUE(Valuation(narrowing.widen(answer.model)).holds(formula)) << "seed " << seed;
    else
      ASSERT_EQ(solveWhole(formula).status, Answer::Unsat) << "seed " << seed;
    narrowed[answer.status] += narrowing.shareKept() < 0.6;
  }
  EXPECT_GT(narrowed[Answer::Sat], 200U);
  EXPECT_GT(narrowed[Answer::Unsat], 200U);
}

TEST(Narrowing, LeavesRoomForEveryOrder) {
  Graph graph;
  Term last = graph.zero(64), ascending = graph.truth(true);
  for (unsigned count = 1; count <= 17; ++count) {
    const Term next = graph.fresh("x", 64);
    ascending &= ult(std::exchange(last, next), next);
    Narrowing narrowing(ascending & ult(last, graph.ones(64)));
    EXPECT_LT(narrowing.shareKept(), 0.1);
    EXPECT_EQ(solveWhole(narrowing.formula()).status, Answer::Sat) << count << " variables";
  }
}

TEST(Integers, KeepEveryModel) {
  Z3Backend z3;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    Graph graph({.rewrite = seed % 2 == 0});
    const unsigned width = 2 + (seed / 2 % 5);
    TermGenerator generator(graph, seed, {.width = width});
    const Term formula = pinned(generator, generator.term(seed % 7 ? width : 1, 2), /*truthfully=*/true);
    ASSERT_EQ(z3.check({.formula = formula, .until = later(), .asIntegers = true}).status, Answer::Sat)
        << "seed " << seed << ": " << print(formula);
  }
}

class Lemmas : public testing::Test {
protected:
  Use use(Op op, unsigned arity, unsigned operandWidth, unsigned width, unsigned aux = 0) {
    Terms args;
    while (args.size() < arity) args.push_back(graph.fresh("x", operandWidth));
    return {op, aux, args, graph.make(op, width, args, aux)};
  }

  std::vector<Use> floatUses(FloatFormat format) {
    const unsigned width = format.width(), mode = FloatMode{format, format}.encode();
    std::vector<Use> uses{use(Op::FSqrt, 1, width, width, mode), use(Op::FFma, 3, width, width, mode)};
    for (const Op op : {Op::FAdd, Op::FMul, Op::FDiv, Op::FRem})
      uses.push_back(use(op, 2, width, width, mode));
    for (unsigned way = 0; way < 5; ++way)
      uses.push_back(
          use(Op::FRound, 1, width, width, FloatMode{format, format, llvm::RoundingMode(way)}.encode()));
    for (const FloatFormat other :
         {FloatFormat{FloatFormat::Half}, {FloatFormat::BFloat}, {FloatFormat::Double}})
      if (other != format)
        uses.push_back(use(Op::FConvert, 1, width, other.width(), FloatMode{format, other}.encode()));
    for (const unsigned bits : {1, 2, 16, 17, 32}) uses.push_back(use(Op::FFromSigned, 1, bits, width, mode));
    return uses;
  }

  Solver solver;
  Graph graph{{.rewrite = false}};
  Decider plainZ3{solver, graph, {.onlyZ3 = true}}, sampler{solver, graph, {}};
};

TEST_F(Lemmas, HoldOfIntegers) {
  for (const unsigned width : {5, 6, 7, 8})
    for (const Op op : {Op::Mul, Op::UDiv, Op::URem, Op::UMulOverflow, Op::SMulOverflow})
      for (Term lemma : lemmasAbout(use(op, 2, width, op >= Op::UMulOverflow ? 1 : width)))
        EXPECT_EQ(Enumeration(~lemma).run(later()).status, Answer::Unsat) << print(lemma);
}

TEST_F(Lemmas, AreProvedAtHalfPrecision) {
  for (const Use& each : floatUses({FloatFormat::Half})) {
    if (each.op == Op::FRem) continue; // Z3 has no fmod, so these are only sampled.
    for (Term lemma : lemmasAbout(each))
      EXPECT_EQ(plainZ3.satisfy(~lemma, later()).status, Answer::Unsat) << print(lemma);
  }
}

TEST_F(Lemmas, HoldOnSamplesOfEachFormat) {
  using enum FloatFormat::Kind;
  for (const FloatFormat::Kind kind : {Half, BFloat, Single, Double, Quad, Extended})
    for (const Use& each : floatUses({kind}))
      EXPECT_NE(sampler.sample(~allOf(graph, lemmasAbout(each)), each.op == Op::FRem ? 20 : 100).status,
                Answer::Sat)
          << print(each.result);
}

TEST_F(Lemmas, FloatCircuitsEqualTheirOperators) {
  using enum FloatFormat::Kind;
  for (const FloatFormat::Kind kind : {Half, BFloat, Single, Double, Quad, Extended})
    for (const Use& each : floatUses({kind})) {
      const Term differ = ne(each.result, expandFloats(each.result));
      const Enumeration all(differ);
      if (all.cost() < std::chrono::seconds(1))
        EXPECT_EQ(all.run(later()).status, Answer::Unsat) << print(each.result);
      else
        EXPECT_NE(sampler.sample(differ, each.result.width() > 32 ? 30 : 1500).status, Answer::Sat)
            << print(each.result);
    }
}

TEST_F(Lemmas, ConvertedIntegersAddAndMultiplyAsIntegers) {
  Graph rewriting;
  for (const FloatFormat format : {FloatFormat{FloatFormat::Half}, {FloatFormat::BFloat}}) {
    const Float a = floatFromSigned(rewriting.fresh("a", 13), format);
    const Float b = floatFromSigned(rewriting.fresh("b", 3), format);
    const Float large = a.constant(llvm::APFloat(format.semantics(), 1536));
    for (const Op op : {Op::FAdd, Op::FMul})
      for (const Float other : {b, b.negated(), b.abs(), large, large.negated()}) {
        const Term lemma = integerLemma(floatOp(op, {a, other}).bits);
        ASSERT_FALSE(lemma.isConstant());
        EXPECT_EQ(Enumeration(~lemma).run(later()).status, Answer::Unsat) << print(lemma);
      }
  }
}

TEST_F(Lemmas, RoundingTwiceIsHarmlessWithEnoughPrecision) {
  using enum FloatFormat::Kind;
  unsigned twins = 0;
  for (const FloatFormat::Kind kind : {Half, BFloat, Single, Double})
    for (const Use& each : floatUses({kind}))
      for (const FloatFormat::Kind wider : {Half, BFloat, Single, Double, Quad, Extended}) {
        const Term lemma = widerFormatLemma(each.result, {wider});
        if (lemma.isOnes()) continue;
        ++twins;
        EXPECT_NE(sampler.sample(~lemma, 40).status, Answer::Sat) << print(lemma);
      }
  EXPECT_EQ(twins, 10U * 11);
}

TEST_F(Lemmas, ConversionsKeepOrder) {
  for (const FloatFormat format : {FloatFormat{FloatFormat::Half}, {FloatFormat::BFloat}})
    for (const auto& [first, second] : llvm::zip_equal(floatUses(format), floatUses(format))) {
      if (first.op < Op::FConvert) continue;
      EXPECT_EQ(plainZ3.satisfy(~orderLemma(first, second), later()).status, Answer::Unsat)
          << print(first.result);
    }
}

TEST_F(Lemmas, WideningIsUndone) {
  using enum FloatFormat::Kind;
  for (const FloatFormat narrow : {FloatFormat{Half}, {BFloat}})
    for (const FloatFormat wide : {FloatFormat{Single}, {Double}}) {
      const Use there = use(Op::FConvert, 1, narrow.width(), wide.width(), FloatMode{narrow, wide}.encode());
      const Use back = use(Op::FConvert, 1, wide.width(), narrow.width(), FloatMode{wide, narrow}.encode());
      EXPECT_TRUE(roundTripLemma(back, there).isOnes());
      const Term lemma = roundTripLemma(there, back) & allOf(graph, lemmasAbout(there));
      EXPECT_EQ(plainZ3.satisfy(~lemma, later()).status, Answer::Unsat) << print(there.result);
    }
}

TEST_F(Lemmas, DependenceIgnoresOnlyWhatDoesNotMatter) {
  for (const Use& first : floatUses({FloatFormat::Half}))
    for (const auto& [index, expected] : llvm::enumerate(dependencesOf(first))) {
      Use second = first;
      for (Term& arg : second.args)
        if (arg.width() > 1) arg = concat({graph.fresh("sign", 1), trunc(arg, arg.width() - 1)});
      if (expected.commutes) std::swap(second.args[0], second.args[1]);
      second.result = graph.remake(first.result, second.args);
      Dependence found = dependencesOf(second)[index];
      if (found.commutes) std::swap(found.keys[0], found.keys[1]);
      const Term differ = eq(concat(expected.keys), concat(found.keys)) & ne(expected.value, found.value);
      EXPECT_NE(sampler.sample(differ, 200).status, Answer::Sat) << print(first.result);
    }
}

TEST(Abstracting, KeepsEveryModelAsItIsRefined) {
  Solver solver;
  unsigned refinements = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    Graph graph;
    const unsigned width = 5 + (seed % 3);
    TermGenerator generator(graph, seed, {.width = width});
    Abstraction abstraction(pinned(generator, generator.term(width, 3), /*truthfully=*/true));
    Decider decider(solver, graph, {});
    while (true) {
      Answer answer = decider.satisfy(abstraction.formula(), later());
      answer.model.merge(abstraction.start());
      ASSERT_EQ(answer.status, Answer::Sat) << "seed " << seed;
      if (!abstraction.addLemmas(answer.model) && !abstraction.addCircuits(answer.model)) break;
      ++refinements;
    }
  }
  EXPECT_GT(refinements, 100U);
}

} // namespace
} // namespace verifold
