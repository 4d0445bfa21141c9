#pragma once

#include <algorithm>
#include <cstdint>

namespace verifold {

/// What circuits are made of: a decision diagram's nodes, or a SAT solver's clauses.
class Gates {
public:
  /// A gate's index, doubled, plus one if its output is negated.
  using Ref = uint32_t;
  static constexpr Ref no = 0, yes = 1;

  /// Thrown when gates run out of time or room.
  struct OverBudget {};

  virtual ~Gates() = default;

  static Ref negate(Ref f) { return f ^ 1; }
  Ref both(Ref f, Ref g) { return ite(std::min(f, g), std::max(f, g), no); }
  Ref either(Ref f, Ref g) { return negate(both(negate(f), negate(g))); }
  Ref differ(Ref f, Ref g) {
    const Ref first = std::min(f, g) & ~1U, second = std::max(f, g) & ~1U;
    return ite(first, negate(second), second) ^ ((f ^ g) & 1);
  }

  Ref ite(Ref f, Ref g, Ref h) {
    if (f <= yes) return f == yes ? g : h;
    if (g / 2 == f / 2) g = g == f ? yes : no;
    if (h / 2 == f / 2) h = h == f ? no : yes;
    if (g == h) return g;
    if (g <= yes && h <= yes) return f ^ h;
    if ((f & 1) != 0) {
      f = negate(f);
      std::swap(g, h);
    }
    const Ref negated = h & 1;
    return gate(f, g ^ negated, h ^ negated) ^ negated;
  }

protected:
  /// f ? g : h, where that is none of the three, and neither f nor h is negated.
  virtual Ref gate(Ref f, Ref g, Ref h) = 0;
};

} // namespace verifold
