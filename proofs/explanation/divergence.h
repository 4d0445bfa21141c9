#pragma once

#include "proofs/explanation/scene.h"

namespace verifold {

/// Where the two sides part. Only a write that the target lacks leaves `have` null.
struct Parting {
  const Moment* have = nullptr; ///< In the target.
  const Moment* had = nullptr;  ///< What the source does instead, if anything.
};

Parting findParting(Scene& scene);
/// Without its cause.
Divergence describeParting(Scene& scene, const Parting& parting);

/// One lane of a value.
struct Strand {
  const Moment* moment;
  size_t lane;
};
/// The poison or undef lane of the target that has made this one so, if any has.
std::optional<Strand> taintedBy(Scene& scene, Strand strand);
/// The lane that is wrong at the parting, or else the operand that makes it undefined, if that is poison or
/// undef.
std::optional<Strand> taintAt(Scene& scene, const Parting& parting);

} // namespace verifold
