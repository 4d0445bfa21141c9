#pragma once

#include "proofs/explanation/scene.h"
#include "proofs/refinement/prover.h"

namespace verifold {

/// A clause that says so if the pair would be proved with the fast-math flags of one of the source's
/// instructions on the others too. Otherwise empty.
std::string missingLicences(Prover& prover, Scene& scene, const Slice& live, const ProofOptions& options);

} // namespace verifold
