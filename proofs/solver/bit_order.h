#pragma once

// The size of a decision diagram depends on the order of its variables. Bits that meet in an addition or a
// comparison must be neighbours, words that never meet must stay apart, and bits that steer (conditions and
// shift amounts) must come first. The order never affects an answer.

#include "proofs/solver/circuits.h"

namespace verifold {

struct InputBit {
  Term input;
  unsigned index;
};

/// Every bit of the inputs among the terms, which come arguments first, from the root of a diagram down.
std::vector<InputBit> orderBits(llvm::ArrayRef<Term> terms);

} // namespace verifold
