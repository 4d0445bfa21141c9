#pragma once

// Deciding formulas in which the source chooses: a counterexample must defeat every choice. Guesses stand in
// for the quantifier. Each candidate that some choice survives gives a new guess, as a term where possible,
// so that it rules out a whole family of inputs.

#include "encoder/semantics/unfolder.h"
#include "encoder/terms/traversal.h"
#include "proofs/solver/decider.h"

namespace verifold {

using SourceVariable = Unfolder::SourceVariable;

/// "There are inputs such that, for all `once`, there are `inner` such that, for all `picks`, `fails`."
struct Game {
  Term fails;
  std::vector<SourceVariable> once;
  Terms inner; ///< The target's picks, and probes of memory.
  std::vector<SourceVariable> picks;
  Terms values; ///< Terms that the source's choices may want to copy.

  /// Drops the variables that `fails` does not have, and keeps the guesses for `once` from seeing `inner`.
  void prune();
  /// A pruned game with each of `once` fixed to its first guess. If the target cannot win that, it cannot
  /// win.
  Game guessed() const;
};

/// The formula with every symbol but `open` given its value in the model.
Term specialise(Term formula, const Model& model, llvm::ArrayRef<Term> open);

/// Sat means that the target wins, with the inputs in the model.
Answer play(Decider& decider, Game game, Clock::time_point until, unsigned rounds = 200);
/// The same, handed to Z3 whole.
Answer playByQuantifiers(Decider& decider, Game game, Clock::time_point until);

} // namespace verifold
