#pragma once

#include "proofs/explanation/scene.h"

#include <llvm/IR/InstrTypes.h>

namespace verifold {

/// Fills in a program for lli that runs both functions on the counterexample, or else why none can show it.
void addRepro(Scene& scene, Counterexample& example);

/// Why running the two functions on a real machine might not show the fault, or null.
const char* obstacleToRepro(Scene& scene);

bool isLocalPointer(Scene& scene, Term lane);

/// The keys of an object that a program must set aside room for.
struct Extent {
  uint64_t first = UINT64_MAX, end = 0;
};
/// By object, for those that the IR does not name and the run accesses.
std::map<uint64_t, Extent> extentsAccessed(Scene& scene);

} // namespace verifold
