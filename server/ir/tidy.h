#pragma once

#include <llvm/IR/Module.h>

namespace verifold {

/// A module as LLVM printed it, without its name and the comments that repeat attributes.
std::string tidied(llvm::StringRef printed);
std::string printTidily(const llvm::Module& module);

} // namespace verifold
