#pragma once

// Bit-blasting into CaDiCaL. It starts in microseconds where Z3 needs milliseconds, and it keeps what it has
// learnt when lemmas are added or a time slice ends.

#include "proofs/solver/decider.h"

namespace verifold {

class SatSolver {
public:
  SatSolver();
  ~SatSolver();

  /// Conditions add up. Applications with arguments and float operators count as separate variables.
  void require(Term condition);
  /// A model has the values of the variables alone.
  Answer solve(Clock::time_point until);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace verifold
