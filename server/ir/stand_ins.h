#pragma once

// An excerpt declares the functions that its module defines, and the aliases and ifuncs that lead to them.
// The prover tells all of these from true declarations, so an excerpt that is to be proved marks them.

#include <llvm/IR/Module.h>

namespace verifold {

/// `destination` is the excerpt's copy of the aliasee or the resolver, and null for a function.
void markStandIn(llvm::Function& declaration, const llvm::GlobalValue& original, llvm::Constant* destination);

bool isStandIn(const llvm::Function& declaration);

/// Makes each marked declaration an alias again, or gives it a body, which says nothing of the real one.
void restoreStandIns(llvm::Module& module);

} // namespace verifold
