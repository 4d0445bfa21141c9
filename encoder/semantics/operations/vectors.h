#pragma once

#include "encoder/semantics/lanes.h"

namespace verifold {

/// Poison of the same type as `like`.
Term poisonLike(Term like);

/// `a` or `b`, by a condition on one read of the lane `decider`.
Term chooseLane(Term decider, Term condition, Term poison, Term a, Term b);

/// The lane at `index` (one read of `indexLane`, or a part of one), or poison if there is none.
Scalar elementAt(llvm::ArrayRef<Term> lanes, Term index, Term indexLane);

} // namespace verifold
