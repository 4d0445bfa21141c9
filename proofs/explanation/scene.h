#pragma once

#include "proofs/refinement/counterexample.h"

namespace verifold {

using Slice = llvm::DenseSet<const Moment*>;

/// A replay, with what each side does in it and where the fault shows.
class Scene {
public:
  Scene(const Pair& pair, Solver& solver, const Witness& witness, Clock::time_point deadline);

  Course& courseOf(const Moment& moment) { return moment.side == Side::Source ? source : target; }
  /// The source's moment with the same name, or else the same callee, place or operands, in the same turn.
  const Moment* twinOf(const Moment& inTarget);
  /// The first lane in which the target's value is not one that the source's allows.
  std::optional<size_t> wrongLane(const Moment& have, const Moment& had);
  /// The value that a phi or a load only passes on, if it is in sight.
  const Moment* copiedFrom(const Moment& moment);
  /// The roots and all that their values come from. A root may be null.
  Slice sliceOf(llvm::ArrayRef<const Moment*> roots);
  /// The slice, and all that decides which way either side branches.
  Slice withSteering(Slice slice);
  /// What an instruction does, such as "stores 5 to @g".
  std::string deedOf(const Moment& moment);
  /// Whether either side does more with an address than access it or test it for null.
  bool observesAddresses() const;

  const Pair& pair;
  Solver& solver;
  Replay replay;
  Narrator narrator;
  Course source, target;
  /// Where the fault shows: the undefined instruction, the two events, or the last writes of a byte. Either
  /// may be null.
  const Moment *inSource = nullptr, *inTarget = nullptr;
  /// The position among the events of the one that is wrong, or at which memory is.
  size_t event = 0;

private:
  void locateFault();
  void pairTwins();

  std::vector<const Moment*> twins; ///< For each of the target's moments.
};

inline bool isPoison(llvm::StringRef lane) { return lane == "poison"; }
inline bool isUndef(llvm::StringRef lane) { return lane.starts_with("undef"); }
inline bool isIllDefinedText(llvm::StringRef lane) { return isPoison(lane) || isUndef(lane); }

/// "a", "a and b", "a, b and c".
std::string listed(llvm::ArrayRef<std::string> items);

} // namespace verifold
