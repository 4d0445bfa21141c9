#pragma once

// The source's side of an induction: each loop becomes one arbitrary iteration under an invariant. All likely
// invariants are assumed at first; those that fail are dropped, and the source is encoded again.

#include "proofs/refinement/local_proof.h"
#include "proofs/refinement/loop_shapes.h"

namespace verifold {

/// What is known to change in a loop, on either side.
struct LoopChanges {
  llvm::APInt writtenLocals, dead, escapedLocals, escapedTags;
  bool writesOutside = false, frees = false;
  std::set<unsigned> privateMemories, epochs;

  /// Adds what one iteration changes, and says whether that is news.
  bool add(Setting& setting, const LoopRun& run);
};

/// Bytes at a place that does not move during a loop.
struct Cell {
  unsigned memory;
  Location at;
  LaneLayout layout;
};

/// One cut of one loop of the source.
struct LoopSummary {
  LoopRun run;
  Term halts; ///< The run may stop here. That keeps what is assumed of the iteration from reaching back.
  /// The lanes and the states of memory that are arbitrary at the top.
  llvm::DenseSet<Term> variables;
  std::vector<Visit> body;
  size_t firstVisit;
  std::vector<Value> bounds;

  /// What a lane of the body would be if the iteration began with the arrival's state. No term if it depends
  /// on anything else that the iteration brings, such as a call or a choice.
  Term evaluate(Setting& setting, Term lane, const Arrival& arrival) const;
  /// Whether a term is the same in every iteration.
  bool isInvariant(Setting& setting, Term term) const;
  std::optional<Cell> cellOf(Setting& setting, Term load) const;
  llvm::DenseSet<Term> before; ///< The applications that the function had made before the loop.
};

class SourceLoops final : public Director {
public:
  SourceLoops(Setting& setting, const LoopPairing& pairing) : setting(setting), pairing(pairing) {}

  /// Encodes the source until its invariants hold.
  bool settle(Decider& decider, Clock::time_point until);
  /// Whether some carried value moves one way through a finite order on every iteration.
  bool ends(const LoopSummary& loop, LocalProver& prover, Clock::time_point until);

  LoopPlan plan(const llvm::Cycle& cycle) override { return pairing.plans.at(&cycle); }
  void enterLoop(LoopRun& run, Encoding& encoding) override;
  void closeLoop(LoopRun& run, Encoding& encoding) override;

  LoopChanges& changesIn(const llvm::Cycle* cycle);

  /// The loops for which to try the invariants that take proofs, beside those that can be seen.
  std::set<const llvm::Cycle*> thorough;
  Encoding encoding;
  std::deque<LoopSummary> loops;

private:
  using Key = std::tuple<const llvm::Cycle*, const void*, std::string>;
  /// An invariant, as the goals that it gives at an arrival.
  struct Invariant {
    Key key;
    const LoopSummary* loop;
    std::function<std::vector<Goal>(const Arrival&)> goals;
  };

  void makeValuesArbitrary(LoopSummary& loop);
  void makeStateArbitrary(LoopSummary& loop);
  void keepCells(LoopSummary& loop);
  void assumeOfNumbers(LoopSummary& loop, Encoding& into);
  bool isAssumed(const Key& key) const { return !dropped.contains(key); }

  Setting& setting;
  const LoopPairing& pairing;
  std::map<const llvm::Cycle*, LoopChanges> changes;
  std::map<const llvm::Cycle*, std::vector<Cell>> cells;
  std::set<Key> dropped;
  std::vector<Invariant> invariants;
  std::vector<LoopSummary*> open;
  bool learnt = false;
};

/// A lane that may be any value, poison or, if asked, undef.
Term arbitraryLane(Term like, const std::string& name, InputKinds kinds = {});

} // namespace verifold
