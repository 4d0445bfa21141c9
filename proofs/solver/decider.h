#pragma once

#include "encoder/terms/graph.h"
#include "encoder/terms/model.h"

#include <memory>

namespace verifold {

/// Z3's context, made on first need. Keep one a process.
class Solver {
public:
  Solver();
  ~Solver();
  static std::string version();

private:
  friend class Decider;
  struct Context;
  std::unique_ptr<Context> context;
};

/// The rungs of the ladder, cheapest first.
enum class Method : uint8_t { SameTerms, Concrete, Exhaustive, Sat, Abstraction, Z3, Quantifiers };

struct Answer {
  enum Status : uint8_t { Unsat, Sat, Unknown };
  Status status = Unknown;
  Model model; ///< If Sat, the formula holds in it.
};

/// Decides formulas of one Graph, by the cheapest means that works. Formulas have no program structure.
class Decider {
public:
  struct Options {
    bool onlyZ3 = false;   ///< Skips every shortcut.
    std::string smtPrefix; ///< If set, each query to Z3 is written to this prefix, a number and ".smt2".
  };

  Decider(Solver& solver, Graph& graph, Options options);
  ~Decider();

  /// Whether some values of its symbols make a one-bit formula true. Unknown once `until` has passed.
  Answer satisfy(Term formula, Clock::time_point until);
  /// Only tries concrete inputs, for some microseconds a node, so it never answers Unsat unless the formula
  /// is the constant false.
  Answer sample(Term formula, unsigned rounds);
  /// Gives Z3 "there are values of the free symbols such that, for all of blocks[0], there are blocks[1]
  /// such that, for all of blocks[2], ... the formula holds". The blocks list variables. A model covers
  /// the free symbols, and the caller checks it.
  Answer satisfyQuantified(Term formula, llvm::ArrayRef<Terms> blocks, Clock::time_point until);

  /// The highest rung that has given an answer.
  Method highestMethod() const;

private:
  struct State;
  std::unique_ptr<State> state;
};

/// Hashes the values that terms take on one fixed set of inputs, to find terms that may be equal.
class Fingerprints {
public:
  Fingerprints();
  ~Fingerprints();
  uint64_t operator()(Term term);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace verifold
