#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace verifold::testing {

/// Runs a program on a file that holds the IR, and gives all that it printed, even if it then failed.
std::string runTool(llvm::StringRef program, llvm::ArrayRef<llvm::StringRef> options, llvm::StringRef ir);

std::string runLli(llvm::StringRef ir);

} // namespace verifold::testing
