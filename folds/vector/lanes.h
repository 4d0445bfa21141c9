#pragma once

// Lanes and masks of fixed vectors.

#include "folds/engine/site.h"

namespace verifold::folds {

/// The number of lanes of a fixed vector, and 0 for any other value.
unsigned laneCount(const Value* value);

/// The number of lanes of this element type that fill the target's smallest vector register.
unsigned lanesPerRegister(Type* element, Site& site);

/// One lane of a vector. Without a vector, it stands for poison.
struct Lane {
  Value* vector = nullptr;
  unsigned index = 0;

  bool operator==(const Lane&) const = default;
};

/// What an extractelement reads, if its index is a constant in range.
std::optional<Lane> extractedLane(Value* value);

/// Where a lane of a shuffle comes from.
Lane sourceOf(const ShuffleVectorInst& shuffle, unsigned index);

/// A vector of `count` lanes that has the given lane at position `to`, and poison elsewhere.
Value* moveLane(Lane lane, unsigned to, unsigned count, Site& site);

/// Builds the shuffle, unless the mask takes one operand as it is.
Value* shuffleOrSame(Value* first, Value* second, ArrayRef<int> mask, Site& site);

/// The users of the vectors, if all are shuffles that read only these vectors and undef. Otherwise none.
SmallVector<ShuffleVectorInst*> shufflesOf(ArrayRef<Value*> vectors);

/// Rebuilds such shuffles on new operands, in which `place` says where each old lane now is. Without a second
/// operand, that one supplies what was undef.
Rewrite reshuffle(ArrayRef<ShuffleVectorInst*> shuffles, Value* first, Value* second,
                  function_ref<unsigned(Lane)> place, Site& site);

} // namespace verifold::folds
