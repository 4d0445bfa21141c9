#pragma once

// Bit-blasting into CaDiCaL. It starts in microseconds where Z3 needs milliseconds, and it keeps what it has
// learnt when lemmas are added or a time slice ends.

#include "proofs/solver/decider.h"

namespace verifold {

class SatSolver {
public:
  /// The search starts from the values in `start`, and variables that no condition needs keep them.
  explicit SatSolver(Model start = {});
  ~SatSolver();

  /// Conditions add up. Applications with arguments and float operators count as separate variables.
  void require(Term condition);
  Answer solve(Clock::time_point until);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace verifold
