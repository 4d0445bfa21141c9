#pragma once

#include "proofs/refinement/prover.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace verifold {

/// Proves a source against the one target, with no regard for what fast-math flags allow to be rewritten.
using ExactProof = llvm::function_ref<Outcome(const llvm::Function& source, const ProofOptions& options,
                                              bool marksLicences)>;

/// Tries the exact proof first, so that a licence is named only where it seems to be needed.
Outcome proveWithLicences(const llvm::Function& source, const llvm::Function& target,
                          const ProofOptions& options, ExactProof prove);

} // namespace verifold
