#pragma once

// Comparing two states of memory. If they are the same once some small writes are left out of both, then
// only the bytes of those writes can differ. Otherwise a probe stands for any byte.

#include "proofs/refinement/goals.h"

namespace verifold {

/// The states of memory after the last one that all the given states pass through, and that one, if any.
std::pair<Terms, Term> sinceCommonMemory(llvm::ArrayRef<Term> memories);

/// Goals that hold exactly when the memory goal does.
std::vector<Goal> byteGoals(Setting& setting, const MemoryGoal& goal);
/// For two loads from one place, a goal that implies that the first refines the second: they read no byte in
/// which their states of memory may differ. None if those bytes cannot be listed.
std::optional<Goal> missesDifferences(Setting& setting, Term guard, Term target, Term source);
/// Lists of goals, any one of which implies the memory goal. They serve where the two sides make the same
/// updates along paths that are written differently.
std::vector<std::vector<Goal>> sameUpdateGoals(Setting& setting, const MemoryGoal& goal);

} // namespace verifold
