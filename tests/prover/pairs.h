#pragma once

#include "proofs/refinement/prover.h"

#include <llvm/IR/Module.h>

namespace verifold::testing {

/// Adds idle instructions, so that the prover takes the route of large functions.
void pad(llvm::Function& function);

/// A verified module with @src and @tgt.
class TextPair {
public:
  /// Throws std::invalid_argument if the text is not one.
  explicit TextPair(const std::string& text);

  llvm::Function& function(llvm::StringRef name) const { return *module->getFunction(name); }
  Outcome prove(Prover& prover, Engine engine = Engine::Auto, unsigned seconds = 20) const;

private:
  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module;
};

/// The same in every run, unless --gtest_shuffle asks for another.
unsigned seed();

std::string nameOf(Verdict verdict);
std::string nameOf(Needs needs);

} // namespace verifold::testing
