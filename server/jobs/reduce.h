#pragma once

#include "server/jobs/kinds.h"

namespace llvm {
class Function;
}

namespace verifold {

struct Reduced {
  Report report;
  std::string function; ///< The source's name in the input.
  unsigned instructionsBefore = 0;
  unsigned instructionsAfter = 0;
  bool isComplete = false; ///< No edit was left to try.
};

/// Reduces the first refuted pair of a `check` request, within its total timeout. The Report is on the
/// reduced module, and holds it. Throws an Error if no pair is refuted.
Reduced runReduce(const Request& request, const Resources& resources);

/// The worker's half.
Json reducePair(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                const Options& options, const TaskContext& task);

} // namespace verifold
