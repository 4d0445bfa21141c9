// The prover must agree with brute force over all the sets that an input can stand for. To try other pairs:
// prover_test --gtest_filter='Undef.*' --gtest_shuffle --gtest_repeat=N

#include "tests/prover/pairs.h"
#include "tests/prover/set_programs.h"

#include <gtest/gtest.h>

#include <map>

namespace verifold::testing {
namespace {

void compareWithBruteForce(unsigned width, unsigned pairs, unsigned padding, Engine engine = Engine::Auto) {
  std::mt19937 random(seed() + width + padding);
  Prover prover;
  std::map<std::optional<Needs>, unsigned> seen;
  std::vector<std::string> undecided;
  unsigned matched = 0;
  for (unsigned done = 0; done < pairs;) {
    SetProgram source = randomProgram(width, random), target = mutated(source, random);
    if (random() % 2) target = mutated(target, random);
    if (random() % 2) std::swap(source, target);
    const std::optional<Needs> fault = findFault(source, target);
    // Equal shares, since few pairs are wrong only for undef.
    if (seen[fault] >= (pairs + 3) / 4) continue;
    ++seen[fault];
    ++done;
    const std::string text = source.text("src", padding) + target.text("tgt", padding);
    const Outcome outcome = TextPair(text).prove(prover, engine, 2);
    matched += outcome.method == "matching";
    // A source that freezes an undef input may escape each counterexample that the search finds.
    // A few other pairs in a thousand take long. Both count against one allowance.
    const bool freezes =
        llvm::any_of(source.steps, [](const Step& step) { return step.kind == Step::Freeze; });
    if (outcome.verdict == Verdict::Unknown && (freezes || outcome.reason == "timeout")) {
      undecided.push_back(outcome.reason + "\n" + text);
      continue;
    }
    ASSERT_EQ(nameOf(outcome.verdict), fault ? "refuted" : "proved") << outcome.reason << "\n" << text;
    if (fault && outcome.counterexample) EXPECT_GE(outcome.counterexample->needs, *fault) << text;
  }
  EXPECT_LE(undecided.size(), pairs / 16) << llvm::join(undecided, "");
  if (padding > 0) EXPECT_GT(matched, pairs / 8);
}

TEST(Undef, AgreesWithBruteForceAtOneBit) { compareWithBruteForce(1, 600, 0); }
TEST(Undef, AgreesWithBruteForceAtTwoBits) { compareWithBruteForce(2, 400, 0); }
TEST(Undef, AgreesWithBruteForceAtThreeBits) { compareWithBruteForce(3, 80, 0); }
TEST(Undef, AgreesWithBruteForceInLargeFunctions) {
  compareWithBruteForce(1, 400, 44);
  compareWithBruteForce(2, 400, 44);
}
TEST(Undef, AgreesWithBruteForceUnderPlainZ3) { compareWithBruteForce(2, 100, 0, Engine::Z3); }

} // namespace
} // namespace verifold::testing
