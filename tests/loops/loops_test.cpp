// LLVM's own loop passes must be proved for every trip count, and no mutant of their results may be proved
// that long concrete runs tell apart from the source.

#include "proofs/refinement/prover.h"
#include "tests/hunt/brute_force.h"
#include "tests/hunt/edits.h"

#include <gtest/gtest.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>

namespace verifold::testing {
namespace {

using namespace std::chrono_literals;

class Loops : public ::testing::Test {
protected:
  void SetUp() override {
    llvm::SMDiagnostic error;
    module = llvm::parseIRFile(VERIFOLD_SOURCE_DIR "/tests/loops/sources.ll", error, context);
    ASSERT_TRUE(module) << error.getMessage().str();
    for (llvm::Function& function : *module) sources.push_back(&function);
  }

  llvm::Function& optimised(llvm::Function& source) {
    llvm::Function& target = *copyOf(source);
    passes.run(target, source.getName());
    EXPECT_FALSE(areSame(source, target)) << source.getName().str() << " changes nothing";
    return target;
  }

  Outcome prove(llvm::Function& source, llvm::Function& target, std::chrono::milliseconds time) {
    return prover.prove(source, target, {.deadline = std::chrono::steady_clock::now() + time});
  }

  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module;
  std::vector<llvm::Function*> sources;
  Prover prover;
  PassRunner passes;
};

bool runsDiffer(llvm::Function& source, llvm::Function& target) {
  constexpr std::array<uint32_t, 7> trips{-3U, 0, 1, 2, 3, 43, 300};
  constexpr std::array<uint32_t, 3> keys{0, 1, 12};
  std::vector<Object> objects(OutsideObjects);
  Dice dice(7);
  for (unsigned byte = 0; byte < 1600; ++byte) objects[FirstBuffer].bytes.push_back({{{dice.below(256)}}});
  const auto scenario = [&](size_t number) {
    const Set n{{trips[number / keys.size()]}}, k{{keys[number % keys.size()]}},
        array{{addressOf(FirstBuffer)}, FirstBuffer};
    return Scenario{{{n}, {k}, {array}}, objects};
  };
  return compare({&source, &target}, trips.size() * keys.size(), scenario).fault.has_value();
}

TEST_F(Loops, PassesAreProvedForEveryTripCount) {
  for (llvm::Function* source : sources) {
    llvm::Function& target = optimised(*source);
    const Outcome outcome = prove(*source, target, 60s);
    EXPECT_EQ(outcome.verdict, Verdict::Proved) << source->getName().str() << ": " << outcome.reason;
    EXPECT_FALSE(runsDiffer(*source, target)) << source->getName().str();
  }
}

TEST_F(Loops, NoMutantThatRunsDifferentlyIsProved) {
  Dice dice(2027);
  unsigned wrong = 0;
  for (llvm::Function* source : sources) {
    llvm::Function& target = optimised(*source);
    for (unsigned trial = 0; trial < 24; ++trial) {
      llvm::Function& mutant = *copyOf(target);
      mutate(mutant, dice);
      if (areSame(target, mutant) || !runsDiffer(*source, mutant)) continue;
      ++wrong;
      std::string text;
      llvm::raw_string_ostream(text) << mutant;
      const Outcome outcome = prove(*source, mutant, 30s);
      EXPECT_EQ(outcome.verdict, Verdict::Refuted) << outcome.reason << text;
    }
  }
  EXPECT_GT(wrong, 40U);
}

} // namespace
} // namespace verifold::testing
