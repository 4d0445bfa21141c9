#include "proofs/refinement/local_proof.h"

#include "proofs/refinement/memory_goals.h"
#include "proofs/refinement/spelling.h"

#include <llvm/ADT/SetOperations.h>

#include <deque>

namespace verifold {

void LocalProver::restart(const Encoding& source) {
  excluded = excludedBy(setting, source);
  freeChoices = source.choices;
  assumed = assumptionsOfTheModel(source);
  tried.clear();
  inSource.clear();
  for (const Visit& step : source.steps) inSource.insert_range(step.value);
}

void LocalProver::restartAlone(const Encoding& source) {
  restart(source);
  inTarget = inSource;
  freeChoices.clear();
}

llvm::ArrayRef<Term> LocalProver::partsOf(Term term) {
  const auto [entry, isNew] = parts.try_emplace(term.id());
  if (isNew) entry->second = lanesIn(term);
  return entry->second;
}

void LocalProver::openFrom(Window& window, llvm::ArrayRef<Term> roots, const Reach& reach) {
  std::deque<std::pair<Term, unsigned>> waiting;
  for (Term root : roots) waiting.emplace_back(root, reach.sharedDepth);
  llvm::DenseMap<Term, unsigned> reached;
  while (!waiting.empty()) {
    auto [lane, depth] = waiting.front();
    waiting.pop_front();
    window.seen.insert(lane);
    if (const auto earlier = reached.find(lane); earlier != reached.end() && earlier->second >= depth)
      continue;
    reached[lane] = depth;
    const bool isShared = inSource.contains(lane) && inTarget.contains(lane);
    if ((isShared && (depth-- == 0 || (lane.is(Op::Load) && !reach.throughLoads))) ||
        window.open.size() >= reach.mostLanes)
      continue;
    window.open.insert(lane);
    for (Term part : partsOf(lane)) waiting.emplace_back(part, depth);
  }
}

/// Adds the branch conditions and the facts that come down to lanes which the goal uses.
void LocalProver::addContext(Window& window, const Goal& goal, const Reach& reach) {
  llvm::DenseMap<std::pair<Term, unsigned>, bool> known;
  Terms opened;
  const std::function<bool(Term, unsigned)> touches = [&](Term lane, unsigned depth) {
    if (window.seen.contains(lane)) return true;
    if (depth == 0 || lane.is(Op::Load)) return false;
    if (const auto entry = known.find({lane, depth}); entry != known.end()) return entry->second;
    bool result = false;
    for (Term part : partsOf(lane)) result |= touches(part, depth - 1);
    if (result) opened.push_back(lane);
    return known[{lane, depth}] = result;
  };
  const auto isRelevant = [&](Term condition, unsigned depth) {
    bool result = false;
    for (Term lane : partsOf(condition)) result |= touches(lane, depth);
    return result;
  };
  isRelevant(goal.guard, reach.factDepth + 1);
  // A branch that the goal depends on is itself well defined.
  const Terms branches = std::exchange(opened, {});
  const Term asked = goal.target.is(Op::Lane) ? goal.target[Bits] : goal.target;
  llvm::DenseSet<Term> atoms;
  for (Term part : postOrder(asked, [](Term term) { return !isLane(term); }))
    if (part.is(Op::Apply)) atoms.insert(part);
  llvm::DenseSet<Term> guards;
  for (const Condition& fact : excluded) {
    if (window.facts.size() == 4 * reach.mostLanes || (fact.guard & goal.guard).isZero()) continue;
    const bool isBranch =
        llvm::any_of(partsOf(fact.holds), [&](Term lane) { return llvm::is_contained(branches, lane); });
    const bool sharesAtom =
        !atoms.empty() && llvm::any_of(postOrder(fact.holds, [](Term term) { return !isLane(term); }),
                                       [&](Term part) { return atoms.contains(part); });
    if (!isRelevant(fact.holds, reach.factDepth - 1) && !isBranch && !sharesAtom &&
        !(partsOf(fact.holds).empty() && fact.holds.isOnes()))
      continue;
    window.facts.push_back(fact);
    guards.insert(fact.guard);
  }
  window.open.insert_range(branches);
  window.open.insert_range(opened);
  // Where control flow has changed, the source's conditions must be related to the target's.
  Terms unshared;
  guards.insert(goal.guard);
  for (Term guard : guards)
    llvm::copy_if(partsOf(guard), std::back_inserter(unshared),
                  [&](Term lane) { return !inSource.contains(lane) || !inTarget.contains(lane); });
  llvm::sort(unshared);
  openFrom(window, unshared, {reach.sharedDepth / 3, 0, window.open.size() + reach.mostLanes});
}

bool LocalProver::prove(const MemoryGoal& goal, Effort effort, Clock::time_point until) {
  if (goal.target == goal.source) return true;
  const auto proveAll = [&](llvm::ArrayRef<Goal> goals, Effort each) {
    return llvm::all_of(goals, [&](const Goal& one) { return prove(one, each, until); });
  };
  const std::vector<std::vector<Goal>> ways = sameUpdateGoals(setting, goal);
  if (llvm::any_of(ways, [&](const std::vector<Goal>& way) { return proveAll(way, std::min(effort, Wide)); }))
    return true;
  return (ways.empty() || effort != Near) && proveAll(byteGoals(setting, goal), effort);
}

std::vector<ChoicePoint> LocalProver::choicesToMake(const Goal& goal, llvm::ArrayRef<Term> asked,
                                                    const Window& window) const {
  if (freeChoices.empty()) return {};
  const auto isOpen = [&](Term term) {
    return !isMemory(term) && (!isLane(term) || window.isWhole || window.open.contains(term));
  };
  const std::vector<Term> ofSource = postOrder(goal.source, isOpen);
  std::vector<ChoicePoint> choices;
  llvm::copy_if(freeChoices, std::back_inserter(choices),
                [&](const ChoicePoint& choice) { return llvm::is_contained(ofSource, choice.variable); });
  if (choices.empty()) return {};
  unsigned lastLoop = firstOpenLoop;
  if (!loopOf.empty())
    for (Term part : postOrder({goal.guard, goal.target, goal.source}))
      lastLoop = std::max(lastLoop, loopOf.lookup(part));
  // A choice may be made from the target's terms, and from what is cut, so it must not be a part of either.
  // Nor may it be made to break what the model assumes.
  Terms settled{goal.target, goal.guard};
  if (!window.isWhole)
    llvm::copy_if(postOrder(asked, isOpen), std::back_inserter(settled), std::not_fn(isOpen));
  settled.append(assumed);
  settled.append(sizesOfObjects(setting));
  const llvm::DenseSet<Term> hidden(llvm::from_range, postOrder(settled));
  std::erase_if(choices, [&](const ChoicePoint& choice) {
    return choice.lastLoop < lastLoop || hidden.contains(choice.variable);
  });
  return choices;
}

bool LocalProver::isCutBy(const Window& window, Term term) {
  if (isMemory(term)) return term == window.cutMemory;
  return !window.isWhole && isLane(term) && !window.open.contains(term) &&
         (term.is(Op::Load) || !partsOf(term).empty());
}

bool LocalProver::wins(const Goal& goal, const Window& window, llvm::ArrayRef<ChoicePoint> choices,
                       Clock::time_point until) {
  const auto isCut = [&](Term term) { return isCutBy(window, term); };
  const Clock::time_point start = Clock::now();
  Question question(setting, {.isCut = isCut}, choices,
                    choices.empty() ? llvm::ArrayRef<ChoicePoint>() : llvm::ArrayRef(targetChoices));
  Game game = question.failure(goal);
  if (!game.fails.isZero()) question.excludeCheaply(game, window.facts);
  if (!game.fails.isZero())
    game.fails &= question.unfolder.plain(window.isWhole ? setting.layoutFacts(game.fails)
                                                         : setting.placements(game.fails));
  question.addChoices(game);
  if (play(decider, game, until, 6).status != Answer::Unsat) return false;
  if (window.keepsBytesTogether || llvm::count_if(question.unfolder.pickedSets(), isArbitraryByte) < 2)
    return true;

  // The source may have won by mixing the bytes of two reads.
  until += Clock::now() - start;
  return llvm::any_of(std::array{Spelling::TogetherByAddress, Spelling::Together},
                      [&](Spelling::Bytes bytes) {
                        Spelling spelt(setting, isCut, bytes);
                        Goal again = goal;
                        again.source = spelt(goal.source);
                        Window together = window;
                        together.keepsBytesTogether = true;
                        for (Condition& fact : together.facts) fact.holds = spelt(fact.holds);
                        // The source reads in a guard only through a freeze that it is making.
                        if (!spelt.joinsBytes && choices.empty()) return true;
                        for (Condition& fact : together.facts) fact.guard = spelt(fact.guard);
                        again.guard = spelt(goal.guard);
                        again.target = spelt(goal.target);
                        together.open.insert_range(llvm::set_difference(spelt.made, spelt.cut));
                        return !spelt.mergesReads && wins(again, together, choices, until);
                      });
}

bool LocalProver::proveWithin(const Goal& goal, const Window& window, Clock::time_point until) {
  if (llvm::any_of(window.open, [](Term lane) { return lane.is(Op::Load); })) {
    const auto isCut = [&](Term term) { return isCutBy(window, term); };
    Spelling spelt(setting, isCut, Spelling::Apart);
    const Term target = spelt(goal.target);
    if (!spelt.mergesReads && target == spelt(goal.source)) return true;
  }
  Terms asked{goal.guard, goal.target, goal.source};
  for (const Condition& fact : window.facts) asked.append({fact.guard, fact.holds});
  const std::vector<ChoicePoint> choices = choicesToMake(goal, asked, window);
  if (!wins(goal, window, choices, until)) return false;
  if (choices.empty()) return true;
  // The choices made may depend on any other in the question, which so must not be made from them in turn.
  const llvm::DenseSet<Term> involved(llvm::from_range, postOrder(asked));
  std::erase_if(freeChoices, [&](const ChoicePoint& choice) { return involved.contains(choice.variable); });
  return true;
}

bool LocalProver::prove(const Goal& goal, Effort effort, Clock::time_point until) {
  if (isTrivial(goal)) return true;
  const std::tuple key{goal.guard, goal.target, goal.source,
                       isPointerLane(goal.target) ? unsigned(goal.kind) : 0};
  const int earlier = tried.lookup(key);
  if (earlier < 0) return true;
  struct Level {
    Effort effort;
    Reach reach;
    unsigned milliseconds;
  };
  static constexpr Level levels[] = {{Near, {0, 0, 40}, 150},   {Near, {8, 0, 60}, 150},
                                     {Near, {2, 2, 60}, 200},   {Near, {3, 3, 100, true}, 250},
                                     {Wide, {10, 4, 200}, 600}, {Wide, {14, 6, 600, true}, 1500},
                                     {Whole, {}, 1'000'000}};
  size_t lastSize = 0;
  for (const auto& [needed, reach, milliseconds] : levels) {
    if (needed > effort || needed < earlier) continue;
    Window window{.isWhole = needed == Whole};
    if (window.isWhole) {
      window.facts = excluded;
    } else {
      window.open = {goal.target, goal.source};
      Terms roots(partsOf(goal.target));
      llvm::append_range(roots, partsOf(goal.source));
      // A condition alone is about the path, so it is compared with the guard.
      if (goal.target.width() == 1 && partsOf(goal.source).empty() && !goal.target.has(Varies))
        llvm::copy_if(partsOf(goal.guard), std::back_inserter(roots),
                      [&](Term lane) { return !inSource.contains(lane) || !inTarget.contains(lane); });
      window.seen = window.open;
      openFrom(window, roots, reach);
      Terms memories;
      for (Term lane : window.open)
        if (lane.is(Op::Load) && !lane[0].is(Op::Table)) memories.push_back(lane[0]);
      const auto [updates, common] = sinceCommonMemory(memories);
      if (updates.size() > 4 * reach.mostLanes) continue;
      window.cutMemory = setting.splitsBytes ? Term() : common;
      roots.clear();
      for (Term update : updates) llvm::append_range(roots, partsOf(update));
      openFrom(window, roots, {std::min(reach.sharedDepth, 4U), 0, window.open.size() + reach.mostLanes});
      if (reach.factDepth > 0) addContext(window, goal, reach);
      if (std::exchange(lastSize, window.open.size() + window.facts.size()) ==
          window.open.size() + window.facts.size())
        continue;
    }
    try {
      const bool holds =
          proveWithin(goal, window, std::min(until, Clock::now() + std::chrono::milliseconds(milliseconds)));
      if (holds) {
        tried[key] = -1;
        return true;
      }
    } catch (const LimitReached&) {
      setting.graph.checkDeadline();
    }
    if (Clock::now() > until) return false;
  }
  tried[key] = std::max(earlier, effort + 1);
  return false;
}

} // namespace verifold
