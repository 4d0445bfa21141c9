#include "proofs/solver/bdd.h"

namespace verifold {
namespace {

constexpr size_t firstCapacity = 2048;

size_t hashOf(uint64_t a, uint64_t b, uint64_t c) {
  return (a * 0x9e3779b97f4a7c15 + b * 0xc2b2ae3d27d4eb4f + c * 0x165667b19e3779f9) >> 32;
}

} // namespace

Bdd::Bdd(size_t steps, Clock::time_point until)
    : nodes{{~0U, no, no}}, unique(firstCapacity), computed(firstCapacity / 2), stepsLeft(steps),
      until(until) {}

uint32_t& Bdd::slotFor(const Node& wanted) {
  for (size_t slot = hashOf(wanted.level, wanted.low, wanted.high);; ++slot) {
    uint32_t& index = unique[slot & (unique.size() - 1)];
    if (index == 0) return index;
    const Node& found = nodes[index];
    if (found.level == wanted.level && found.low == wanted.low && found.high == wanted.high) return index;
  }
}

Bdd::Ref Bdd::node(unsigned level, Ref low, Ref high) {
  if (low == high) return low;
  if (nodes.size() * 2 > unique.size()) {
    unique.assign(unique.size() * 4, 0);
    computed.assign(unique.size() / 4, {});
    for (uint32_t index = 1; index < nodes.size(); ++index) slotFor(nodes[index]) = index;
  }
  const Ref negated = low & 1;
  const Node wanted{level, low ^ negated, high ^ negated};
  uint32_t& index = slotFor(wanted);
  if (index == 0) {
    index = nodes.size();
    nodes.push_back(wanted);
  }
  return (index * 2) ^ negated;
}

Bdd::Ref Bdd::branch(Ref f, unsigned level, bool value) const {
  const Node& top = nodes[f / 2];
  return top.level == level ? (value ? top.high : top.low) ^ (f & 1) : f;
}

Bdd::Ref Bdd::gate(Ref f, Ref g, Ref h) {
  const size_t hash = hashOf(f, g, h);
  if (const Computed& known = computed[hash & (computed.size() - 1)];
      known.f == f && known.g == g && known.h == h)
    return known.result;
  if (stepsLeft == 0 || (stepsLeft % 8192 == 0 && Clock::now() > until)) throw OverBudget();
  --stepsLeft;

  const unsigned level = std::min({levelOf(f), levelOf(g), levelOf(h)});
  const Ref low = ite(branch(f, level, false), branch(g, level, false), branch(h, level, false));
  const Ref high = ite(branch(f, level, true), branch(g, level, true), branch(h, level, true));
  const Ref result = node(level, low, high);
  computed[hash & (computed.size() - 1)] = {f, g, h, result};
  return result;
}

std::vector<unsigned> Bdd::witness(Ref f) const {
  std::vector<unsigned> levels;
  while (f != yes) {
    const unsigned level = levelOf(f);
    const bool value = branch(f, level, false) == no;
    if (value) levels.push_back(level);
    f = branch(f, level, value);
  }
  return levels;
}

} // namespace verifold
