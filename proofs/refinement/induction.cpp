// Each loop of the target runs in step with one of the source. Its carried values are related to the source's
// on entry, assumed so at the top of an arbitrary iteration, and shown so again at its end. Iterations pair
// one to one, so the target ends exactly when the source does.

#include "proofs/refinement/induction.h"

#include "proofs/refinement/loop_summary.h"
#include "proofs/refinement/matcher.h"
#include "proofs/refinement/memory_goals.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace verifold {
namespace {

/// A guess at what a carried lane of the target refines: a function of the source's state.
struct Relation {
  std::string name;
  unsigned likelihood;
  std::function<Term(const Arrival&)> at;
  std::optional<Cell> cell;
};

using RelationKey = std::tuple<const llvm::Instruction*, size_t, std::string>;

/// The arbitrary bytes in the state at the top of a loop, without the cells that the source keeps.
Term arbitraryUnder(Term memory) { return memory.is(Op::Havoc) ? memory[1] : arbitraryUnder(memory[0]); }

/// What earlier tries have shown.
struct Lessons {
  std::set<RelationKey> wrong;
  std::set<const llvm::Cycle*> promoting; ///< Loops that keep in a register what the source keeps in memory.
};

class Stepper final : public Matcher {
public:
  enum Result : uint8_t { TryAgain, SourceChanged, Fails };

  Stepper(Setting& setting, Decider& decider, SourceLoops& loops, const LoopPairing& pairing,
          Lessons& lessons, Clock::time_point until)
      : Matcher(setting, decider, loops.encoding, until), loops(loops), pairing(pairing), lessons(lessons) {
    for (const LoopSummary& loop : loops.loops) {
      prover.loopOf[loop.halts] = loop.run.region;
      for (Term variable : loop.variables) {
        prover.loopOf[variable] = loop.run.region;
        if (variable.is(Op::Havoc)) prover.loopOf[variable[1]] = loop.run.region;
      }
      // What is assumed of a removed loop holds in every goal, so no earlier choice may be made to break it.
      if (!pairing.isPaired(loop.run.cycle))
        prover.firstOpenLoop = std::max(prover.firstOpenLoop, loop.run.region);
    }
  }

  /// Thrown to abandon the encoding.
  struct Stop {
    Result result;
  };

  const llvm::Cycle* current = nullptr; ///< The source's loop that was last entered or closed.

  LoopPlan plan(const llvm::Cycle& cycle) override { return pairing.plans.at(&cycle); }

  void enterLoop(LoopRun& run, Encoding&) override {
    current = pairing.partners.at(run.cycle);
    const auto partner = llvm::find_if(loops.loops, [&](const LoopSummary& loop) {
      return loop.run.cycle == current && !(loop.run.entry.guard & run.entry.guard).isZero() &&
             isInStep(run.entry, loop.run.entry);
    });
    if (partner == loops.loops.end() || (needsEnd(*run.cycle) && !loops.ends(*partner, prover, until)))
      throw Stop{Fails};
    Link& link = links.emplace_back(Link{&*partner, region});
    for (const size_t root : llvm::seq(run.roots))
      for (const size_t index : llvm::seq(run.entry.values[root].size())) relate(link, run, root, index);
    if (!statesAgree(link, run.entry, partner->run.entry)) {
      exemptEarlierStores(link, run);
      if (!statesAgree(link, run.entry, partner->run.entry)) throw Stop{Fails};
    }
    takeState(link, run);
    region = partner->run.region;
  }

  void closeLoop(LoopRun& run, Encoding&) override {
    const Link link = std::move(links.back());
    links.pop_back();
    const LoopRun& theirs = link.partner->run;
    current = theirs.cycle;
    if (loops.changesIn(theirs.cycle).add(setting, run)) throw Stop{SourceChanged};
    if (!run.back.guard.isZero()) {
      if (theirs.back.guard.isZero() && !holds(never(Goal::Lemma, run.back.guard, setting.graph.truth(true))))
        throw Stop{Fails};
      if (!theirs.back.guard.isZero()) closeIteration(link, run);
    }
    region = link.outerRegion;
  }

private:
  struct Related {
    size_t root, index;
    Relation relation;
  };
  struct Link {
    const LoopSummary* partner;
    unsigned outerRegion;
    std::vector<Related> related;
    std::vector<Cell> promoted;
  };

