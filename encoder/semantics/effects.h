#pragma once

#include <llvm/IR/Intrinsics.h>

#include <vector>

namespace verifold {

/// The intrinsics that touch memory, pointers or control, and so are not operations.
std::vector<llvm::Intrinsic::ID> effectIntrinsics();

} // namespace verifold
