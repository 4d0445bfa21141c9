#pragma once

#include "proofs/refinement/prover.h"

#include <llvm/IR/Module.h>

#include <functional>

namespace verifold {

/// A reason without the values and places in it. Equal kinds are the same sort of fault.
std::string kindOfFault(const Outcome& refuted);

struct ReductionPlan {
  /// The module's definitions: a source and its target, or only a source if there is a `rewrite`.
  std::vector<llvm::StringRef> functions;
  /// Makes a module with the target for a source, under the source's name. May return null.
  std::function<std::unique_ptr<llvm::Module>(const llvm::Module&)> rewrite;
  /// The deadline is that of the whole reduction.
  ProofOptions options;
  double secondsPerProof = 10;
  /// Told of each smaller module, since the process may not live to return the last.
  std::function<void(const llvm::Module&)> onProgress;
};

struct Reduction {
  std::unique_ptr<llvm::Module> module; ///< Null if the input was not refuted.
  Outcome outcome;
  bool isComplete = false; ///< No edit is left to try.
};

/// Shrinks the module for as long as it stays refuted, with the same kind of fault and no more exotic inputs.
Reduction reduceModule(Prover& prover, std::unique_ptr<llvm::Module> module, const ReductionPlan& plan);

} // namespace verifold
