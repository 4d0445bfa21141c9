#pragma once

#include "proofs/report/json.h"

namespace verifold {

/// The prover's answer on one pair of functions, as it is kept for the next caller who brings that pair.
struct KnownVerdict {
  std::string key;
  /// The longest timeout for which it may be reused: infinite, unless more time might give a better verdict.
  double goodForSeconds = 0;
  Json outcome;
  /// The local names that the outcome speaks in, as {"source": [...], "target": [...]}.
  Json names;
  std::string reportId; ///< Set by the cache.
};

class VerdictCache {
public:
  virtual ~VerdictCache() = default;
  virtual std::optional<KnownVerdict> findVerdict(const std::string& key, double timeout) = 0;
};

/// The outcome, with each of the old local names replaced by the new name in the same position.
Json renameLocals(const Json& outcome, const Json& oldNames, const Json& newNames);

} // namespace verifold
