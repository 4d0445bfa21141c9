// Each operator has three meanings: its fold, the batch evaluator's loop and its lowering to Z3. They agree.

#include "encoder/terms/batch.h"
#include "tests/solver/term_generator.h"

#include <gtest/gtest.h>

namespace verifold {
namespace {

class Operators : public testing::Test {
protected:
  Terms variables(unsigned count, unsigned width) {
    Terms list;
    while (list.size() < count) list.push_back(graph.fresh("x", width));
    return list;
  }

  void expectAgreement(Term term, llvm::function_ref<llvm::APInt(unsigned width)> draw, unsigned z3Runs) {
    SCOPED_TRACE(print(term) + " from width " + std::to_string(term[0].width()));
    Batch batch;
    batch.add(term);
    for (unsigned round = 0; round < 16; ++round) {
      batch.run([&](Term variable) {
        for (unsigned run = 0; run < Batch::size; ++run) batch.set(variable, run, draw(variable.width()));
      });
      for (unsigned run = 0; run < Batch::size; ++run)
        ASSERT_EQ(batch.get(term, run), Valuation(batch.model(run))(term));
    }
    Terms given, wrong;
    for (unsigned run = 0; run < z3Runs; ++run) {
      Terms args;
      for (Term arg : term.args()) {
        args.push_back(graph.fresh("y", arg.width()));
        given.push_back(eq(args.back(), graph.constant(batch.get(arg, run))));
      }
      wrong.push_back(ne(graph.remake(term, args), graph.constant(batch.get(term, run))));
    }
    const Term formula = allOf(graph, given) & anyOf(graph, wrong);
    EXPECT_EQ(Decider(solver, graph, {.onlyZ3 = true}).satisfy(formula, later()).status, Answer::Unsat);
  }

  Solver solver;
  Graph graph{{.rewrite = false}};
  TermGenerator generator{graph, 1, {}};
};

TEST_F(Operators, AgreeOnIntegers) {
  const auto check = [&](Term term) {
    expectAgreement(term, [&](unsigned width) { return generator.value(width); }, Batch::size);
  };
  for (const unsigned width : {1, 2, 7, 32, 63, 64, 65, 128}) {
    const Terms x = variables(3, width);
    check(~x[0]);
    for (const Op op : {Op::And, Op::Xor, Op::Add, Op::Mul}) check(graph.make(op, width, x));
    for (const Op op : {Op::UDiv, Op::URem, Op::SDiv, Op::SRem, Op::Shl, Op::LShr, Op::AShr})
      check(binary(op, x[0], x[1]));
    for (const Op op : {Op::Equal, Op::ULess, Op::SLess, Op::UMulOverflow, Op::SMulOverflow})
      check(relation(op, x[0], x[1]));
    check(concat(x));
    check(sext(x[0], width + 1));
    if (width > 1) check(extract(x[0], width / 2, width / 2));
    check(ite(graph.fresh("c", 1), x[0], x[1]));
  }
}

TEST_F(Operators, AgreeOnFloats) {
  using enum FloatFormat::Kind;
  for (const FloatFormat::Kind kind : {Half, BFloat, Single, Double, Quad, Extended}) {
    const FloatFormat format{kind};
    const auto check = [&](Float result) {
      expectAgreement(result.bits, [&](unsigned) { return generator.floatValue(format); }, Batch::size);
    };
    const Terms x = variables(3, format.width());
    const Float a{x[0], format}, b{x[1], format}, c{x[2], format};
    for (const Op op : {Op::FAdd, Op::FMul, Op::FDiv}) check(floatOp(op, {a, b}));
    check(floatOp(Op::FSqrt, a));
    check(floatOp(Op::FFma, {a, b, c}));
    for (unsigned mode = 0; mode < 5; ++mode) check(floatOp(Op::FRound, a, llvm::RoundingMode(mode)));
    for (const FloatFormat::Kind other : {Half, BFloat, Single, Double, Quad, Extended})
      if (other != kind) check(convertFloat(a, {other}));
    for (const unsigned width : {1, 2, 8, 33, 64, 129})
      expectAgreement(
          floatFromSigned(graph.fresh("n", width), format).bits,
          [&](unsigned) { return generator.value(width); }, Batch::size);
  }
}

TEST_F(Operators, RemainderIsFmod) {
  const FloatFormat format{FloatFormat::Double};
  const auto constant = [&](double value) {
    return Float{number(graph.zero(64), std::bit_cast<uint64_t>(value)), format};
  };
  EXPECT_EQ(floatOp(Op::FRem, {constant(5), constant(3)}).bits, constant(2).bits);
  EXPECT_EQ(floatOp(Op::FRem, {constant(-6), constant(3)}).bits, constant(-0.0).bits);

  const Float x{graph.fresh("x", 64), format};
  const Term remainder = floatOp(Op::FRem, {x, constant(3)}).bits, isFive = eq(x.bits, constant(5).bits);
  Decider decider(solver, graph, {.onlyZ3 = true});
  EXPECT_EQ(decider.satisfy(isFive & ne(remainder, constant(2).bits), later()).status, Answer::Unsat);
  EXPECT_EQ(decider.satisfy(isFive & eq(remainder, constant(2).bits), later()).status, Answer::Sat);
}

} // namespace
} // namespace verifold
