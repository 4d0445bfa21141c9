#pragma once

#include "server/ir/excerpt.h"

namespace verifold {

constexpr const char* joinedSource = "src";
constexpr const char* joinedTarget = "tgt";

/// A copy of the function and all that it reaches, as in an Excerpt, that outlives it. The function is
/// external.
std::unique_ptr<llvm::Module> isolate(const llvm::Function& function, bool marksStandIns = false);

/// One module with the functions as @src and @tgt. Where two modules disagree on a global that is not a
/// constant, the source's stands, so the verdict may change. Throws an Error if they cannot be linked.
std::unique_ptr<llvm::Module> joinPair(const llvm::Function& source, const llvm::Function& target);

} // namespace verifold
