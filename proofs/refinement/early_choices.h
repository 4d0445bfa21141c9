#pragma once

// A choice is made again at each read if it derives from an undef input, and otherwise once. So one that
// derives from only some of the inputs comes too early to depend on what the target picks from the others. A
// proof for defined inputs still covers undef if it makes each such choice from that choice's own inputs
// alone.

#include "encoder/semantics/encoding.h"
#include "proofs/refinement/choices.h"

namespace verifold {

/// Whether the choice is made again whenever any of these sets is undef.
bool derivesFromAll(const ChoicePoint& choice, llvm::ArrayRef<Term> sets);

/// The choice, with guesses that stay the same for as long as its inputs do. `rivals` are the target's.
SourceVariable withOwnGuesses(const ChoicePoint& choice, llvm::ArrayRef<ChoicePoint> rivals);

/// Whether the source wins with one guess for each early choice, the same on every input.
bool winsWithGuesses(Decider& decider, Game game, std::vector<SourceVariable> early, Clock::time_point until);

} // namespace verifold
