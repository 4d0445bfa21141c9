#pragma once

#include <llvm/IR/Module.h>

namespace verifold {

/// Makes a few random changes to the named function, which is the module's only definition. The result is
/// valid, and depends only on the module and the seed.
std::unique_ptr<llvm::Module> mutate(std::unique_ptr<llvm::Module> module, llvm::StringRef function,
                                     uint64_t seed);

} // namespace verifold
