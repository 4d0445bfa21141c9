#pragma once

// Oracles in other programs. Each takes many pairs of one module at a time, since starting it is slow.

#include "tests/hunt/brute_force.h"

namespace verifold::testing {

enum class Opinion : uint8_t { None, Right, Wrong };

struct PeerVerdict {
  Opinion opinion = Opinion::None;
  std::string why;
};

/// Whether both functions, as machine code, give what the interpreter says that the source gives. Only
/// defined inputs count, on which the source makes no choice and calls nothing.
std::vector<PeerVerdict> askLli(llvm::ArrayRef<FunctionPair> pairs);

std::vector<PeerVerdict> askAlive2(llvm::StringRef aliveTv, llvm::ArrayRef<FunctionPair> pairs);

} // namespace verifold::testing
