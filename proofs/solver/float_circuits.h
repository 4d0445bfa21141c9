#pragma once

// Float operators spelt out in integer operators, so that the rewriter, diagrams and the SAT solver can work
// on them. Each finds an exact or sticky significand, and one function rounds it.

#include "encoder/terms/graph.h"

namespace verifold {

/// An equal term in which no float operator is left but FRem, FSqrt and FFma.
Term expandFloats(Term term);

} // namespace verifold
