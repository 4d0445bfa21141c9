#pragma once

// Which globals of two modules stand for each other.

#include <llvm/IR/GlobalValue.h>

namespace verifold {

uint64_t sizeOf(const llvm::GlobalValue& global);
llvm::Align alignmentOf(const llvm::GlobalValue& global);
/// Its place in its module, which tells globals apart that have no name.
unsigned positionOf(const llvm::GlobalValue& global);

/// Whether globals of two modules are one object.
bool sameGlobal(const llvm::GlobalValue& a, const llvm::GlobalValue& b);
/// Whether the target's global of the same name differs in a way that other functions could notice, so that
/// no one function can justify it.
bool isRedefined(const llvm::GlobalValue& before, const llvm::GlobalValue& after);

} // namespace verifold
