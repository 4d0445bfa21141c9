#pragma once

// Proving a goal from the part of the two functions that is near it. Lanes that both sides share are cut to
// arbitrary values, possibly undef or poison, and the cut moves outwards until the goal holds. A failure
// under a cut shows nothing.

#include "proofs/refinement/question.h"

namespace verifold {

class LocalProver {
public:
  LocalProver(Setting& setting, Decider& decider) : setting(setting), decider(decider) {}

  /// Takes the facts, the lanes and the choices of a source, and forgets what was proved before.
  void restart(const Encoding& source);
  /// The same, for goals about the source alone, which must hold whatever it chooses.
  void restartAlone(const Encoding& source);

  enum Effort : uint8_t { Near, Wide, Whole };
  /// On success, any of the source's choices that the proof made is no longer free.
  bool prove(const Goal& goal, Effort effort, Clock::time_point until);
  bool prove(const MemoryGoal& goal, Effort effort, Clock::time_point until);

  std::vector<Condition> excluded;
  std::vector<ChoicePoint> freeChoices, targetChoices;
  /// The cut loop of each term that is arbitrary at its top. A choice may not depend on a later loop's, since
  /// those stand for every iteration and may themselves depend on the choice.
  llvm::DenseMap<Term, unsigned> loopOf;
  unsigned firstOpenLoop = 0; ///< No proof makes a choice that comes before this loop.
  llvm::DenseSet<Term> inSource, inTarget;

private:
  struct Reach {
    unsigned sharedDepth; ///< How many shared lanes deep the cut lies.
    unsigned factDepth;   ///< How many lanes may lie between a fact and the goal's lanes; 0 for no facts.
    size_t mostLanes;
    bool throughLoads = false; ///< Whether shared loads may be opened too.
  };
  struct Window {
    llvm::DenseSet<Term> open, seen;
    Term cutMemory;
    std::vector<Condition> facts;
    bool isWhole = false;
    bool keepsBytesTogether = false;
  };

  llvm::ArrayRef<Term> partsOf(Term term);
  void openFrom(Window& window, llvm::ArrayRef<Term> roots, const Reach& reach);
  void addContext(Window& window, const Goal& goal, const Reach& reach);
  bool isCutBy(const Window& window, Term term);
  /// The source's choices that a proof of the goal may make. `asked` has the goal's terms and the facts'.
  std::vector<ChoicePoint> choicesToMake(const Goal& goal, llvm::ArrayRef<Term> asked,
                                         const Window& window) const;
  bool wins(const Goal& goal, const Window& window, llvm::ArrayRef<ChoicePoint> choices,
            Clock::time_point until);
  bool proveWithin(const Goal& goal, const Window& window, Clock::time_point until);

  Setting& setting;
  Decider& decider;
  Terms assumed;
  std::unordered_map<unsigned, Terms> parts;
  /// The effort at which a goal is known to fail, plus one, or -1 if it is proved. For pointers, the goal's
  /// kind matters.
  llvm::DenseMap<std::tuple<Term, Term, Term, unsigned>, int> tried;
};

} // namespace verifold
