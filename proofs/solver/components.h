#pragma once

// Conjuncts that share no symbol can be decided apart. A hard one that is beside the point then costs a
// concrete input, not a circuit.

#include "encoder/terms/graph.h"

namespace verifold {

/// Formulas with no symbol in common whose conjunction is the given one, smallest first.
Terms independentParts(Term formula);

} // namespace verifold
