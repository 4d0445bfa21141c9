#pragma once

#include "proofs/refinement/prover.h"

namespace verifold {

/// What to add to a verdict.
struct Advice {
  bool repairs = true;
  bool repro = false;
  bool flags = false;
};

/// Decides a pair as `Prover::prove` does, and tells the reader what happened and what to do next. None of
/// that changes the verdict, and it ends well before the deadline.
Outcome proveAndExplain(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                        ProofOptions options, Advice advice);

} // namespace verifold
