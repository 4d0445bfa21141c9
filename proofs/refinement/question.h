#pragma once

#include "proofs/refinement/choices.h"
#include "proofs/refinement/goals.h"

namespace verifold {

/// Words goals as games, under one way of unfolding lanes.
class Question {
public:
  /// `free` are the choices that the source may still make, and `rivals` those of the target.
  Question(Setting& setting, Unfolder::Options options, llvm::ArrayRef<ChoicePoint> free,
           llvm::ArrayRef<ChoicePoint> rivals = {});

  /// The game in which the goal fails. It assumes nothing yet.
  Game failure(const Goal& goal);
  /// Adds that the conditions are false, whatever the source picks.
  void exclude(Game& game, llvm::ArrayRef<Condition> conditions);
  /// Adds only that they are false where the source takes each of the target's picks in turn: less, for less.
  void excludeCheaply(Game& game, llvm::ArrayRef<Condition> conditions);
  /// Lists the once-only choices in the game, with guesses that fit all the goals asked so far.
  void addChoices(Game& game);

  Unfolder unfolder;

private:
  Term pairedGuess(const ChoicePoint& choice, llvm::DenseSet<Term>& used);

  Setting& setting;
  llvm::ArrayRef<ChoicePoint> free, rivals;
  llvm::DenseSet<Term> freeVariables;
  std::vector<std::pair<Term, Term>> wishes; ///< The source's value and the target's, with no picks in them.
  std::vector<SourceVariable> once;
};

} // namespace verifold
