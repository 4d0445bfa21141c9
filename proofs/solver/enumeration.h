#pragma once

// With few input bits, trying them all is a proof, and its cost does not depend on how hard the operators
// are. Only bits that the formula reads count.

#include "encoder/terms/batch.h"
#include "proofs/solver/decider.h"

namespace verifold {

class Enumeration {
public:
  explicit Enumeration(Term formula);
  /// Roughly how long `run` takes to try everything.
  std::chrono::duration<double> cost() const;
  /// Applications count as separate variables, so this is also Unknown if only such a reading satisfies it.
  Answer run(Clock::time_point until) const;

private:
  Term formula;
  std::vector<Term> terms;
  llvm::DenseMap<Term, llvm::APInt> readBits;
  size_t bitCount = 0;
};

} // namespace verifold
