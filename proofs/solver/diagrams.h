#pragma once

// A decision diagram tries every input at once. Sums, masks, comparisons and bit counts have small diagrams
// at any width, whichever way they are written, where a SAT solver must rediscover each carry. Products do
// not, so there is a budget.

#include "proofs/solver/decider.h"

namespace verifold {

/// Unknown after `steps` operations on nodes. Applications and float operators count as separate variables,
/// so it is also Unknown if the model that it finds needs that.
Answer decideByDiagram(Term formula, size_t steps, Clock::time_point until);

} // namespace verifold
