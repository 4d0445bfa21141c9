#pragma once

// Attributes that tell passes what a function is, and that no execution could show to be false.

#include "encoder/semantics/pair.h"

namespace verifold {

/// Names such a claim that the target makes and the source does not, or gives nothing.
std::string unfoundedClaim(const Pair& pair);

} // namespace verifold