  template <typename AnyGoal>
  bool holds(const AnyGoal& goal) {
    return prover.prove(goal, loops.thorough.contains(current) ? LocalProver::Wide : LocalProver::Near,
                        until);
  }

  bool isInStep(const Arrival& own, const Arrival& theirs) {
    return holds(
        never(Goal::Lemma, own.guard, ~(theirs.guard & eq(own.state.clock, theirs.state.clock)), "in step"));
  }

  /// Whether running for ever is undefined in the target and not in the source.
  bool needsEnd(const llvm::Cycle& cycle) const {
    if (setting.pair.target.willReturn() && !setting.pair.source.willReturn()) return true;
    for (const llvm::Cycle* outer = &cycle; outer; outer = outer->getParentCycle())
      if (const llvm::Cycle* partner = pairing.partners.lookup(outer);
          partner && mustProgress(*outer) && !(mustProgress(*partner) && partner->contains(current)))
        return true;
    return false;
  }

  std::vector<Relation> relationsFor(const LoopSummary& loop, const LoopRun& run, size_t root, size_t index) {
    const Term first = run.entry.values[root][index];
    const llvm::Instruction& phi = *run.carried[root];
    const std::optional<llvm::APInt> step = stepOf(phi, *run.cycle);
    const auto isLike = [&](Term lane) {
      return lane.width() == first.width() && isPointerLane(lane) == isPointerLane(first);
    };
    std::vector<Relation> relations;
    for (const auto [position, other] : llvm::enumerate(loop.run.carried)) {
      const Value& lanes = loop.run.entry.values[position];
      const unsigned score = 4 * resemblance(phi, *run.cycle, *other, *loop.run.cycle);
      const std::string name = std::to_string(position);
      for (const auto [lane, theirs] : llvm::enumerate(lanes))
        if (isLike(theirs) && (lane == index || lanes.size() != run.entry.values[root].size()))
          relations.push_back({name + "." + std::to_string(lane), score + 16,
                               [position, lane](const Arrival& at) { return at.values[position][lane]; }});
      if (lanes.size() != 1) continue;
      const auto mapped = [&](const std::string& how, unsigned likelihood, auto change) {
        relations.push_back({name + how, likelihood, [position, change](const Arrival& at) {
                               return makeLane(change(read(at.values[position][0])));
                             }});
      };
      if (other->getType()->isIntegerTy() && phi.getType()->isIntegerTy() && !isLike(lanes[0])) {
        mapped("sext", score + 3,
               [first](Scalar value) { return Scalar{sext(value.bits, first.width()), value.poison}; });
        if (first.width() > lanes[0].width())
          mapped("zext", score + 2,
                 [first](Scalar value) { return Scalar{zext(value.bits, first.width()), value.poison}; });
      }
      const std::optional<llvm::APInt> unit = stepOf(*other, *loop.run.cycle);
      if (!step || !unit || unit->isZero() || step->getBitWidth() != first.width()) continue;
      const llvm::APInt wideUnit = unit->sextOrTrunc(first.width());
      if (wideUnit.isZero() || !step->srem(wideUnit).isZero()) continue;
      const Term ratio = setting.graph.constant(step->sdiv(wideUnit)), start = fixed(lanes[0]).bits;
      for (const auto extend : {sext, zext})
        if (extend == sext || first.width() > start.width())
          mapped(extend == sext ? "scaled" : "scaled unsigned", 1, [=](Scalar value) {
            const Scalar base = read(first, 1);
            return Scalar{base.bits +
                              (extend(value.bits, first.width()) - extend(start, first.width())) * ratio,
                          value.poison | base.poison, base.provenance};
          });
    }
    // A value that the source computes or loads in each iteration, and the target carries round.
    llvm::DenseSet<Term> seen;
    for (const auto [position, visit] : llvm::enumerate(loop.body)) {
      const Term lane = visit.value.size() == 1 ? visit.value[0] : Term();
      if (!lane || !isLike(lane) || llvm::is_contained(loop.run.carried, visit.what) ||
          !seen.insert(lane).second)
        continue;
      const Term there = loop.evaluate(setting, lane, loop.run.entry);
      if (!there || setting.likeness(there) != setting.likeness(first)) continue;
      const bool isNamed = visit.what->hasName() && phi.getName().starts_with(visit.what->getName());
      const bool isStored =
          llvm::isa<llvm::LoadInst>(visit.what) && phi.hasName() &&
          phi.getName().starts_with(llvm::getLoadStorePointerOperand(visit.what)->getName().str() + ".");
      relations.push_back({"body" + std::to_string(position), isNamed || isStored ? 48U : 12U,
                           [this, &loop, lane](const Arrival& at) {
                             return &at == &loop.run.top ? lane : loop.evaluate(setting, lane, at);
                           },
                           loop.cellOf(setting, lane)});
    }
    relations.push_back({"first", 0, [first](const Arrival&) { return first; }});
    std::ranges::stable_sort(relations, std::greater(), &Relation::likelihood);
    return relations;
  }

