#pragma once

// The lanes of a vector, and the copies of a rewrite in one function, give the same formula with other
// names. One proof serves them all.

#include "encoder/terms/term.h"

namespace verifold {

/// A full description of a formula, with its symbols numbered as they appear. It is not a hash: formulas of
/// equal shape are the same up to a one-to-one renaming.
std::string shapeOf(Term formula);

} // namespace verifold
