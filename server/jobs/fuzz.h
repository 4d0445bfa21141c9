#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

/// A request of this kind has no one Report, so it is not a JobKind.
constexpr const char* fuzzKind = "fuzz";

/// How long a pipeline may take on one mutant, and a reduction on one step.
constexpr double fuzzStageSeconds = 5;

struct Campaign {
  unsigned seed = 1;
  unsigned count = 0; ///< Zero is no limit but the request's total timeout.
};

/// A mutant on which the passes went wrong.
struct Find {
  std::string key; ///< The same for all mutants that seem to show one fault.
  size_t mutant = 0;
  std::string file; ///< Of the function that was mutated.
  std::string function;
  std::string failure; ///< How the passes failed to finish, or empty for a miscompilation.
  std::string ir;      ///< Reduced, if it is a miscompilation.
};

struct FuzzCounts {
  size_t mutants = 0;
  size_t unchanged = 0;
  size_t passFailures = 0;
  Tally checks;
  std::map<std::string, unsigned> hits; ///< By the key of a find.
};

/// These are called from one thread at a time, in the order of the mutants.
struct FuzzListener {
  std::function<void(const Find&)> onNewFind;
  std::function<void(const FuzzCounts&)> onProgress;
  /// If set, it is given each mutant that the passes changed.
  std::function<void(size_t number, const std::string& ir)> onMutant;
};

FuzzCounts runFuzz(const Request& request, const Campaign& campaign, Executor& workers,
                   const FuzzListener& listener);
std::unique_ptr<Session> openFuzz(Request request, Prover& prover);

} // namespace verifold
