#pragma once

// Reduced ordered binary decision diagrams, with complemented edges. Equal functions are the same Ref. There
// is no garbage collection: a manager serves one formula, within a budget.

#include "encoder/terms/graph.h"
#include "proofs/solver/gates.h"

#include <vector>

namespace verifold {

class Bdd final : public Gates {
public:
  Bdd(size_t steps, Clock::time_point until);

  /// Lower levels are nearer the root.
  Ref variable(unsigned level) { return node(level, no, yes); }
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

  Ref gate(Ref f, Ref g, Ref h) override;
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
