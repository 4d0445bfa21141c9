#pragma once

#include "proofs/refinement/search.h"
#include "proofs/report/counterexample.h"

#include <llvm/IR/CycleInfo.h>

namespace verifold {

/// Everything that fixes a run of a pair, apart from the functions' own choices.
struct Witness {
  Model inputs;
  InputKinds kinds;
  unsigned vscale = 1;
  unsigned bound = 1;
  /// It is already proved that the source returns and the target does not, so only its start is run.
  bool isEndless = false;
};

/// Runs both functions on a witness, with no rewriting, and searches all their choices for a fault.
class Replay {
public:
  /// The arguments in `open` may have any defined value, and a fault must then show for each.
  /// Throws LimitReached.
  Replay(const Pair& pair, Solver& solver, Witness witness, Clock::time_point deadline,
         llvm::ArrayRef<unsigned> open = {});
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  const Encoding& encoding(Side side) const { return encodings[size_t(side)]; }
  Unfolder& unfolder() { return search->question->unfolder; }
  Needs needs() const;
  /// Whether the run passes a point where the encoding allows more than LLVM does.
  bool isApproximate();
  /// A member of the target's wrong lane that the source's cannot have, as a lane. Null if none is found.
  Term valueNotAllowed();

  const Witness witness;
  Graph graph;
  Setting setting;
  const Goal* fault = nullptr; ///< Null if none was found.
  Model choices;               ///< With which the fault shows.

private:
  Decider decider;
  std::array<Encoding, 2> encodings;
  std::optional<ExactSearch> search;
  Goal endless;
};

} // namespace verifold
