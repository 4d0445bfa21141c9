#pragma once

#include "proofs/refinement/search.h"
#include "proofs/report/outcome.h"

namespace verifold {

/// Describes the failure that a search on fixed inputs has found.
Outcome describeFailure(Setting& setting, const Encoding& source, const Encoding& target, ExactSearch& search,
                        const Model& choices);

} // namespace verifold
