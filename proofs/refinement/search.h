#pragma once

// Deciding obligations whole, with nothing cut: the only route to a counterexample.

#include "proofs/refinement/question.h"

namespace verifold {

struct Finding {
  Answer::Status status = Answer::Unknown; ///< Unsat is a proof, and Sat a candidate to replay.
  Model model;
  std::string obstacle; ///< For Unknown, the approximation that was in the way, if one was.
};

class ExactSearch {
public:
  ExactSearch(Setting& setting, Decider& decider, const Encoding& source, const Encoding& target,
              bool onlyZ3);

  /// Tries concrete inputs, with guesses for the source's choices. Never gives a proof.
  Finding sample();
  /// With inputs that are defined or poison, then with undef.
  Finding decide(Clock::time_point until);
  /// One of those two steps.
  Finding decide(bool undefInputs, Clock::time_point until);
  /// Whether unrolling dropped no path that can be taken.
  bool isComplete(Clock::time_point until);

  /// For a Sat finding: the goal that fails, and the unfolding that its model speaks of.
  const Goal* failed = nullptr;
  std::unique_ptr<Question> question;
  Obligations obligations;

private:
  using EarlyChoices = llvm::SmallSetVector<const ChoicePoint*, 8>;

  void distrustChosenAssumptions();
  void ask(bool undefInputs);
  Finding decideAndConfirm(bool undefInputs, Clock::time_point until);
  Finding decideGoals(llvm::ArrayRef<Goal> goals, bool undefInputs, Clock::time_point until);
  Finding decideGame(Game game, Clock::time_point until);
  Term isApproximate(std::string* why = nullptr, const Model* model = nullptr);
  bool followsForUndef(const Goal& goal, const Game& game, EarlyChoices& early);
  bool mayFollowForUndef() const;
  bool provesWithEarlyChoices(Clock::time_point until);
  void simplify(Finding& finding, const Game& game, Clock::time_point until);

  Setting& setting;
  Graph& graph;
  Decider& decider;
  const Encoding& source;
  const Encoding& target;
  const bool onlyZ3;
  bool exactChoices = false;
  std::vector<Goal> withAliasGoals;
  std::vector<SourceVariable> restricted; ///< Choices that may only be one of their guesses.
};

} // namespace verifold
