#pragma once

#include "tests/hunt/generator.h"

namespace verifold::testing {

/// Runs LLVM's function passes.
class PassRunner {
public:
  PassRunner();
  ~PassRunner();
  void run(llvm::Function& function, llvm::StringRef pipeline);

private:
  struct Managers;
  std::unique_ptr<Managers> managers;
};

/// Passes that are likely to change a function of the family.
const char* randomPipeline(Family family, Dice& dice);

/// Tries one small edit, which may be right or subtly wrong. The function stays valid.
void mutate(llvm::Function& function, Dice& dice);

llvm::Function* copyOf(llvm::Function& function);
/// By LLVM's comparator, which overlooks names.
bool areSame(const llvm::Function& a, const llvm::Function& b);

} // namespace verifold::testing
