#include "proofs/refinement/memory_goals.h"

#include "encoder/semantics/provenance.h"
#include "encoder/terms/traversal.h"

#include <set>

namespace verifold {

std::pair<Terms, Term> sinceCommonMemory(llvm::ArrayRef<Term> memories) {
  std::set<Term> open(memories.begin(), memories.end());
  Terms since;
  bool passedStart = false;
  while (open.size() > (passedStart ? 0 : 1)) {
    const Term latest = open.extract(std::prev(open.end())).value();
    since.push_back(latest);
    if (latest.is(Op::Merge))
      open.insert({latest[1], latest[2]});
    else if (latest.is(Op::Table) || latest.is(Op::Unknown))
      passedStart = true;
    else
      open.insert(latest[0]);
  }
  return {since, open.empty() ? Term() : *open.begin()};
}

namespace {

constexpr uint64_t longestSmallUpdate = 128, mostBytes = 640;

class Comparison {
public:
  Comparison(Setting& setting, const MemoryGoal& goal)
      : setting(setting), graph(setting.graph), goal(goal),
        target(setting.memory.restrict(goal.target, goal.scope)),
        source(setting.memory.restrict(goal.source, goal.scope)) {
    std::tie(updates, common) = sinceCommonMemory({target, source});
    llvm::sort(updates);
    if (target == source) return;
    for (const auto& [root, side] : {std::pair(target, 1U), std::pair(source, 2U)}) {
      llvm::DenseSet<Term> reached{root};
      for (Term update : llvm::reverse(updates)) {
        if (!reached.contains(update) || isStart(update)) continue;
        if (update.is(Op::Merge))
          reached.insert_range(update.args().drop_front());
        else
          reached.insert(update[0]), sides[shapeOf(update)] |= side;
      }
    }
  }

  /// Some writes, and the two states without them.
  struct Split {
    std::vector<Location> bytes;
    Term target, source;
  };

  /// Leaves out the small writes: all of them, or only those that one side makes and the other does not.
  std::optional<Split> split(bool all) {
    Split result;
    llvm::DenseSet<std::pair<Term, Term>> seen;
    TermMap without;
    const auto rest = [&](Term state) { return without.lookup_or(state, state); };
    for (Term update : updates) {
      if (isStart(update)) continue;
      if (update.is(Op::Merge)) {
        without[update] = mergeMemory(update[0], rest(update[1]), rest(update[2]));
        continue;
      }
      const Term length = update.is(Op::Havoc) ? Term() : setting.normal(MemoryReader::lengthOf(update));
      if (!length || !length.isConstant() || length.value().ugt(longestSmallUpdate) ||
          (!all && sides[shapeOf(update)] == 3)) {
        without[update] = on(rest(update[0]), update);
        continue;
      }
      without[update] = rest(update[0]);
      for (const uint64_t index : llvm::seq(length.value().getZExtValue())) {
        const Location byte = Location{update[1], update[2]} + index;
        if (seen.insert({setting.normal(byte.object), setting.normal(byte.key)}).second)
          result.bytes.push_back(byte);
      }
      if (result.bytes.size() > mostBytes) return std::nullopt;
    }
    result.target = rest(target);
    result.source = rest(source);
    return result;
  }

  std::vector<Goal> goalsFor(llvm::ArrayRef<Location> bytes, const Terms& probes = {}) {
    // Poison is kept bit by bit where lanes share a byte.
    const bool bitByBit = llvm::any_of(updates, [](Term update) {
      return update.is(Op::Write) && !LaneLayout::decode(update[3].width(), update.aux()).wholeBytes();
    });
    const bool changesPointers = !goal.at && llvm::any_of(sides, [](const auto& entry) {
      const Term update = entry.first;
      return entry.second != 3 && update.is(Op::Write) && isPointerLane(update[3]);
    });
    std::vector<Goal> goals;
    const auto compare = [&](Location at, LaneLayout layout) {
      const Term isLive =
          isLocal(at.object) | (~signBit(at.object) & ult(goal.lastFree, setting.death(at.object)));
      const Term have = setting.memory.load(target, at, layout),
                 had = setting.memory.load(source, at, layout);
      Goal one{Goal::Memory, goal.guard & goal.scope.contains(at.object) & isLive, have, had, "", goal.at, at,
               probes};
      if (isTrivial(one)) return;
      goals.push_back(one);
      if (changesPointers && layout.pointer)
        goals.push_back(keepsProvenance(one));
      else if (goal.at)
        addValidNullGoal(setting, one, goals);
    };
    const unsigned unit = bitByBit ? 1 : 8;
    std::vector<std::pair<Location, LaneLayout>> cells;
    for (const Location& byte : bytes) {
      for (unsigned bit = 0; bit < 8; bit += unit)
        compare(byte, {.width = unit, .pointer = true, .shift = bit, .rawByte = true});
      if (!goal.at) setting.memory.findVaryingCells(source, byte, cells);
    }
    std::set<std::tuple<Term, Term, unsigned, unsigned>> seen;
    for (const auto& [at, layout] : cells)
      if (layout.width > unit &&
          seen.emplace(setting.normal(at.object), setting.normal(at.key), layout.width, layout.encode())
              .second)
        compare(at, layout);
    return goals;
  }

