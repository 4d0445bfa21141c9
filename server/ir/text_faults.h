#pragma once

// What is wrong with a text, where LLVM's parser does not say.

#include <llvm/ADT/StringRef.h>

#include <string>

namespace verifold {

/// The parser's `complaint` about the text at `offset`, with its likely cause.
std::string explainParseError(llvm::StringRef text, size_t offset, llvm::StringRef complaint);

} // namespace verifold
