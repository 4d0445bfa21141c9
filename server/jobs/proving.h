#pragma once

#include "proofs/refinement/prover.h"
#include "server/jobs/options.h"
#include "server/pool/clock.h"

namespace verifold {

/// The prover's view of the options. `subject` goes into the names of the files of `--emit-smt`.
ProofOptions proofOptions(const Options& options, Deadline deadline, std::string_view subject);

} // namespace verifold
