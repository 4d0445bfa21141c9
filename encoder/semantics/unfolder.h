#pragma once

#include "encoder/semantics/memory.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallVectorExtras.h>

#include <map>

namespace verifold {

/// Turns lanes and loads into plain terms, with a variable for each pick from an undef value.
///
/// A set that an input may stand for needs no more members than the target reads: any other member only
/// gives the source more options. So each read by the target adds a member, and a read by the source selects
/// among those. Unfold the target's part of a question first.
class Unfolder {
public:
  struct Options {
    bool undefInputs = true;
    /// Lanes and states of memory to take as arbitrary. A Freeze can be cut too.
    std::function<bool(Term)> isCut;
    /// The choice variables that the source is still free to make.
    const llvm::DenseSet<Term>* sourceChoices = nullptr;
    /// Makes a load a function of its address alone. That is wrong, and good for guessing what is equal.
    bool loadsIgnoreMemory = false;
    /// The target makes a choice again only at a read that gets other operands. LLVM does not say that it may
    /// do so at any other, so no counterexample rests on that.
    bool exactChoices = false;
  };

  /// A variable for the source to choose, with the values to try first.
  struct SourceVariable {
    Term variable;
    Terms guesses;
    bool selectsMember = false;
  };

  Unfolder(Graph& graph, MemoryReader& memory, Options options);

  /// With one member standing for every set.
  Term plain(Term term) { return unfold(term, 0); }
  /// The terms are read together: the same Read in them is the same pick.
  Terms target(llvm::ArrayRef<Term> terms) { return unfoldAll(terms, Kind::Target); }
  Terms source(llvm::ArrayRef<Term> terms) { return unfoldAll(terms, Kind::Source); }
  /// One choice for the source that needs no variable: every read takes the target's n-th pick.
  Term sourceTaking(Term term, unsigned n);

  /// Forgets the target's picks, but for those that a freeze made.
  void startQuestion();
  /// The most picks that the target has made from one input.
  unsigned mostPicks() const;
  /// The sets that the target has picked from, once for each pick.
  Terms pickedSets() const;

  /// What the source chooses at each read, and once an execution. Callers clear the first as they use it.
  std::vector<SourceVariable> sourcePicks, sourceOnce;
  /// The variables of the target's picks, on which a once-only choice of the source may not depend.
  llvm::DenseSet<Term> targetPicks;
  /// Lanes that the target read, to guess the source's choices from.
  Terms targetValues;
  bool targetChoosesAgain = false; ///< So `exactChoices` may matter.

  static std::string memberName(const std::string& set, unsigned field, unsigned member);

private:
  enum class Kind : uint8_t { Plain, Target, Source, SourceTaking };
  struct Context {
    Kind kind;
    bool once = false;
    unsigned taking = 0;
  };
  struct Member {
    Term set;
    unsigned number;
    bool once;
  };

  unsigned open(Context context);
  Terms unfoldAll(llvm::ArrayRef<Term> terms, Kind kind);
  Term unfold(Term term, unsigned context);
  Term compute(Term term, unsigned context);
  Term body(Term lane);
  Term pick(Term term, unsigned context);
  Term member(Term pick, unsigned context, const Member& which);
  Term selectMember(Term pick, Term set, unsigned context);
  Term anyValue(unsigned width, unsigned context);
  Term freeze(Term term);
  Term readsOtherOperands(Term choice, unsigned context);
  Term isDerivedFromUndef(Term term);

  Graph& graph;
  MemoryReader& memory;
  Options options;
  uint8_t varying;
  std::vector<Context> contexts;
  llvm::DenseMap<std::pair<Term, unsigned>, Term> done, selectors;
  llvm::DenseMap<std::tuple<Term, unsigned, unsigned>, unsigned> children;
  llvm::DenseMap<Term, Term> bodies, derived;
  llvm::DenseMap<std::pair<Term, unsigned>, unsigned> memberNumbers;
  llvm::DenseMap<Term, unsigned> sourceReads;
  std::map<unsigned, std::vector<Member>> members; ///< By the symbol of the set.
  llvm::DenseMap<unsigned, unsigned> lastMember, takingContexts;
};

} // namespace verifold
