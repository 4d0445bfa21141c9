#pragma once

#include <llvm/IR/Type.h>
#include <llvm/Support/raw_ostream.h>

#include <string>

namespace verifold {

/// Prints anything that LLVM can.
template <typename Item>
std::string textOf(const Item& item) {
  std::string text;
  llvm::raw_string_ostream(text) << item;
  return text;
}

/// A type with its named structs spelled out, since each module has its own.
std::string structureOf(llvm::Type* type);

} // namespace verifold
