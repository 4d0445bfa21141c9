// The files of --emit-smt say what the solver was asked, in standard SMT-LIB.

#include "tests/solver/term_generator.h"

#include <gmock/gmock.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <z3++.h>

namespace verifold {
namespace {

using testing::AnyOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Emitted : public testing::Test {
protected:
  void SetUp() override { ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("emitted", folder)); }
  void TearDown() override { EXPECT_FALSE(llvm::sys::fs::remove_directories(folder)); }

  void expectAnswer(Term formula, bool isSatisfiable, const Terms& universal = {}) {
    const std::string prefix = (folder + "/").str();
    Decider(solver, graph, {true, prefix}).satisfyQuantified(formula, {universal}, later());
    const auto file = llvm::MemoryBuffer::getFile(prefix + "1.smt2");
    ASSERT_TRUE(file);
    const std::string text = (*file)->getBuffer().str();
    EXPECT_THAT(text, HasSubstr("(set-logic ALL)"));
    EXPECT_THAT(text, Not(AnyOf(HasSubstr("noovfl"), HasSubstr("ieee_bv"), HasSubstr("\\"))));
    // With its own operator, Z3 gives up on a float that is computed from a bound variable.
    if (universal.empty()) EXPECT_THAT(text, EndsWith(isSatisfiable ? "; Z3: sat\n" : "; Z3: unsat\n"));
    z3::context context;
    z3::solver reader(context);
    reader.from_string(text.c_str());
    EXPECT_EQ(reader.check(), isSatisfiable ? z3::sat : z3::unsat) << text;
  }

  llvm::SmallString<128> folder;
  Solver solver;
  Graph graph{{.rewrite = false}};
};

TEST_F(Emitted, OverflowsKeepTheirMeaning) {
  const Term a = graph.apply({"a name with | and \\", 8}), three = number(a, 3);
  expectAnswer(relation(Op::UMulOverflow, a, three) ^ ult(number(a, 85), a), false);
  expectAnswer(relation(Op::SMulOverflow, a, three) ^ ult(number(a, 84), a + 42), false);
  expectAnswer(relation(Op::UMulOverflow, a, three), true);
}

TEST_F(Emitted, FloatsKeepEveryBit) {
  const Float a{graph.apply({"a", 16}), {FloatFormat::Half}}, whole = floatOp(Op::FRound, a);
  expectAnswer(a.isZero() & ne(whole.bits, a.bits), false);
  expectAnswer(a.isNaN() & ne(whole.bits, a.quietNaN().bits), false);
  expectAnswer(eq(whole.bits, 0x8000) & ~a.isZero(), true);
  const Term n = graph.apply({"n", 3}), isMissed = ne(floatFromSigned(n, a.format).bits, a.bits);
  expectAnswer(isMissed & eq(a.bits, 0x3c00), false, {n});
}

} // namespace
} // namespace verifold