  void relate(Link& link, LoopRun& run, size_t root, size_t index) {
    const LoopSummary& loop = *link.partner;
    const Term first = run.entry.values[root][index];
    Term& top = run.top.values[root][index];
    for (Relation& relation : relationsFor(loop, run, root, index)) {
      if (lessons.wrong.contains({run.carried[root], index, relation.name}) ||
          !prover.prove(
              {Goal::Lemma, run.entry.guard, first, relation.at(loop.run.entry), "entry", run.carried[root]},
              LocalProver::Near, until))
        continue;
      top = relation.at(loop.run.top);
      if (relation.cell && relation.cell->layout.wholeBytes() && lessons.promoting.contains(run.cycle))
        link.promoted.push_back(*relation.cell);
      link.related.push_back({root, index, std::move(relation)});
      return;
    }
    top = arbitraryLane(first, "unrelated" + std::to_string(run.region) + "." + std::to_string(root) + "." +
                                   std::to_string(index));
  }

  /// Whether what the loop changes is, at this arrival, the same in the target as in the source.
  bool statesAgree(const Link& link, const Arrival& own, const Arrival& theirs) {
    Graph& graph = setting.graph;
    const LoopChanges& changed = loops.changesIn(link.partner->run.cycle);
    const Term paired = commonObjects().locals;
    Terms differences{
        ne((own.state.dead ^ theirs.state.dead) &
               graph.constant(changed.dead & setting.pair.locals.mask(std::mem_fn(&Local::isPaired))),
           0),
        ne((own.state.escapedLocals ^ theirs.state.escapedLocals) & graph.constant(changed.escapedLocals) &
               paired,
           0),
        ne((own.state.escapedTags ^ theirs.state.escapedTags) & graph.constant(changed.escapedTags), 0)};
    for (const unsigned scope : changed.epochs)
      if (declaresInTarget(scope))
        differences.push_back(ne(own.state.scopeEpochs[scope], theirs.state.scopeEpochs[scope]));
    if (!holds(never(Goal::Lemma, own.guard, anyOf(graph, differences), "state"))) return false;

    Terms memories = own.state.memories;
    for (const Cell& cell : link.promoted)
      memories[cell.memory] =
          copyMemory(memories[cell.memory], cell.at, number(cell.at.key, cell.layout.bytes()),
                     theirs.state.memories[cell.memory], cell.at);
    const Scope written{graph.constant(changed.writtenLocals) & paired, graph.truth(changed.writesOutside)};
    if (!written.isEmpty() &&
        !holds(MemoryGoal{own.guard, memories[0], theirs.state.memories[0], written, theirs.state.lastFree}))
      return false;
    return llvm::all_of(setting.pair.locals.all(), [&](const Local& local) {
      const unsigned index = local.privateMemory;
      return !local.isPaired() || !changed.privateMemories.contains(index) ||
             holds(MemoryGoal{own.guard, memories[index], theirs.state.memories[index], scopeOf(local),
                              theirs.state.lastFree});
    });
  }

  /// A store that only the source made before the loop may be dead, and overwritten after it.
  void exemptEarlierStores(Link& link, const LoopRun& run) {
    const Term own = run.entry.state.memories[0], theirs = link.partner->run.entry.state.memories[0];
    for (Term update : sinceCommonMemory({own, theirs}).first) {
      if (!update.is(Op::Write) || link.promoted.size() == 8) continue;
      const Cell cell{0, {update[1], update[2]}, LaneLayout::decode(update[3].width(), update.aux())};
      if (cell.layout.wholeBytes() && setting.memory.load(theirs, cell.at, cell.layout) == update[3] &&
          setting.memory.load(own, cell.at, cell.layout) != update[3])
        link.promoted.push_back(cell);
    }
  }

