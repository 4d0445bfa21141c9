#pragma once

#include "server/ir/excerpt.h"

namespace verifold {

/// What a verdict on a pair of functions depends on, apart from the options and the prover.
struct PairIdentity {
  /// Ignores the names of local values and of the two functions, comments, debug info and unrelated globals.
  std::string digest;
  /// The arguments, blocks and values of each side as they are written, such as "%x" and "%3". Pairs with
  /// one digest have lists of one length.
  std::vector<std::string> sourceNames;
  std::vector<std::string> targetNames;
};

PairIdentity identify(const llvm::Function& source, GlobalNames& sourceGlobals, const llvm::Function& target,
                      GlobalNames& targetGlobals);

/// 128 bits of BLAKE3, in hexadecimal.
std::string digest(std::string_view bytes);

} // namespace verifold
