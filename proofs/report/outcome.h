#pragma once

#include "proofs/report/counterexample.h"
#include "proofs/report/verdict.h"

#include <optional>
#include <string>
#include <vector>

namespace verifold {

/// What the prover found for one pair of functions.
struct Outcome {
  Verdict verdict = Verdict::Unknown;
  std::string reason; ///< Why the verdict is not `proved`.
  std::string method; ///< The rung of the ladder that decided.
  std::optional<unsigned> bound;
  std::optional<unsigned> vscaleBound;
  std::vector<std::string> assumes; ///< The fast-math licences that a proof rests on.
  bool sourceAlwaysUb = false;
  std::optional<Counterexample> counterexample;
  std::vector<std::string> suggestedFlags; ///< The target is proved with all of them together.
  bool cutShort = false;                   ///< The timeout ended the search for repairs or flags.
};

} // namespace verifold
