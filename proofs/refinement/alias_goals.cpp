// Claims about aliasing concern pairs of accesses, however far apart. A proof need not look at pairs: if each
// access of the target is one that the source makes with the same claims, any conflict is the source's too.
// That also holds across the iterations of a loop and inside callees. A counterexample needs the pair.

#include "proofs/refinement/alias_goals.h"

#include "encoder/semantics/provenance.h"

namespace verifold {
namespace {

using llvm::Attribute;

constexpr size_t maxPairs = 1500, maxPairsTried = 40'000;

std::vector<unsigned> tagsWith(const Pair& pair, Side side, llvm::ArrayRef<Attribute::AttrKind> kinds) {
  std::vector<unsigned> tags;
  for (const llvm::Argument& argument : pair.function(side).args())
    if (llvm::any_of(kinds, [&](Attribute::AttrKind kind) { return argument.hasAttribute(kind); }))
      tags.push_back(pair.tagOf(argument.getArgNo()));
  return tags;
}

bool hasClaims(const Encoding& encoding) {
  return llvm::any_of(encoding.accesses, [](const Access& access) { return !access.claims.isEmpty(); });
}

Term sameEpochs(const Pair& pair, const Access& have, const Access& had) {
  Terms same;
  const auto compare = [&](unsigned scope) {
    if (pair.scopes.separates(scope, pair.target))
      same.push_back(eq(have.scopeEpochs[scope], had.scopeEpochs[scope]));
  };
  llvm::for_each(have.claims.excluded, compare);
  for (const auto& [domain, scopes] : have.claims.scopes) llvm::for_each(scopes, compare);
  return allOf(have.guard.graph(), same);
}

Goal coverage(Setting& setting, const Access& access, const Encoding& source,
              llvm::ArrayRef<const Access*> atSamePlace, bool byTag) {
  Graph& graph = setting.graph;
  const auto covering = [&](const Access& other, Term where) {
    if ((access.writes && !other.writes) || !access.claims.followsFrom(other.claims))
      return graph.truth(false);
    return other.guard & where & sameEpochs(setting.pair, access, other) &
           (byTag ? eq(access.tag, other.tag) : graph.truth(true));
  };
  Terms ways;
  for (const Access* other : atSamePlace) {
    const Term way =
        covering(*other, ule(access.length, other->length) & eq(access.at.object, other->at.object) &
                             eq(access.at.key, other->at.key));
    if (way == access.guard) return never(Goal::Lemma, access.guard, graph.truth(false));
    if (!way.isZero()) ways.push_back(way);
  }
  if (!ways.empty()) return never(Goal::Lemma, access.guard, ~anyOf(graph, ways), "", access.by);
  const Term offset = graph.fresh("probe", access.length.width());
  for (const Access& other : source.accesses)
    if (const Term inside = other.covers({access.at.object, access.at.key + offset});
        !setting.normal(inside).isZero())
      ways.push_back(covering(other, inside));
  Goal goal =
      never(Goal::Lemma, access.guard & ult(offset, access.length), ~anyOf(graph, ways), "", access.by);
  goal.probes = {offset};
  return goal;
}

} // namespace

Overlaps overlapsIn(Setting& setting, const Encoding& encoding, Side side) {
  const std::vector<unsigned> tags = tagsWith(setting.pair, side, Attribute::NoAlias);
  Overlaps overlaps;
  if (tags.empty() && !hasClaims(encoding)) return overlaps;
  const std::vector<Access>& accesses = encoding.accesses;
  size_t tried = 0;
  // Near pairs first, since those are what passes reorder.
  for (size_t distance = 1; distance < accesses.size(); ++distance)
    for (size_t first = 0; first + distance < accesses.size(); ++first) {
      if (overlaps.conditions.size() == maxPairs || ++tried == maxPairsTried) {
        overlaps.complete = false;
        return overlaps;
      }
      const Access &a = accesses[first], &b = accesses[first + distance];
      const Term claimed = claimedApart(a, b, tags);
      if (setting.normal(claimed).isZero()) continue;
      const Term overlap = (a.covers(b.at) & ne(b.length, 0)) | (b.covers(a.at) & ne(a.length, 0));
      if (setting.normal(overlap).isZero() || (a.guard & b.guard).isZero()) continue;
      overlaps.conditions.push_back(
          {a.guard & b.guard, claimed & overlap, "two accesses overlap that it claims do not", b.by});
    }
  return overlaps;
}

void addAliasGoals(Setting& setting, const Encoding& source, const Encoding& target,
                   Obligations& obligations) {
  Graph& graph = setting.graph;
  const Pair& pair = setting.pair;
  const Term always = graph.truth(true);
  const auto callsOut = [](const Encoding& encoding) {
    return !encoding.memoryReads.empty() || llvm::any_of(encoding.events, [](const Event& event) {
      return event.kind == Event::Call && !event.visible.isEmpty();
    });
  };
  const std::array kept{Attribute::Initializes, Attribute::DeadOnUnwind, Attribute::DeadOnReturn};
  const std::vector<unsigned> had = tagsWith(pair, Side::Source, Attribute::NoAlias),
                              have = tagsWith(pair, Side::Target, Attribute::NoAlias);
  const bool sourceClaimsCalls =
      llvm::any_of(source.events, [](const Event& event) { return !event.claims.isEmpty(); });
  if (((!had.empty() || sourceClaimsCalls) && callsOut(source)) ||
      !overlapsIn(setting, source, Side::Source).complete)
    obligations.approximations.push_back({always, always, "what claims about aliasing rule out"});

  for (const FunctionCall& call : target.functionCalls) {
    const auto justifies = [&](const FunctionCall& other) {
      return other.operands == call.operands && call.claims.followsFrom(other.claims);
    };
    if (!call.claims.isEmpty() && llvm::none_of(source.functionCalls, justifies))
      obligations.accessesCovered.push_back(never(Goal::Lemma, call.guard, always));
  }
  const bool keepsShadows =
                 !tagsWith(pair, Side::Source, kept).empty() && !tagsWith(pair, Side::Target, kept).empty(),
             byTag = keepsShadows || !have.empty();
  obligations.overlapsSuffice = !keepsShadows && obligations.accessesCovered.empty();
  if (!byTag && !hasClaims(target)) return;

  if (!std::ranges::includes(had, have))
    obligations.accessesCovered.push_back(never(Goal::Lemma, always, always));
  llvm::DenseMap<Term, std::vector<const Access*>> byKey;
  for (const Access& access : source.accesses) byKey[setting.normal(access.at.key)].push_back(&access);
  for (const Access& access : target.accesses) {
    // A local that no argument can reach conflicts with nothing through an argument's attribute.
    if (access.claims.isEmpty() &&
        (!byTag || setting.normal(isLocal(access.at.object) & eq(access.tag, 0)).isOnes()))
      continue;
    Goal goal = coverage(setting, access, source, byKey[setting.normal(access.at.key)], byTag);
    if (isTrivial(goal)) continue;
    obligations.accessesCovered.push_back(std::move(goal));
    // A type is also a claim about the accesses of callers, which no pair in this function shows.
    if (!access.claims.type || setting.normal(isLocal(access.at.object)).isOnes()) continue;
    Access typed = access;
    typed.claims = {access.claims.type};
    obligations.overlapsSuffice &=
        isTrivial(coverage(setting, typed, source, byKey[setting.normal(access.at.key)], false));
  }
  if (obligations.accessesCovered.empty()) return;
  const Overlaps overlaps = overlapsIn(setting, target, Side::Target);
  for (const Condition& overlap : overlaps.conditions)
    obligations.overlaps.push_back(
        never(Goal::Defined, overlap.guard, overlap.holds, overlap.why, overlap.at));
  obligations.overlapsSuffice &= overlaps.complete && !callsOut(target);
}

} // namespace verifold
