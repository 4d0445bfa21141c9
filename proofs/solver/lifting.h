#pragma once

// A rare value at the end of a long computation is beyond both samples and circuits. But no bit of a sum, a
// product or a mask depends on higher bits of its operands, so an input can be corrected a bit at a time,
// from the lowest up, as in Hensel lifting.

#include "encoder/terms/graph.h"
#include "encoder/terms/model.h"

#include <optional>

namespace verifold {

/// A model of the formula, if one comes of turning a comparison that all samples leave the same way.
std::optional<Model> findByLifting(Term formula, Clock::time_point until);

} // namespace verifold
