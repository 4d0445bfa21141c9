#pragma once

#include "encoder/semantics/encoder.h"
#include "proofs/solver/decider.h"

namespace verifold {

/// Proves refinement for every trip count, termination included. A failure shows nothing.
bool proveByInduction(Setting& setting, Decider& decider, const std::array<llvm::CycleInfo, 2>& cycles,
                      Clock::time_point until);

} // namespace verifold
