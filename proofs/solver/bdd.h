#pragma once

// Reduced ordered binary decision diagrams, with complemented edges. Equal functions are the same Ref. There
// is no garbage collection: a manager serves one formula, within a budget.

#include "encoder/terms/graph.h"

#include <vector>

namespace verifold {

class Bdd {
public:
  /// A node's index, doubled, plus one if the function is negated.
  using Ref = uint32_t;
  static constexpr Ref no = 0, yes = 1;
  struct OverBudget {};

  Bdd(size_t steps, Clock::time_point until);

  /// Lower levels are nearer the root.
  Ref variable(unsigned level) { return node(level, no, yes); }
  static Ref negate(Ref f) { return f ^ 1; }
  Ref ite(Ref f, Ref g, Ref h);
  Ref both(Ref f, Ref g) { return ite(std::min(f, g), std::max(f, g), no); }
  Ref either(Ref f, Ref g) { return negate(both(negate(f), negate(g))); }
  Ref differ(Ref f, Ref g) { return f < g ? ite(f, negate(g), g) : ite(g, negate(f), f); }
  /// The levels that are true in one assignment that satisfies `f`, which is not `no`.
  std::vector<unsigned> witness(Ref f) const;

private:
  struct Node {
    unsigned level;
    Ref low, high; ///< `low` is never negated.
  };
  struct Computed {
    Ref f, g, h, result;
  };

  Ref node(unsigned level, Ref low, Ref high);
  uint32_t& slotFor(const Node& wanted);
  unsigned levelOf(Ref f) const { return nodes[f / 2].level; }
  Ref branch(Ref f, unsigned level, bool value) const;

  std::vector<Node> nodes;
  std::vector<uint32_t> unique;
  std::vector<Computed> computed;
  size_t stepsLeft;
  Clock::time_point until;
};

} // namespace verifold
