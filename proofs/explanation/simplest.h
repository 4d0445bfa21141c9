#pragma once

#include "proofs/explanation/scene.h"

namespace verifold {

/// A witness to the same fault, with as many zeros and otherwise as plain numbers as can be found in time.
Witness simplest(const Pair& pair, Solver& solver, Witness witness, Clock::time_point until);

/// For each argument, whether the fault is proved to show whatever defined values these all have.
std::vector<bool> irrelevantArguments(Scene& scene, Clock::time_point until);

} // namespace verifold
