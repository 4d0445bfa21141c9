#pragma once

// A value is a list of lanes: one for a scalar, one an element for a vector, and those of each field in turn
// for an aggregate. A lane is a term that stands for poison or for a set of values, which has several members
// if it derives from undef. Every read of a lane picks from the set again.
//
//   Lane(bits, poison, provenance)   a scalar function of reads of other lanes
//   Read(lane)                       one field of one pick; `aux` tells reads of the same lane apart
//   Fixed(lane)                      one field of any one member, for use once the lane is known to be
//   defined Pick(x)                          x, an input, or another member of its set if that input is undef
//   Undef                            any value, anew at every read
//   Choice(variable, operand lanes)  a choice that an execution makes, such as the sign of a NaN
//   Freeze(lane, choice)             the bits and provenance of one member, or `choice` for poison
//
// Lanes keep the instructions of a program apart, so the prover can count reads, cut and pair values.

#include "encoder/terms/build.h"

namespace verifold {

using Value = Terms;

/// One pick from a lane. Only a pointer has provenance.
struct Scalar {
  Term bits;
  Term poison;
  Term provenance;
};

enum Field : unsigned { Bits, Poison, Provenance, FieldCount };

Term makeLane(const Scalar& scalar);
/// A lane that is never poison.
Term makeLane(Term bits, Term provenance = {});

/// Reads with the same `pick`, in the making of one lane or one condition, give the same member. So each
/// operand that is the same lane needs its own number.
Scalar read(Term lane, unsigned pick = 0);
Scalar fixed(Term lane);
/// Whether the lane is poison, or has more than one member.
Term isIllDefined(Term lane);

/// Numbers the reads that go into one lane or one condition.
class Reader {
public:
  Scalar operator()(Term lane) { return read(lane, picks[lane]++); }

private:
  llvm::SmallDenseMap<Term, unsigned, 4> picks;
};

Scalar select(Term condition, const Scalar& a, const Scalar& b);
/// A lane that is `a` or `b`, by a condition that reads nothing.
Term selectLane(Term condition, Term a, Term b);

bool isPointerLane(Term lane);
/// The Freeze of a lane: its provenance, if it has any, above its bits.
Term frozen(Term lane, Term choice);

} // namespace verifold
