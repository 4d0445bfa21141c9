#pragma once

#include "encoder/semantics/lanes.h"

namespace verifold {

/// Poison of the same type as `like`.
Term poisonLike(Term like);

/// The lane at `index` (one read of `indexLane`, or a part of one), or poison if there is none.
Scalar elementAt(llvm::ArrayRef<Term> lanes, Term index, Term indexLane);

} // namespace verifold