  /// A number that is equal for two states whenever their paths make the same updates in the same order.
  Term history(Term state) {
    if (const Term known = histories.lookup(state)) return known;
    const auto idOf = [&](Term term) { return graph.constant(24, term.id()); };
    if (state == common || isStart(state)) return idOf(state);
    const Term result =
        state.is(Op::Merge)
            ? ite(state[0], history(state[1]), history(state[2]))
            : graph.apply({"history" + std::to_string(shapeOf(state).id()), 24, Symbol::Role::Internal},
                          history(state[0]));
    return histories[state] = result;
  }

  Setting& setting;
  Graph& graph;
  const MemoryGoal& goal;
  const Term target, source;

private:
  static bool isStart(Term state) { return state.is(Op::Table) || state.is(Op::Unknown); }

  Term on(Term before, Term update) {
    Terms args(update.args());
    args[0] = before;
    return graph.remake(update, args);
  }
  Term shapeOf(Term update) { return on(uninitialisedMemory(graph), update); }

  Terms updates;
  Term common;
  llvm::DenseMap<Term, unsigned>
      sides; ///< By shape: 1 if the target makes the update, and 2 if the source does.
  TermMap histories;
};

} // namespace

std::vector<Goal> byteGoals(Setting& setting, const MemoryGoal& goal) {
  Comparison comparison(setting, goal);
  if (comparison.target == comparison.source) return {};
  for (const bool all : {false, true})
    if (const auto split = comparison.split(all); split && split->target == split->source)
      return comparison.goalsFor(split->bytes);
  const Terms probes{setting.graph.fresh("probe", objectWidth),
                     setting.graph.fresh("probe", setting.pair.keyWidth)};
  return comparison.goalsFor(Location{probes[0], probes[1]}, probes);
}

std::optional<Goal> missesDifferences(Setting& setting, Term guard, Term target, Term source) {
  if (!target.is(Op::Load) || !source.is(Op::Load) || target.aux() != source.aux() ||
      target.args().drop_front() != source.args().drop_front())
    return std::nullopt;
  Graph& graph = setting.graph;
  const Scope everything{graph.ones(setting.pair.locals.maskWidth()), graph.truth(true)};
  const MemoryGoal states{guard, target[0], source[0], everything, graph.zero(clockWidth)};
  Comparison comparison(setting, states);
  const auto split = comparison.split(false);
  if (!split || split->target != split->source) return std::nullopt;
  const Term length = number(target[2], LaneLayout::decode(target.width(), target.aux()).bytes());
  Terms hits;
  for (const Location& byte : split->bytes)
    if (!comparison.goalsFor(byte).empty())
      hits.push_back(eq(byte.object, target[1]) & ult(byte.key - target[2], length));
  return never(Goal::Lemma, guard, anyOf(graph, hits), "apart");
}

std::vector<std::vector<Goal>> sameUpdateGoals(Setting& setting, const MemoryGoal& goal) {
  Comparison comparison(setting, goal);
  std::vector<std::vector<Goal>> ways;
  for (const bool all : {false, true}) {
    const auto split = comparison.split(all);
    if (!split) continue;
    if (split->target == split->source && ways.empty()) break;
    const Term differ = ne(comparison.history(split->target), comparison.history(split->source));
    ways.push_back({never(Goal::Lemma, goal.guard, differ, "", goal.at)});
    llvm::append_range(ways.back(), comparison.goalsFor(split->bytes));
  }
  return ways;
}

} // namespace verifold
