#pragma once

#include "encoder/semantics/setting.h"

namespace verifold {

/// The values and state with which control reaches the point at which a loop is cut.
struct Arrival {
  Term guard; ///< False if it is never reached.
  State state;
  std::vector<Value> values; ///< One for each of LoopRun::carried.
};

/// A loop encoded as one arbitrary iteration, from its cut round to the cut again.
struct LoopRun {
  const llvm::Cycle* cycle;
  /// The values made in the loop that are live at the cut. The first `roots` are the loop's own state, and
  /// the rest are computed from those.
  std::vector<const llvm::Instruction*> carried;
  size_t roots = 0;
  Arrival entry, top, back;
  unsigned region;
  /// The value of an operand that is defined before the loop.
  std::function<Value(const llvm::Value*)> valueOf;
};

struct LoopPlan {
  unsigned unrolled =
      1; ///< How many iterations run as they are. Without a cut, paths that need more are dropped.
  /// The header, or a later block that every iteration passes. If it heads an inner loop, then that has one
  /// way in, from a block of this loop, and the cut is on that edge.
  const llvm::BasicBlock* cut = nullptr;
};

/// Steers one encoding. The prover uses it to put the source's terms in place of the target's.
class Director {
public:
  virtual ~Director() = default;
  virtual LoopPlan plan(const llvm::Cycle& cycle) = 0;
  /// A lane to go on with, which `lane` refines wherever the guard holds.
  virtual Term value(Term lane, Term /*guard*/, const llvm::Instruction& /*by*/) { return lane; }
  /// A variable to use for the choice, which no other choice of this side has.
  virtual Term choice(const ChoicePoint& point) { return point.variable; }
  /// May change the event's `before` to a state that it refines, which the function then goes on from.
  virtual void event(Event& /*event*/) {}
  /// May change the entry to one that it refines, and whose guard is the same.
  virtual void join(BlockEntry& /*entry*/) {}
  /// Fills in the state and the roots at the top of an arbitrary iteration.
  virtual void enterLoop(LoopRun& /*run*/, Encoding& /*encoding*/) {}

  virtual void closeLoop(LoopRun& /*run*/, Encoding& /*encoding*/) {}
  /// If given, the values that the arguments have.
  virtual Value argument(unsigned /*index*/, Value any) { return any; }
  /// Whether to look for iterations that repeat for ever, while unrolling.
  virtual bool findsEndlessLoops() const { return false; }
};

/// Throws Unsupported or LimitReached. Encode the source first: it places the locals that both sides have.
Encoding encode(Setting& setting, Side side, Director& director);

/// Whether running the loop for ever, with no event, is undefined behaviour.
bool mustProgress(const llvm::Cycle& cycle);

} // namespace verifold
