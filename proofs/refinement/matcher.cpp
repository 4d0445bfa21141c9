#include "proofs/refinement/matcher.h"

#include "encoder/semantics/provenance.h"
#include "proofs/refinement/memory_goals.h"

namespace verifold {

Matcher::Matcher(Setting& setting, Decider& decider, const Encoding& source, Clock::time_point until)
    : setting(setting), source(source), until(until), prover(setting, decider) {
  prover.restart(source);
  for (const Event& event : source.events) eventsAt[{event.guard, event.before.clock}].push_back(&event);
  for (const BlockEntry& entry : source.joins) {
    joinsByName[entry.block->getName()].push_back(&entry);
    joinsAt[{entry.path, entry.state.clock}].push_back(&entry);
  }
}

void Matcher::index() {
  if (std::exchange(indexed, true)) return;
  llvm::DenseSet<Term> seen;
  const auto add = [&](Term lane) {
    if (!seen.insert(lane).second) return;
    const Term likeness = setting.likeness(lane);
    byLikeness[likeness].push_back(lane);
    byFingerprint[fingerprints(likeness) >> 1].push_back(lane);
  };
  for (const Visit& step : source.steps) {
    llvm::for_each(step.value, add);
    if (step.what->hasName()) byName[step.what->getName()].append(step.value);
  }
}

Terms Matcher::candidatesFor(Term lane, const llvm::Instruction& by) {
  index();
  llvm::SmallSetVector<Term, 4> found;
  const auto add = [&](Terms lanes, size_t most) {
    llvm::erase_if(lanes, [&](Term other) {
      return other.width() != lane.width() || isPointerLane(other) != isPointerLane(lane);
    });
    // The source's lane is most likely the first that the target does not have yet.
    std::stable_partition(lanes.begin(), lanes.end(),
                          [&](Term other) { return !prover.inTarget.contains(other); });
    found.insert_range(llvm::ArrayRef(lanes).take_front(most));
  };
  const Term likeness = setting.likeness(lane);
  const Terms named = by.hasName() && !by.getType()->isVectorTy() ? byName.lookup(by.getName()) : Terms();
  Terms alike = byLikeness.lookup(likeness), both;
  llvm::copy_if(named, std::back_inserter(both),
                [&](Term other) { return llvm::is_contained(alike, other); });
  add(both, 1);
  add(alike, 2);
  add(named, 1);
  if (!likeness.isConstant()) add(byFingerprint.lookup(fingerprints(likeness) >> 1), 2);
  return {found.begin(), found.end()};
}

Term Matcher::value(Term lane, Term guard, const llvm::Instruction& by) {
  if (!prover.inSource.contains(lane) && lane.has(HasStructure) && !fixed(lane).bits.isConstant() &&
      Clock::now() < until)
    for (Term candidate : candidatesFor(lane, by))
      if (const std::optional<Goal> apart = missesDifferences(setting, guard, lane, candidate);
          (apart && prover.prove(*apart, LocalProver::Near, until)) ||
          prover.prove({Goal::Lemma, guard, lane, candidate, "", &by}, LocalProver::Near, until)) {
        lane = candidate;
        break;
      }
  prover.inTarget.insert(lane);
  return lane;
}

Term Matcher::choice(const ChoicePoint& point) {
  const auto same = llvm::find_if(prover.freeChoices, [&](const ChoicePoint& other) {
    return other.kind == point.kind && other.variable.width() == point.variable.width() &&
           other.region == region && std::ranges::is_permutation(other.operands, point.operands);
  });
  if (same == prover.freeChoices.end()) {
    prover.targetChoices.push_back(point);
    return point.variable;
  }
  const Term variable = same->variable;
  prover.freeChoices.erase(same);
  return variable;
}

bool Matcher::hasOwnObjects() const {
  return llvm::any_of(setting.pair.locals.all(),
                      [](const Local& local) { return !local.inSource && !local.privateMemory; });
}

Scope Matcher::commonObjects() const {
  const llvm::APInt paired =
      setting.pair.locals.mask([](const Local& local) { return local.isPaired() && !local.privateMemory; });
  return {setting.graph.constant(paired), setting.graph.truth(true)};
}

bool Matcher::isNever(Term guard, Term condition, const char* what) {
  return prover.prove(never(Goal::Lemma, guard, condition, what), LocalProver::Near, until);
}

void Matcher::adopt(Term guard, State& state, const State& theirs) {
  for (const auto field :
       {&State::clock, &State::lastFree, &State::dead, &State::escapedLocals, &State::escapedTags}) {
    const Term differs = ne(state.*field, theirs.*field);
    if (!setting.normal(differs).isOnes() && isNever(guard, differs, "state")) state.*field = theirs.*field;
  }
  // The target may still read what the source has already freed.
  const Term lastFree = ite(ult(state.lastFree, theirs.lastFree), state.lastFree, theirs.lastFree);
  const auto take = [&](unsigned index, const Scope& scope) {
    const MemoryGoal same{guard, state.memories[index], theirs.memories[index], scope, lastFree};
    if (same.target != same.source && !differingMemories.contains({same.target, same.source}) &&
        prover.prove(same, LocalProver::Near, until))
      state.memories[index] = theirs.memories[index];
    else
      differingMemories.insert({same.target, same.source});
  };
  if (!hasOwnObjects()) take(0, commonObjects());
  for (const Local& local : setting.pair.locals.all())
    if (local.isPaired() && local.privateMemory) take(local.privateMemory, scopeOf(local));
}

Scope Matcher::scopeOf(const Local& local) const {
  return {setting.graph.constant(llvm::APInt::getOneBitSet(setting.pair.locals.maskWidth(), local.index)),
          setting.graph.truth(false)};
}

void Matcher::join(BlockEntry& entry) {
  if (Clock::now() > until) return;
  const Term guard = entry.path & entry.state.running;
  const auto guardOf = [](const BlockEntry& other) { return other.path & other.state.running; };
  std::vector<const BlockEntry*> candidates;
  for (const BlockEntry* other : entry.block->hasName() ? joinsByName[entry.block->getName()]
                                                        : joinsAt[{entry.path, entry.state.clock}])
    if (!matchedJoins.contains(other) && !(guard & guardOf(*other)).isZero()) candidates.push_back(other);
  std::ranges::stable_partition(candidates,
                                [&](const BlockEntry* other) { return guardOf(*other) == guard; });
  for (const BlockEntry* other : llvm::ArrayRef(candidates).take_front(2)) {
    if (!isNever(guard, ~guardOf(*other), "reached")) continue;
    matchedJoins.insert(other);
    adopt(guard, entry.state, other->state);
    if (isNever(guardOf(*other), ~guard, "reached too"))
      std::tie(entry.path, entry.state.running) = std::pair(other->path, other->state.running);
    return;
  }
}

void Matcher::event(Event& event) {
  if (event.kind != Event::Call || Clock::now() > until) return;
  std::vector<const Event*> candidates;
  llvm::copy_if(eventsAt[{event.guard, event.before.clock}], std::back_inserter(candidates),
                [&](const Event* other) { return mayMatch(event, *other); });
  if (candidates.empty())
    for (const Event& other : source.events)
      if (mayMatch(event, other) && !(event.guard & other.guard).isZero()) candidates.push_back(&other);
  const auto rank = [&](const Event* other) {
    return std::tuple(other->guard != event.guard || other->before.clock != event.before.clock,
                      other->operands != event.operands,
                      other->at->getParent()->getName() != event.at->getParent()->getName(),
                      matchedEvents.contains(other));
  };
  std::ranges::stable_sort(candidates, {}, rank);
  for (const Event* partner : llvm::ArrayRef(candidates).take_front(3)) {
    State& state = event.before;
    const State& theirs = partner->before;
    if (!isNever(event.guard, ~(partner->guard & eq(state.clock, theirs.clock)), "same call")) continue;
    matchedEvents.insert(partner);
    event.partner = partner;
    state.clock = theirs.clock;
    adopt(event.guard, state, theirs);
    return;
  }
}

bool Matcher::prove(const Encoding& target, LocalProver::Effort effort) {
  const Obligations obligations = obligationsOf(setting, source, target);
  prover.excluded = obligations.excluded;
  std::vector<Goal> goals = obligations.goals;
  llvm::append_range(goals, obligations.accessesCovered);
  for (Term guard : llvm::concat<const Term>(source.beyondBound, target.beyondBound))
    goals.push_back(never(Goal::Lemma, guard, setting.graph.truth(true)));
  const auto holds = [&](const auto& goal) {
    failedAt = goal.at;
    return prover.prove(goal, effort, until);
  };
  return llvm::all_of(goals, holds) && llvm::all_of(obligations.memories, holds);
}

} // namespace verifold
