#pragma once

// What is wrong with a text, where LLVM's parser would crash on it or not say.

#include <llvm/ADT/StringRef.h>

#include <string>

namespace verifold {

/// Throws an Error if brackets nest deeper than LLVM's parser, verifier and printer can recurse.
void requireShallow(llvm::StringRef text, const std::string& file);

/// The parser's `complaint` about the text at `offset`, with its likely cause.
std::string explainParseError(llvm::StringRef text, size_t offset, llvm::StringRef complaint);

} // namespace verifold