  bool declaresInTarget(unsigned scope) const {
    return setting.pair.scopes.isDeclared(scope, setting.pair.target);
  }

  /// The target goes on with the source's arbitrary state for what changes, and its own for the rest.
  void takeState(const Link& link, LoopRun& run) {
    Graph& graph = setting.graph;
    const LoopSummary& loop = *link.partner;
    const LoopChanges& changed = loops.changesIn(loop.run.cycle);
    const State& theirs = loop.run.top.state;
    State& state = run.top.state;
    state.running &= ~loop.halts;
    state.clock = theirs.clock;
    if (changed.frees) state.lastFree = theirs.lastFree;
    const auto take = [&](Term State::* mask, const llvm::APInt& bits) {
      state.*mask = (state.*mask & graph.constant(~bits)) | (theirs.*mask & graph.constant(bits));
    };
    take(&State::dead, changed.dead);
    take(&State::escapedLocals, changed.escapedLocals);
    take(&State::escapedTags, changed.escapedTags);
    for (const unsigned scope : changed.epochs)
      if (declaresInTarget(scope)) state.scopeEpochs[scope] = theirs.scopeEpochs[scope];
    for (const unsigned index : changed.privateMemories) state.memories[index] = theirs.memories[index];

    const Scope written{graph.constant(changed.writtenLocals), graph.truth(changed.writesOutside)};
    if (run.entry.state.memories[0] == loop.run.entry.state.memories[0] || holdsEverywhere(link, run))
      state.memories[0] = theirs.memories[0];
    else if (!written.isEmpty())
      state.memories[0] = havocMemory(state.memories[0], arbitraryUnder(theirs.memories[0]), written);
    for (const auto [index, cell] : llvm::enumerate(link.promoted)) {
      const Term like = setting.memory.load(theirs.memories[cell.memory], cell.at, cell.layout);
      state.memories[cell.memory] =
          writeMemory(state.memories[cell.memory], cell.at,
                      arbitraryLane(like, "stale" + std::to_string(run.region) + "." + std::to_string(index)),
                      cell.layout);
    }
  }

  /// Whether the target can take over all of the source's shared memory, and not only what the loop writes.
  bool holdsEverywhere(const Link& link, const LoopRun& run) {
    const State& theirs = link.partner->run.entry.state;
    return !hasOwnObjects() && prover.prove(MemoryGoal{run.entry.guard, run.entry.state.memories[0],
                                                       theirs.memories[0], commonObjects(), theirs.lastFree},
                                            LocalProver::Near, until);
  }

  void closeIteration(const Link& link, const LoopRun& run) {
    const Arrival& theirs = link.partner->run.back;
    const bool isTogether = isInStep(run.back, theirs);
    const Related* weakest = nullptr;
    for (const Related& one : link.related) {
      if (weakest && weakest->relation.likelihood <= one.relation.likelihood) continue;
      const Term expected = one.relation.at(theirs);
      if (!expected || !holds(Goal{Goal::Lemma, run.back.guard, run.back.values[one.root][one.index],
                                   expected, "back", run.carried[one.root]}))
        weakest = &one;
    }
    // A value that keeps its name is most likely right, and short of an invariant.
    constexpr unsigned sameName = 64;
    if (weakest && weakest->relation.likelihood < sameName) {
      lessons.wrong.insert({run.carried[weakest->root], weakest->index, weakest->relation.name});
      throw Stop{TryAgain};
    }
    if (weakest || !isTogether) throw Stop{Fails};
    if (statesAgree(link, run.back, theirs)) return;
    const bool hasCells =
        llvm::any_of(link.related, [](const Related& one) { return one.relation.cell.has_value(); });
    throw Stop{hasCells && lessons.promoting.insert(run.cycle).second ? TryAgain : Fails};
  }

