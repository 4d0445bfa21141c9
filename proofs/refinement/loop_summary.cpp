#include "proofs/refinement/loop_summary.h"

#include "encoder/semantics/provenance.h"
#include "proofs/refinement/memory_goals.h"

#include <llvm/Analysis/ValueTracking.h>

namespace verifold {
namespace {

constexpr size_t maxCells = 24;

std::string nameOf(const LoopRun& run) { return "loop" + std::to_string(run.region); }

/// Rebuilds program structure with some lanes and states of memory replaced, forwarding stores afresh.
class Replacement {
public:
  Replacement(Setting& setting, const LoopSummary& loop) : setting(setting), loop(loop) {}
  TermMap done;

  Term operator()(Term term) {
    if (const auto known = done.find(term); known != done.end()) return known->second;
    const Term result = compute(term);
    return done[term] = result;
  }

private:
  Term compute(Term term) {
    if (loop.variables.contains(term)) return {};
    const bool isFromEnvironment =
        term.is(Op::Unknown) || (term.is(Op::Apply) && !term.symbol().name.starts_with("object.") &&
                                 !term.symbol().name.ends_with(".address"));
    if (isFromEnvironment) return loop.before.contains(term) ? term : Term();
    Terms args;
    for (Term arg : term.args())
      if (!args.emplace_back((*this)(arg))) return {};
    if (llvm::ArrayRef(args) == term.args()) return term;
    if (term.is(Op::Load))
      return setting.memory.load(args[0], {args[1], args[2]}, LaneLayout::decode(term.width(), term.aux()));
    if (term.is(Op::Lane))
      return makeLane({args[Bits], args[Poison], args.size() > Provenance ? args[Provenance] : Term()});
    if (!term.is(Op::Read) && !term.is(Op::Fixed)) return setting.graph.remake(term, args);
    const Scalar value = term.is(Op::Read) ? read(args[0], term.aux() / FieldCount) : fixed(args[0]);
    return std::array{value.bits, value.poison, value.provenance}[term.aux() % FieldCount];
  }

