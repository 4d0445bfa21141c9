#pragma once

// The order in which the techniques are tried. Each is cheap beside the next, so one that fails costs little.

#include "proofs/solver/z3_backend.h"

#include <unordered_set>

namespace verifold {

class Ladder {
public:
  /// How far up to climb. Quick takes about a millisecond, and starts no solver.
  enum class Reach : uint8_t { Quick, Full };

  Ladder(Graph& graph, std::function<Answer(Z3Backend::Query)> z3) : graph(graph), z3(std::move(z3)) {}

  Answer decide(Term formula, Reach reach, Clock::time_point until);
  Answer sample(Term formula, unsigned first, unsigned rounds, Clock::time_point until);
  Answer askZ3(Term formula, Clock::time_point until);
  /// Notes the method if the answer decides anything.
  Answer credit(Method method, Answer answer);
  Method highestMethod() const { return highest; }

private:
  struct Refinement;

  Answer concrete(std::optional<Model> model);
  Answer decideParts(Term formula, Reach reach, Clock::time_point until);
  Answer tryQuickly(Term formula, Clock::time_point until);
  Answer tryThoroughly(Term formula, Clock::time_point until);
  Answer refine(Term formula, Refinement& state, bool withCircuits, Clock::time_point until);
  Answer solveAbstraction(Refinement& state, Clock::time_point until);
  Answer enumerate(Term formula, Clock::duration limit, Clock::time_point until);
  Answer draw(Term formula, size_t steps, Clock::time_point until);
  Answer splitOnAmount(Term formula, Clock::time_point until);
  Answer askIntegers(Term formula, Clock::time_point until);
  bool refuteByCases(Term formula, unsigned& budget, Clock::time_point until);

  Graph& graph;
  std::function<Answer(Z3Backend::Query)> z3;
  Method highest = Method::SameTerms;
  std::unordered_set<std::string> unsatShapes;
};

} // namespace verifold