  SourceLoops& loops;
  const LoopPairing& pairing;
  Lessons& lessons;
  std::vector<Link> links;
};

/// A loop that only the source has must end and do nothing that is seen. The source then leaves it in some
/// iteration, so that is the one to go on from.
bool assumeRemovedLoopsEnd(Setting& setting, Decider& decider, SourceLoops& loops, const LoopPairing& pairing,
                           Clock::time_point until) {
  std::optional<LocalProver> prover;
  std::vector<Condition> assumptions;
  for (const LoopSummary& loop : loops.loops) {
    const LoopRun& run = loop.run;
    if (pairing.isPaired(run.cycle)) continue;
    if (!prover) prover.emplace(setting, decider).restartAlone(loops.encoding);
    if (!run.back.guard.isZero() && run.back.state.clock != run.top.state.clock) return false;
    if (!mustProgress(*run.cycle) && !loops.ends(loop, *prover, until)) return false;
    assumptions.push_back({run.entry.guard, ~loop.halts, byInduction});
    assumptions.push_back({run.back.guard, setting.graph.truth(false), byInduction});
  }
  llvm::append_range(loops.encoding.assumptions, assumptions);
  return true;
}

bool hasLanesThatShareBytes(llvm::Type* type) {
  return type->isVectorTy() ? type->getScalarSizeInBits() % 8 != 0
                            : llvm::any_of(type->subtypes(), hasLanesThatShareBytes);
}

/// Whether it can leave a byte partly poison. At the top of a loop, a byte is poison as a whole or not at
/// all.
bool writesPartsOfBytes(const llvm::Function& function) {
  return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& write) {
    return write.mayWriteToMemory() && write.getType()->isVoidTy() &&
           llvm::isa<llvm::StoreInst, llvm::IntrinsicInst>(write) &&
           hasLanesThatShareBytes(write.getOperand(0)->getType());
  });
}

/// Starts with the invariants that can be seen, and tries harder on each loop at which the proof stops.
bool proveWith(Setting& setting, Decider& decider, const LoopPairing& pairing,
               llvm::function_ref<bool()> isRefuted, Clock::time_point until) {
  constexpr unsigned maxTries = 60;
  SourceLoops loops(setting, pairing);
  Lessons lessons;
  const auto tryHarder = [&](const llvm::Cycle* stuck) {
    const size_t before = loops.thorough.size();
    for (; stuck; stuck = stuck->getParentCycle()) loops.thorough.insert(stuck);
    if (loops.thorough.size() == before)
      for (const LoopSummary& loop : loops.loops) loops.thorough.insert(loop.run.cycle);
    lessons.wrong.clear();
    return loops.thorough.size() > before && !isRefuted();
  };
  bool isSettled = false;
  for (unsigned tries = 0; tries < maxTries && Clock::now() < until; ++tries) {
    if (!isSettled && !loops.settle(decider, until)) return false;
    if (!isSettled && !assumeRemovedLoopsEnd(setting, decider, loops, pairing, until)) {
      if (!tryHarder(nullptr)) return false;
      continue;
    }
    Stepper stepper(setting, decider, loops, pairing, lessons, until);
    Stepper::Result result = Stepper::Fails;
    const llvm::Cycle* stuck = nullptr;
    try {
      const bool isLastChance = llvm::all_of(
          loops.loops, [&](const LoopSummary& loop) { return loops.thorough.contains(loop.run.cycle); });
      if (stepper.prove(encode(setting, Side::Target, stepper),
                        isLastChance ? LocalProver::Whole : LocalProver::Wide))
        return true;
      if (stepper.failedAt)
        stuck = pairing.partners.lookup(
            setting.pair.cycles(Side::Target).getCycle(stepper.failedAt->getParent()));
    } catch (const Stepper::Stop& stop) {
      result = stop.result;
      stuck = stepper.current;
    }
    if (result == Stepper::Fails && !tryHarder(stuck)) return false;
    isSettled = result == Stepper::TryAgain;
  }
  return false;
}

} // namespace

bool proveByInduction(Setting& setting, Decider& decider, llvm::function_ref<bool()> isRefuted,
                      Clock::time_point until) {
  if (writesPartsOfBytes(setting.pair.source)) return false;
  const std::vector<LoopPairing> pairings = loopPairings(setting.pair);
  for (const LoopPairing& pairing : pairings) {
    const Clock::time_point share =
        &pairing == &pairings.back() ? until : Clock::now() + (until - Clock::now()) * 7 / 8;
    if (proveWith(setting, decider, pairing, isRefuted, share)) return true;
    if (isRefuted()) break;
  }
  return false;
}

} // namespace verifold
