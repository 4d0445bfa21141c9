#pragma once

#include "proofs/refinement/prover.h"

namespace verifold {

/// For a proved pair, lists further flags with all of which together the target is still proved.
void suggestFlags(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                  const ProofOptions& options, Outcome& outcome);

} // namespace verifold
