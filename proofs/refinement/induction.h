#pragma once

#include "encoder/semantics/encoder.h"
#include "proofs/solver/decider.h"

namespace verifold {

/// Proves refinement for every trip count, termination included. A failure shows nothing. After each setback
/// it asks `isRefuted`, so that a plainly wrong pair costs no long search.
bool proveByInduction(Setting& setting, Decider& decider, llvm::function_ref<bool()> isRefuted,
                      Clock::time_point until);

} // namespace verifold
