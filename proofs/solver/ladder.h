#pragma once

// The order in which the techniques are tried. Each is cheap beside the next, so one that fails costs little.

#include "proofs/solver/z3_backend.h"

#include <unordered_set>

namespace verifold {

class Abstraction;

class Ladder {
public:
  /// How far up to climb. Techniques that make new formulas decide them lower down.
  enum class Reach : uint8_t {
    Quick,    ///< About a millisecond, and never Z3.
    Circuits, ///< Every operator is taken as it stands.
    Full,
  };

  Ladder(Graph& graph, std::function<Answer(Z3Backend::Query)> z3) : graph(graph), z3(std::move(z3)) {}

  Answer decide(Term formula, Reach reach, Clock::time_point until);
  Answer sample(Term formula, unsigned first, unsigned rounds, Clock::time_point until);
  Answer askZ3(Term formula, Clock::time_point until);
  /// Notes the method if the answer decides anything.
  Answer credit(Method method, Answer answer);
  Method highestMethod() const { return highest; }

private:
  Answer decideParts(Term formula, Reach reach, Clock::time_point until);
  Answer tryQuickly(Term formula, Clock::time_point until);
  Answer tryCircuits(Term formula, Clock::time_point until);
  Answer tryAbstractions(Term formula, Clock::time_point until);
  Answer refine(Term formula, Abstraction& abstraction, bool withCircuits, Clock::time_point until);
  Answer askIntegers(Term formula, Clock::time_point until);
  bool refuteByCases(Term formula, unsigned& budget, Clock::time_point until);

  Graph& graph;
  std::function<Answer(Z3Backend::Query)> z3;
  Method highest = Method::SameTerms;
  std::unordered_set<std::string> unsatShapes;
};

} // namespace verifold
