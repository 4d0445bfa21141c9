// LLVM's own loop passes must be proved for every trip count, and no mutant of their results may be proved
// that long concrete runs tell apart from the source.

#include "proofs/refinement/prover.h"
#include "tests/loops/concrete_run.h"

#include <gtest/gtest.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <random>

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

  static llvm::Function& copyOf(llvm::Function& function) {
    llvm::ValueToValueMapTy copies;
    return *llvm::CloneFunction(&function, copies);
  }

  static llvm::Function& optimised(llvm::Function& source) {
    llvm::LoopAnalysisManager loops;
    llvm::FunctionAnalysisManager functions;
    llvm::CGSCCAnalysisManager components;
    llvm::ModuleAnalysisManager modules;
    llvm::PassBuilder builder;
    builder.registerLoopAnalyses(loops);
    builder.registerFunctionAnalyses(functions);
    builder.registerCGSCCAnalyses(components);
    builder.registerModuleAnalyses(modules);
    builder.crossRegisterProxies(loops, functions, components, modules);
    llvm::FunctionPassManager passes;
    llvm::cantFail(builder.parsePassPipeline(passes, source.getName()));
    llvm::Function& target = copyOf(source);
    EXPECT_FALSE(passes.run(target, functions).areAllPreserved())
        << source.getName().str() << " changes nothing";
    return target;
  }

  Outcome prove(llvm::Function& source, llvm::Function& target, std::chrono::milliseconds time) {
    return prover.prove(source, target, {.deadline = std::chrono::steady_clock::now() + time});
  }

  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module;
  std::vector<llvm::Function*> sources;
  Prover prover;
};

/// Changes a constant, a predicate or the order of two operands, or swaps the arms of a branch.
bool mutate(llvm::Function& function, std::mt19937& random) {
  llvm::Instruction& chosen =
      *std::next(llvm::inst_begin(function), random() % function.getInstructionCount());
  for (llvm::Use& operand : chosen.operands())
    if (const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(operand);
        constant && !llvm::isa<llvm::AllocaInst>(chosen) && random() % 3 != 0) {
      operand.set(llvm::ConstantInt::get(function.getContext(), constant->getValue() + 1 + random() % 2));
      return true;
    }
  if (auto* compare = llvm::dyn_cast<llvm::ICmpInst>(&chosen))
    compare->setPredicate(llvm::CmpInst::Predicate(llvm::CmpInst::FIRST_ICMP_PREDICATE + (random() % 10)));
  else if (auto* branch = llvm::dyn_cast<llvm::BranchInst>(&chosen); branch && branch->isConditional())
    branch->swapSuccessors();
  else if (llvm::isa<llvm::BinaryOperator>(chosen))
    chosen.getOperandUse(0).swap(chosen.getOperandUse(1));
  else
    return false;
  return true;
}

bool runsDiffer(llvm::Function& source, llvm::Function& target) {
  std::vector<uint32_t> memory(400);
  std::ranges::generate(memory, std::mt19937(7));
  for (const int32_t n : {-3, 0, 1, 2, 3, 43, 300})
    for (const int32_t k : {0, 1, 12}) {
      const auto expected = runConcretely(source, n, k, memory), found = runConcretely(target, n, k, memory);
      if (expected && found && expected != found) return true;
    }
  return false;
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
  std::mt19937 random(2027);
  unsigned wrong = 0;
  for (llvm::Function* source : sources) {
    llvm::Function& target = optimised(*source);
    for (unsigned trial = 0; trial < 16; ++trial) {
      llvm::Function& mutant = copyOf(target);
      if (!mutate(mutant, random) || !runsDiffer(*source, mutant)) continue;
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
