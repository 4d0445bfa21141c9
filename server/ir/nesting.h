#pragma once

// LLVM recurses over nested types and constants, and its readers take quadratic time over a chain of named
// types. So these run before a reader does, and throw an Error for what nests too deep.

#include <llvm/ADT/StringRef.h>

#include <string>

namespace llvm {
class LLVMContext;
class SourceMgr;
} // namespace llvm

namespace verifold {

/// On the main buffer. A named type counts as if it were written out.
void requireShallowText(llvm::SourceMgr& sources, llvm::LLVMContext& context);

void requireShallowBitcode(llvm::StringRef bitcode, const std::string& file);

} // namespace verifold
