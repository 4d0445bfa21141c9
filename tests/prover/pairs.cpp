#include "tests/prover/pairs.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace verifold::testing {

TextPair::TextPair(const std::string& text) {
  llvm::SMDiagnostic diagnostic;
  std::string problem;
  llvm::raw_string_ostream out(problem);
  module = llvm::parseAssemblyString(text, diagnostic, context);
  if (!module)
    diagnostic.print("", out);
  else if (!llvm::verifyModule(*module, &out) && !(module->getFunction("src") && module->getFunction("tgt")))
    out << "@src or @tgt is missing";
  if (!problem.empty()) throw std::invalid_argument(problem);
}

void pad(llvm::Function& function) {
  llvm::Value* zero = llvm::ConstantInt::getFalse(function.getContext());
  for (unsigned count = 0; count < 48; ++count)
    llvm::BinaryOperator::CreateOr(zero, zero, "", function.getEntryBlock().begin());
}

Outcome TextPair::prove(Prover& prover, Engine engine, unsigned seconds) const {
  return prover.prove(
      *module->getFunction("src"), *module->getFunction("tgt"),
      {.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds), .engine = engine});
}

unsigned seed() { return GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 1; }

std::string nameOf(Verdict verdict) {
  return std::array{"refuted", "unsupported", "unknown", "bounded", "proved"}[size_t(verdict)];
}

std::string nameOf(Needs needs) { return std::array{"defined", "poison", "undef"}[size_t(needs)]; }

} // namespace verifold::testing
