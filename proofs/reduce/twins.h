#pragma once

#include "proofs/reduce/evidence.h"

namespace verifold::reduce {

/// Makes twins of what has none yet: by name, and then by operation, operands, place and value.
void findTwins(Draft& draft, const Evidence& evidence);

} // namespace verifold::reduce
