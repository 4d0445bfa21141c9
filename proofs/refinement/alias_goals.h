#pragma once

#include "proofs/refinement/goals.h"

namespace verifold {

struct Overlaps {
  std::vector<Condition> conditions; ///< Two accesses overlap against their claims.
  bool complete = true;              ///< False if there were too many pairs to list.
};
Overlaps overlapsIn(Setting& setting, const Encoding& encoding, Side side);

/// Fills in what the target must meet for its claims about aliasing.
void addAliasGoals(Setting& setting, const Encoding& source, const Encoding& target,
                   Obligations& obligations);

} // namespace verifold
