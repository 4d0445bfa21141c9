#pragma once

// Calls whose meaning is known and involves memory: C library functions and the masked intrinsics.

#include "encoder/semantics/library/memory_site.h"

#include <llvm/Analysis/TargetLibraryInfo.h>

namespace verifold {

/// Gives nothing if the call must be taken as unknown after all. What it needs of its arguments has then
/// been said, and nothing has been written.
std::optional<Value> evaluateLibraryCall(Site& site, MemorySite& memory, const llvm::CallBase& call,
                                         llvm::LibFunc function, const llvm::TargetLibraryInfo& library);

/// Gives nothing for any other call.
std::optional<Value> evaluateMaskedAccess(Site& site, MemorySite& memory, const llvm::CallBase& call);

/// What the two functions above model, for the manual.
std::vector<llvm::LibFunc> modelledLibraryFunctions();
std::vector<llvm::Intrinsic::ID> maskedIntrinsics();

} // namespace verifold
