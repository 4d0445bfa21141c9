#pragma once

#include "proofs/explanation/divergence.h"
#include "proofs/refinement/prover.h"

namespace verifold {

/// Lists small edits, each of which is proved to make the pair right, in the outcome's counterexample.
void addRepairs(Prover& prover, Scene& scene, const Parting& parting, const ProofOptions& options,
                Clock::duration most, Outcome& outcome);

} // namespace verifold
