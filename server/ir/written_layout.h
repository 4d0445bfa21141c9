#pragma once

#include <llvm/IR/DataLayout.h>

#include <optional>

namespace verifold {

/// The data layout that the bitcode states. LLVM's reader gives only its upgrade, in which sizes can differ.
std::optional<llvm::DataLayout> layoutWrittenIn(llvm::StringRef bitcode);

} // namespace verifold
