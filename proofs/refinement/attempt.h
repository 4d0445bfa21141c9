#pragma once

#include "encoder/semantics/encoder.h"
#include "proofs/refinement/prover.h"
#include "proofs/refinement/search.h"

namespace verifold {

/// Unrolls every loop so many times.
class Unroller : public Director {
public:
  explicit Unroller(unsigned bound) : bound(bound) {}
  LoopPlan plan(const llvm::Cycle&) override { return {bound}; }
  bool findsEndlessLoops() const override { return true; }

private:
  unsigned bound;
};

/// The ladder for one pair, at one vscale.
class Attempt {
public:
  Attempt(const Pair& pair, Solver& solver, const ProofOptions& options, unsigned vscale);
  Outcome run();

private:
  Outcome withoutLoops();
  Outcome withLoops();
  /// The verdict with each loop unrolled so many times.
  Outcome upTo(unsigned bound);
  /// A verdict, if the finding is a candidate that the replay confirms.
  std::optional<Outcome> refutation(const Finding& finding, unsigned bound);
  std::optional<Outcome> replay(const Model& inputs, unsigned bound, bool isEndless = false);
  /// Looks for a counterexample while a proof is under way: by samples, then with the solver for so long.
  std::optional<Outcome> refuteApart(unsigned bound, Clock::duration solving);
  std::optional<Outcome> refuteAsEndless(const Model& inputs, unsigned bound, Clock::time_point until);
  std::optional<Outcome> runLongInputs(Clock::time_point until);
  /// Asks `isRefuted` once, if it is slow.
  bool proveByMatching(const Encoding& source, unsigned bound, Clock::time_point until,
                       llvm::function_ref<bool()> isRefuted = nullptr);
  Outcome proved(const Encoding* source, const char* method = nullptr);
  Encoding unrolled(Setting& in, Side side, unsigned bound);
  Clock::time_point share(double ofTimeLeft) const;

  const Pair& pair;
  Solver& solver;
  const ProofOptions& options;
  const bool onlyZ3;
  Graph graph;
  Decider decider;
  Setting setting;
  std::string obstacle;
};

} // namespace verifold
