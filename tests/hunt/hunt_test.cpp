// A fixed sample of the hunt. docs/trust.md says how to run more of it.

#include "tests/hunt/hunt.h"
#include "tests/hunt/shrink.h"
#include "tests/prover/pairs.h"

#include <gtest/gtest.h>

namespace verifold::testing {
namespace {

/// Each of `reached` must be the count of at least one pair in a hundred.
void expectAgreement(HuntOptions options, size_t pairs, std::initializer_list<const char*> reached) {
  options.time *= LLVM_ADDRESS_SANITIZER_BUILD ? 10 : 1; // That build is so much slower.
  Hunt hunt(options, [](const Disagreement& found) {
    ADD_FAILURE() << "seed " << found.seed << "\n" << found.text;
  });
  hunt.run(0, pairs);
  for (const char* what : reached) EXPECT_GE(hunt.counts[what], pairs / 100) << what;
  EXPECT_GE(hunt.counts["verdict: proved"], pairs / 3);
  EXPECT_GE(hunt.counts["verdict: refuted"], pairs / 10);
}

TEST(Hunt, Integers) {
  expectAgreement({Family::Integers}, 1500, {"proved by: matching", "proved by: exhaustive"});
}
TEST(Hunt, Undef) {
  expectAgreement({Family::Undef}, 4000,
                  {"refuted with inputs: undef", "refuted with inputs: poison",
                   "brute force: proved, and right on every input"});
}
TEST(Hunt, Vectors) { expectAgreement({Family::Vectors}, 1500, {"proved by: matching"}); }
TEST(Hunt, Floats) { expectAgreement({Family::Floats}, 200, {"proved by: matching"}); }
TEST(Hunt, Memory) { expectAgreement({Family::Memory}, 200, {"proved by: matching"}); }
TEST(Hunt, Calls) { expectAgreement({Family::Calls}, 200, {"proved by: matching"}); }
TEST(Hunt, Loops) { expectAgreement({Family::Loops}, 200, {"proved by: induction", "proved by: unrolling"}); }
TEST(Hunt, LargeFunctions) { expectAgreement({Family::Large}, 100, {"proved by: matching"}); }
TEST(Hunt, PlainZ3) {
  expectAgreement({.family = Family::Undef, .z3Every = 1}, 200, {"z3 engine: the same verdict"});
}
TEST(Hunt, MachineCode) { expectAgreement({.asksLli = true}, 200, {"lli: the same verdict"}); }

TEST(Hunt, ShrinksAPairToItsFault) {
  const auto function = [](const std::string& name, const std::string& doubled) {
    return "define i2 @" + name + "(i2 %x, i2 %y) {\n  %sum = add i2 %x, %y\n  %twice = " + doubled +
           "\n  %mixed = xor i2 %twice, %y\n  ret i2 %mixed\n}\n";
  };
  const TextPair text(function("src", "mul i2 %sum, 2") + function("tgt", "add i2 %sum, %sum"));
  FunctionPair pair{&text.function("src"), &text.function("tgt")};
  // Only an undef input tells the two apart, so brute force must go through the sets.
  shrink(pair, [](const FunctionPair& smaller) {
    const Scenarios scenarios(smaller, 256);
    const auto isDefined = [&](size_t number) {
      return llvm::all_of(scenarios(number).arguments,
                          [](const Sets& lanes) { return lanes[0].members.size() < 2; });
    };
    const auto plain = llvm::to_vector(llvm::make_filter_range(llvm::seq(scenarios.size()), isDefined));
    return compare(smaller, scenarios.size(), scenarios).fault &&
           !compare(smaller, plain.size(), [&](size_t number) { return scenarios(plain[number]); }).fault;
  });
  EXPECT_LE(pair.source->getInstructionCount() + pair.target->getInstructionCount(), 4U) << textOf(pair);
}

} // namespace
} // namespace verifold::testing