  Setting& setting;
  const LoopSummary& loop;
};

} // namespace

Term arbitraryLane(Term like, const std::string& name, InputKinds kinds) {
  const bool isPointer = isPointerLane(like);
  const Symbol symbol{name + "." + std::to_string(like.width()), like.width(), Symbol::Role::Internal,
                      isPointer ? Symbol::Spread::Address : Symbol::Spread::Any};
  return makeLane(inputScalar(like.graph(), symbol, {}, kinds, isPointer));
}

bool LoopChanges::add(Setting& setting, const LoopRun& run) {
  if (run.back.guard.isZero()) return false;
  const State &top = run.top.state, &back = run.back.state;
  bool isNews = false;
  const auto addBits = [&](llvm::APInt& known, const llvm::APInt& bits) {
    isNews |= !bits.isSubsetOf(known);
    known |= bits;
  };
  const auto addFlag = [&](bool& known, bool flag) { isNews |= flag && !std::exchange(known, true); };
  const auto differing = [&](Term a, Term b) {
    llvm::APInt bits(a.width(), 0);
    for (unsigned bit = 0; a != b && bit < a.width(); ++bit)
      bits.setBitVal(bit, setting.normal(extract(a, bit, 1)) != setting.normal(extract(b, bit, 1)));
    return bits;
  };
  addBits(dead, differing(top.dead, back.dead));
  addBits(escapedLocals, differing(top.escapedLocals, back.escapedLocals));
  addBits(escapedTags, differing(top.escapedTags, back.escapedTags));
  addFlag(frees, top.lastFree != back.lastFree);
  for (const unsigned index : llvm::seq<unsigned>(1, top.memories.size()))
    if (top.memories[index] != back.memories[index]) isNews |= privateMemories.insert(index).second;
  for (const unsigned index : llvm::seq<unsigned>(top.scopeEpochs.size()))
    if (top.scopeEpochs[index] != back.scopeEpochs[index]) isNews |= epochs.insert(index).second;
  for (Term update : sinceCommonMemory({top.memories[0], back.memories[0]}).first) {
    if (update.is(Op::Merge)) continue;
    if (update.is(Op::Havoc)) {
      const Scope scope = scopeOfHavoc(update);
      addBits(writtenLocals, ~setting.normal(scope.locals).known().Zero);
      addFlag(writesOutside, !scope.outside.isZero() || !scope.objects.empty());
      continue;
    }
    const Term object =
        update.args().size() > 3 && !update.is(Op::Table) ? setting.normal(update[1]) : Term();
    addFlag(writesOutside, !object || !isLocal(object).isOnes());
    addBits(writtenLocals, setting.pair.locals.mask([&](const Local& local) {
      return !local.privateMemory && (!object || !eq(object, FirstLocal + local.index).isZero());
    }));
  }
  return isNews;
}

Term LoopSummary::evaluate(Setting& setting, Term lane, const Arrival& arrival) const {
  Replacement replace(setting, *this);
  for (const size_t root : llvm::seq(run.roots))
    for (auto [top, there] : llvm::zip_equal(run.top.values[root], arrival.values[root]))
      if (variables.contains(top)) replace.done[top] = there;
  for (auto [top, there] : llvm::zip_equal(run.top.state.memories, arrival.state.memories)) {
    // A load may have been forwarded past the cells to the arbitrary bytes under them.
    Term under = top;
    while (top != there && under.is(Op::Copy) && !variables.contains(under)) under = under[0];
    if (!variables.contains(under)) continue;
    replace.done[top] = replace.done[under] = there;
    if (under.is(Op::Havoc)) replace.done[under[1]] = there;
  }
  return replace(lane);
}

bool LoopSummary::isInvariant(Setting& setting, Term term) const {
  return Replacement(setting, *this)(term) == term;
}

std::optional<Cell> LoopSummary::cellOf(Setting& setting, Term load) const {
  if (!load.is(Op::Load) || !isInvariant(setting, load[1]) || !isInvariant(setting, load[2]))
    return std::nullopt;
  const Term object = setting.normal(load[1]);
  const Local* local =
      object.isConstant() ? setting.pair.locals.withNumber(object.value().getZExtValue()) : nullptr;
  return Cell{
      local ? local->privateMemory : 0, {load[1], load[2]}, LaneLayout::decode(load.width(), load.aux())};
}

LoopChanges& SourceLoops::changesIn(const llvm::Cycle* cycle) {
  const llvm::APInt none(setting.pair.locals.maskWidth(), 0);
  return changes.try_emplace(cycle, LoopChanges{none, none, none, llvm::APInt(setting.pair.tagCount, 0)})
      .first->second;
}

void SourceLoops::makeValuesArbitrary(LoopSummary& loop) {
  LoopRun& run = loop.run;
  for (const size_t root : llvm::seq(run.roots))
    for (const auto [index, first] : llvm::enumerate(run.entry.values[root])) {
      const auto keyFor = [&](const char* what) {
        return Key{run.cycle, run.carried[root], what + std::to_string(index)};
      };
      const auto assume = [&](const char* what, auto broken) {
        if (!thorough.contains(run.cycle) || !isAssumed(keyFor(what))) return false;
        invariants.push_back({keyFor(what), &loop, [=](const Arrival& at) {
                                return std::vector{
                                    never(Goal::Lemma, at.guard, broken(at.values[root][index]), what)};
                              }});
        return true;
      };
      // After a peeled iteration, a phi may have settled on a constant.
      if (!first.has(Varies) && fixed(first).bits.isConstant() && !isPointerLane(first) &&
          !stepOf(*run.carried[root], *run.cycle) && assume("settled", [=](Term lane) {
            return read(lane).poison | ne(read(lane).bits, fixed(first).bits);
          }))
        continue;
      InputKinds kinds{.undef = first.has(Varies) || !isAssumed(keyFor("single"))};
      if (assume("defined", isIllDefined)) kinds = {false, false};
      Term& top = run.top.values[root][index];
      top =
          arbitraryLane(first, nameOf(run) + "." + std::to_string(root) + "." + std::to_string(index), kinds);
      const Term origin = fixed(first).provenance;
      if (origin && assume("same object",
                           [=](Term lane) { return ~read(lane).poison & ne(read(lane).provenance, origin); }))
        top = makeLane({top[Bits], top[Poison], origin});
      loop.variables.insert(top);
    }
}

void SourceLoops::makeStateArbitrary(LoopSummary& loop) {
  Graph& graph = setting.graph;
  const LoopChanges& changed = changesIn(loop.run.cycle);
  State& state = loop.run.top.state;
  const auto any = [&](const std::string& what, unsigned width) {
    return graph.apply(
        {nameOf(loop.run) + "." + what, width, Symbol::Role::Internal, Symbol::Spread::Typical});
  };
  loop.halts = any("halts", 1);
  state.running &= ~loop.halts;
  if (pairing.isPaired(loop.run.cycle)) state.clock = state.clock + 1;
  if (changed.frees) state.lastFree = state.clock;
  const auto vary = [&](Term& mask, const llvm::APInt& bits, const char* what) {
    mask = (mask & graph.constant(~bits)) | (any(what, mask.width()) & graph.constant(bits));
  };
  vary(state.dead, changed.dead, "dead");
  vary(state.escapedLocals, changed.escapedLocals, "escaped");
  vary(state.escapedTags, changed.escapedTags, "tags");
  for (const unsigned scope : changed.epochs)
    state.scopeEpochs[scope] = any("epoch" + std::to_string(scope), clockWidth);
  const unsigned firstNumber = loop.run.region * state.memories.size();
  for (const unsigned index : changed.privateMemories)
    loop.variables.insert(state.memories[index] = arbitraryMemory(graph, firstNumber + index));
  const Scope written{graph.constant(changed.writtenLocals), graph.truth(changed.writesOutside)};
  if (!written.isEmpty())
    loop.variables.insert(state.memories[0] =
                              havocMemory(state.memories[0], arbitraryMemory(graph, firstNumber), written));
}

/// Assumes that each load from a fixed place gives what it would before the loop, as hoisting it needs.
void SourceLoops::keepCells(LoopSummary& loop) {
  for (const Cell& cell : cells[loop.run.cycle]) {
    const Key key{loop.run.cycle, cell.at.key.pointer(),
                  "cell" + std::to_string(cell.layout.encode() + (cell.layout.width << 8))};
    Term& memory = loop.run.top.state.memories[cell.memory];
    if (!isAssumed(key) || memory == loop.run.entry.state.memories[cell.memory] ||
        !loop.isInvariant(setting, cell.at.object) || !loop.isInvariant(setting, cell.at.key))
      continue;
    // Byte by byte, since a load is poison as a whole where only one of its bytes is.
    const auto restored = [cell, first = loop.run.entry.state.memories[cell.memory]](Term now) {
      return copyMemory(now, cell.at, number(cell.at.key, cell.layout.bytes()), first, cell.at);
    };
    memory = restored(memory);
    invariants.push_back({key, &loop, [=, this](const Arrival& at) {
                            const Term now = at.state.memories[cell.memory];
                            const Scope all{~number(at.state.dead, 0), setting.graph.truth(true)};
                            std::vector<Goal> goals =
                                byteGoals(setting, {at.guard, now, restored(now), all, at.state.lastFree});
                            llvm::append_range(goals, byteGoals(setting, {at.guard, restored(now), now, all,
                                                                          at.state.lastFree}));
                            return goals;
                          }});
  }
}

void SourceLoops::assumeOfNumbers(LoopSummary& loop, Encoding& into) {
  const LoopRun& run = loop.run;
  using Relation = std::function<Term(Term, Term)>;
  static const std::pair<const char*, Relation> orders[] = {{"<s", slt},
                                                            {"<u", ult},
                                                            {"<=s", sle},
                                                            {"<=u", ule},
                                                            {">=s", [](Term a, Term b) { return sle(b, a); }},
                                                            {">=u", [](Term a, Term b) { return ule(b, a); }},
                                                            {">s", [](Term a, Term b) { return slt(b, a); }},
                                                            {">u", [](Term a, Term b) { return ult(b, a); }}};
  const auto assume = [&](size_t root, const std::string& what,
                          const std::function<Term(const Arrival&)>& broken) {
    const Key key{run.cycle, run.carried[root], what};
    if (!isAssumed(key)) return;
    into.assumptions.push_back({run.top.guard, ~broken(run.top), byInduction});
    invariants.push_back({key, &loop, [=](const Arrival& at) {
                            return std::vector{never(Goal::Lemma, at.guard, broken(at), "order")};
                          }});
  };
  for (const size_t root : llvm::seq(run.roots)) {
    const std::optional<llvm::APInt> step = stepOf(*run.carried[root], *run.cycle);
    if (run.entry.values[root].size() != 1 || !(step || run.carried[root]->getType()->isIntegerTy()))
      continue;
    const Term first = run.entry.values[root][0];
    const auto compare = [&](const std::string& what, Term other,
                             llvm::ArrayRef<std::pair<const char*, Relation>> relations) {
      for (const auto& [name, holds] : relations)
        assume(root, what + name, [root, other, &holds](const Arrival& at) {
          const Scalar value = read(at.values[root][0]), bound = read(other, 1);
          return ~value.poison & ~bound.poison & ~holds(value.bits, bound.bits);
        });
    };
    const llvm::ArrayRef all(orders);
    if (!isPointerLane(first) && first.width() > 1)
      compare("zero", makeLane(number(first, 0)), all.slice(4, 1));
    // LLVM's analysis only proposes these bits.
    const llvm::KnownBits known = llvm::computeKnownBits(run.carried[root], setting.pair.layout);
    if (!known.isUnknown() && !known.hasConflict() && known.getBitWidth() == first.width())
      assume(root, "bits", [=, &graph = setting.graph](const Arrival& at) {
        const Scalar value = read(at.values[root][0]);
        return ~value.poison &
               ne(value.bits & graph.constant(known.Zero | known.One), graph.constant(known.One));
      });
    if (!step || step->isZero()) continue;
    if (!first.has(Varies)) compare("first", first, step->isNegative() ? all.slice(2, 2) : all.slice(4, 2));
    for (const auto [index, bound] : llvm::enumerate(loop.bounds))
      if (bound.size() == 1 && bound[0].width() == first.width())
        compare("bound" + std::to_string(index), bound[0],
                step->isNegative() ? all.take_back(4) : all.take_front(4));
    // Two counters keep in step.
    for (const size_t other : llvm::seq(run.roots)) {
      const std::optional<llvm::APInt> unit = stepOf(*run.carried[other], *run.cycle);
      if (other == root || !unit || !unit->abs().isOne() ||
          (other > root && step->abs().isOne() && unit->getBitWidth() == step->getBitWidth()) ||
          step->getBitWidth() != first.width())
        continue;
      const Term start = fixed(run.entry.values[other][0]).bits,
                 ratio = setting.graph.constant(unit->isOne() ? *step : -*step);
      assume(root, "with" + std::to_string(other), [=](const Arrival& at) {
        Reader reader;
        const Scalar value = reader(at.values[root][0]), counter = reader(at.values[other][0]);
        return ~value.poison & ~counter.poison &
               ne(value.bits - fixed(first).bits,
                  (sext(counter.bits, first.width()) - sext(start, first.width())) * ratio);
      });
    }
  }
}

void SourceLoops::enterLoop(LoopRun& run, Encoding& into) {
  LoopSummary& loop = loops.emplace_back(LoopSummary{.run = run, .firstVisit = into.steps.size()});
  open.push_back(&loop);
  for (const llvm::Value* bound : boundsOf(*run.cycle)) loop.bounds.push_back(run.valueOf(bound));
  Terms earlier(run.entry.state.memories);
  for (const Visit& visit : into.steps) earlier.append(visit.value);
  for (const Value& argument : into.arguments) earlier.append(argument);
  for (Term term : postOrder(earlier))
    if (term.is(Op::Apply) || term.is(Op::Unknown)) loop.before.insert(term);

  makeValuesArbitrary(loop);
  makeStateArbitrary(loop);
  loop.run.top.guard = run.entry.guard & ~loop.halts;
  if (thorough.contains(run.cycle)) {
    keepCells(loop);
    assumeOfNumbers(loop, into);
  }
  run.top = loop.run.top;
}

void SourceLoops::closeLoop(LoopRun& run, Encoding& into) {
  LoopSummary& loop = *open.back();
  open.pop_back();
  loop.run = run;
  loop.body.assign(into.steps.begin() + loop.firstVisit, into.steps.end());
  learnt |= changesIn(run.cycle).add(setting, run);
  for (size_t root = 0; root < run.roots && !run.back.guard.isZero(); ++root)
    for (const auto [index, last] : llvm::enumerate(run.back.values[root]))
      if (last.has(Varies) && !run.top.values[root][index].has(Varies))
        learnt |= dropped.insert({run.cycle, run.carried[root], "single" + std::to_string(index)}).second;
  if (!thorough.contains(run.cycle) || !pairing.hoistsLoads(run.cycle)) return;
  std::vector<Cell>& known = cells[run.cycle];
  for (const Visit& visit : loop.body)
    for (Term lane : visit.value) {
      const std::optional<Cell> cell =
          loop.isInvariant(setting, lane) ? std::nullopt : loop.cellOf(setting, lane);
      const auto isSame = [&](const Cell& other) {
        return setting.normal(other.at.key) == setting.normal(cell->at.key) &&
               other.layout.width == cell->layout.width;
      };
      if (!cell || known.size() == maxCells || llvm::any_of(known, isSame)) continue;
      known.push_back(*cell);
      learnt = true;
    }
}

bool SourceLoops::settle(Decider& decider, Clock::time_point until) {
  LocalProver prover(setting, decider);
  while (Clock::now() < until) {
    learnt = false;
    loops.clear();
    invariants.clear();
    encoding = encode(setting, Side::Source, *this);
    if (learnt) continue;
    prover.restartAlone(encoding);
    // Failures at the entry are the cheaper to find, and do not depend on the loop's other invariants.
    for (const auto arrival : {&LoopRun::entry, &LoopRun::back})
      for (const Invariant& invariant : invariants) {
        const Arrival& at = invariant.loop->run.*arrival;
        if (at.guard.isZero() || !isAssumed(invariant.key) ||
            llvm::all_of(invariant.goals(at),
                         [&](const Goal& goal) { return prover.prove(goal, LocalProver::Near, until); }))
          continue;
        dropped.insert(invariant.key);
        learnt = true;
      }
    if (!learnt) return true;
  }
  return false;
}

bool SourceLoops::ends(const LoopSummary& loop, LocalProver& prover, Clock::time_point until) {
  const LoopRun& run = loop.run;
  if (run.back.guard.isZero()) return true;
  for (const size_t root : llvm::seq(run.roots)) {
    if (run.top.values[root].size() != 1 || run.carried[root]->getType()->isFloatingPointTy()) continue;
    const Term top = run.top.values[root][0], back = run.back.values[root][0];
    const Term now = fixed(top).bits, next = fixed(back).bits;
    Terms descents{ult(now, next), slt(now, next), ult(next, now), slt(next, now)};
    for (const Value& bound : loop.bounds)
      if (bound.size() == 1 && bound[0].width() == now.width()) {
        const Term last = fixed(bound[0]).bits;
        descents.append({ult(last - next, last - now), ult(next - last, now - last),
                         ult(~(next - last), ~(now - last)), ult(~(last - next), ~(last - now))});
      }
    // The last value need not be defined: an iteration that starts with poison cannot reach the cut again.
    for (Term descends : descents)
      if (prover.prove(
              never(Goal::Lemma, run.back.guard,
                    isIllDefined(top) | (~read(back).poison & (~descends | ne(read(back).bits, next))),
                    "ranking"),
              LocalProver::Near, until))
        return true;
  }
  return false;
}

} // namespace verifold
