#pragma once

// Each count is as wide as its operand, and has known leading zeros.

#include "encoder/terms/build.h"

namespace verifold {

Term countOnes(Term value);
Term countLeadingZeros(Term value);
Term countTrailingZeros(Term value);

/// The same groups of `groupWidth` bits in the opposite order.
Term reverseGroups(Term value, unsigned groupWidth);

} // namespace verifold
