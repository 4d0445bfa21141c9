#pragma once

// Refinement by running both functions: on every input where there are few, and otherwise on a sample.

#include "tests/hunt/scenarios.h"

namespace verifold::testing {

struct Comparison {
  std::optional<std::string> fault; ///< An input on which the target does not refine the source.
  bool wasCutShort = false;         ///< Some run was too long or too wide, or had too many choices.
  size_t informative = 0; ///< Inputs that were run to the end, with no undefined behaviour in the source.
};

Comparison compare(const FunctionPair& pair, size_t count, llvm::function_ref<Scenario(size_t)> scenarios,
                   unsigned mostRuns = 64);

} // namespace verifold::testing
