#pragma once

#include "proofs/refinement/course.h"
#include "proofs/report/outcome.h"

namespace verifold {

/// The bare facts of a replay that found a fault: the reason, the inputs and what each side does.
Outcome describeFailure(Replay& replay);

std::string reasonFor(Course& target);
/// A long run is cut to the values nearest to `focus`. `isLive` says which lead to the fault.
Execution executionOf(Course& course, const Moment* focus, llvm::function_ref<bool(const Moment*)> isLive);
/// A byte of memory, without its provenance.
std::string byteText(Narrator& narrator, Term lane);

} // namespace verifold
