#include "proofs/refinement/search.h"

#include "proofs/refinement/early_choices.h"
#include "proofs/refinement/memory_goals.h"

#include <llvm/ADT/EquivalenceClasses.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/SaveAndRestore.h>

namespace verifold {
namespace {

/// Whether a lane's own function compares a pick with the fixed member, as a test for undef does.
bool testsForUndef(Term lane) {
  llvm::DenseSet<Term> picked, fixedLanes;
  for (Term part : postOrder(lane, [](Term term) { return !term.is(Op::Read) && !term.is(Op::Fixed); }))
    if (part.is(Op::Read) || part.is(Op::Fixed)) (part.is(Op::Read) ? picked : fixedLanes).insert(part[0]);
  return llvm::any_of(picked, [&](Term read) { return fixedLanes.contains(read); });
}

bool variesWithInputs(const ChoicePoint& choice) {
  return llvm::any_of(choice.operands, [](Term lane) { return lane.has(VariesWithInputs); });
}

bool isFlag(const std::string& name) { return name.ends_with(".poison") || name.ends_with(".undef"); }

Terms flagsIn(Term formula, std::string_view kind) {
  Terms flags = applicationsIn(formula);
  llvm::erase_if(flags, [&](Term flag) { return !flag.symbol().name.ends_with(kind); });
  return flags;
}

/// However short the turn in which a counterexample is found, there is time to make it plain.
Clock::time_point allowingAMoment(const Graph& graph, Clock::time_point until) {
  const Clock::time_point now = Clock::now();
  return std::max(until, now + std::min<Clock::duration>((graph.options().deadline - now) / 5,
                                                         std::chrono::milliseconds(250)));
}

} // namespace

ExactSearch::ExactSearch(Setting& setting, Decider& decider, const Encoding& source, const Encoding& target,
                         bool onlyZ3)
    : obligations(obligationsOf(setting, source, target)), setting(setting), graph(setting.graph),
      decider(decider), source(source), target(target), onlyZ3(onlyZ3) {
  for (const MemoryGoal& memory : obligations.memories)
    for (Goal& byte : byteGoals(setting, memory)) {
      distrustProvenance(byte, memory.scope, obligations.approximations);
      obligations.goals.push_back(std::move(byte));
    }
  if (!graph.options().inputs) distrustChosenAssumptions();
  for (Term guard : llvm::concat<const Term>(source.beyondBound, target.beyondBound))
    obligations.excluded.push_back({guard, graph.truth(true)});
}

/// The source must not win by choosing to break an assumption. Without one, no counterexample may break it.
void ExactSearch::distrustChosenAssumptions() {
  for (const Condition& assumption : source.assumptions) {
    if (!dependsOnChoice({assumption.guard, assumption.holds}, source)) continue;
    const Condition broken{assumption.guard, ~assumption.holds,
                           "an object whose place or life the source chooses"};
    std::erase_if(obligations.excluded, [&](const Condition& fact) {
      return fact.guard == broken.guard && fact.holds == broken.holds;
    });
    obligations.approximations.push_back(broken);
  }
}

void ExactSearch::ask(bool undefInputs) {
  question = std::make_unique<Question>(
      setting,
      Unfolder::Options{.undefInputs = undefInputs, .exactChoices = exactChoices || graph.options().inputs},
      source.choices, target.choices);
}

Term ExactSearch::isApproximate(std::string* why, const Model* model) {
  Terms ways;
  for (const Condition& approximation : obligations.approximations) {
    ways.push_back(question->unfolder.plain(approximation.guard & approximation.holds));
    if (model && why->empty() && Valuation(*model).holds(ways.back())) *why = approximation.why;
  }
  return anyOf(graph, ways);
}

/// Turns off poison and undef, then zeroes values, for as long as the goal still fails.
void ExactSearch::simplify(Finding& finding, const Game& game, Clock::time_point until) {
  Game tamer = game;
  for (const std::string_view kind : {".poison", ".undef"}) {
    TermMap cleared;
    Valuation valueOf(finding.model);
    bool isUsed = false;
    for (Term flag : flagsIn(tamer.fails, kind)) {
      cleared[flag] = graph.truth(false);
      isUsed = isUsed || valueOf.holds(flag);
    }
    Game without = tamer;
    without.fails = substitute(tamer.fails, cleared);
    if (isUsed) {
      Answer answer = play(decider, without, Clock::now() + (until - Clock::now()) / 4, 8);
      if (answer.status != Answer::Sat) continue;
      finding.model = std::move(answer.model);
    }
    tamer = std::move(without);
  }
  tamer.prune();
  const Terms inputs = applicationsIn(tamer.fails);
  if (!tamer.once.empty() || !tamer.picks.empty() || inputs.size() > 64) return;
  for (Term input : inputs)
    for (const uint64_t simple : {input.symbol().typical, uint64_t(1), ~uint64_t(0), uint64_t(2)}) {
      Valuation valueOf(finding.model);
      const llvm::APInt value(input.width(), simple, /*isSigned=*/true, /*implicitTrunc=*/true);
      if (valueOf(input) == value || (isFlag(input.symbol().name) && simple != 0)) break;
      Model trial = finding.model;
      trial.set(input.symbol().name, valueOf.argumentsOf(input), value);
      if (!Valuation(trial).holds(tamer.fails)) continue;
      finding.model = std::move(trial);
      break;
    }
}

Finding ExactSearch::decideGame(Game game, Clock::time_point until) {
  const auto decide = [&] {
    return onlyZ3 ? playByQuantifiers(decider, game, until) : play(decider, game, until);
  };
  Answer answer = decide();
  if (answer.status != Answer::Sat || graph.options().inputs) return {answer.status, std::move(answer.model)};
  // Few proofs need the layout of objects, so it is added only when a candidate breaks it.
  const auto require = [&](Term condition) {
    game.fails &= condition;
    if (!Valuation(answer.model).holds(condition)) answer = decide();
  };
  const Term approximate = isApproximate();
  require(question->unfolder.plain(setting.layoutFacts(game.fails & ~approximate) &
                                   setting.layoutFacts(game.fails)));
  if (answer.status == Answer::Unsat && dependsOnChoice(sizesOfObjects(setting), source))
    return {.obstacle = "the room for an object whose size the source chooses"};
  if (answer.status != Answer::Sat) return {answer.status};
  Finding finding;
  isApproximate(&finding.obstacle, &answer.model);
  require(~approximate);
  if (answer.status != Answer::Sat) return finding;
  finding = {Answer::Sat, std::move(answer.model)};
  simplify(finding, game, allowingAMoment(graph, until));
  return finding;
}

/// If the target reads each input at most once, each of its results is one that it gives on defined inputs,
/// and the source can pick the same inputs. Those of its choices that may come before the picks go in
/// `early`.
bool ExactSearch::followsForUndef(const Goal& goal, const Game& game, EarlyChoices& early) {
  const Terms sets = question->unfolder.pickedSets();
  if (testsForUndef(goal.target) && goal.target.has(VariesWithInputs)) return false;
  for (const auto [index, set] : llvm::enumerate(sets))
    for (Term other : llvm::ArrayRef(sets).take_front(index)) {
      if (set.aux() != other.aux()) continue;
      if (llvm::none_of(llvm::zip_equal(set.args(), other.args()),
                        [](auto keys) { return eq(std::get<0>(keys), std::get<1>(keys)).isZero(); }))
        return false;
    }
  const Terms present = applicationsIn(game.fails);
  // Freezing a literal undef picks a member, and has no use for the choice's own variable.
  const auto isPresent = [&](const SourceVariable& one) { return llvm::is_contained(present, one.variable); };
  if (!sets.empty() && llvm::any_of(question->unfolder.sourceOnce, isPresent)) return false;
  for (const ChoicePoint& choice : source.choices) {
    if (sets.empty() || !llvm::is_contained(present, choice.variable)) continue;
    if (choice.kind == ChoiceKind::Freeze) return false;
    if (!derivesFromAll(choice, sets)) early.insert(&choice);
  }
  return true;
}

bool ExactSearch::mayFollowForUndef() const {
  const auto freezesInput = [](const ChoicePoint& choice) {
    return choice.kind == ChoiceKind::Freeze && variesWithInputs(choice);
  };
  return !onlyZ3 && !graph.options().inputs &&
         llvm::none_of(llvm::concat<const ChoicePoint>(source.choices, target.choices), freezesInput);
}

/// One proof for defined inputs that covers undef too, because it keeps early choices to their own inputs.
bool ExactSearch::provesWithEarlyChoices(Clock::time_point until) try {
  constexpr size_t mostSteps = 100;
  if (source.choices.empty() || source.steps.size() > mostSteps || !obligations.accessesCovered.empty() ||
      !mayFollowForUndef())
    return false;
  ask(true);
  EarlyChoices early;
  for (const Goal& goal : obligations.goals)
    if (const Game game = question->failure(goal);
        !game.fails.isZero() && !followsForUndef(goal, game, early))
      return false;
  if (early.empty()) return false;
  llvm::scope_exit lift([&] { restricted.clear(); });
  for (const ChoicePoint* choice : early) restricted.push_back(withOwnGuesses(*choice, target.choices));
  return decide(false, until).status == Answer::Unsat;
} catch (const LimitReached&) {
  graph.checkDeadline();
  return false;
}

Finding ExactSearch::decideGoals(llvm::ArrayRef<Goal> goals, bool undefInputs, Clock::time_point until) {
  const bool mayFollow = undefInputs && mayFollowForUndef();
  std::vector<std::pair<const Goal*, Game>> games;
  size_t following = 0;
  EarlyChoices early;
  for (const Goal& goal : goals) {
    Game game = question->failure(goal);
    if (game.fails.isZero()) continue;
    const bool follows = mayFollow && followsForUndef(goal, game, early);
    following += follows;
    if (follows && source.choices.empty()) continue;
    question->exclude(game, obligations.excluded);
    games.emplace_back(&goal, std::move(game));
  }
  // Choices are shared between goals, so with any choice the earlier proof must serve for all or for none.
  if (!source.choices.empty() && following == games.size() && early.empty()) return {Answer::Unsat};

  // Goals stand alone, lane by lane, unless they share a choice.
  llvm::EquivalenceClasses<size_t> groups;
  llvm::DenseMap<Term, size_t> firstWith;
  for (auto [index, entry] : llvm::enumerate(games)) {
    question->addChoices(entry.second);
    entry.second.prune();
    groups.insert(index);
    for (const SourceVariable& one : entry.second.once)
      groups.unionSets(index, firstWith.try_emplace(one.variable, index).first->second);
  }
  Finding worst{Answer::Unsat};
  for (size_t index = 0; index < games.size(); ++index) {
    if (groups.getLeaderValue(index) != index) continue;
    const auto members = llvm::to_vector(groups.members(index));
    // A hard goal must not keep an easy counterexample from being found.
    const Clock::time_point share = games.size() == members.size() || index + 1 == games.size()
                                        ? until
                                        : Clock::now() + (until - Clock::now()) * 3 / 4;
    const auto holdsAsGuessed = [&](size_t member) {
      return play(decider, games[member].second.guessed(), Clock::now() + (share - Clock::now()) / 2)
                 .status == Answer::Unsat;
    };
    if (members.size() > 1 && !onlyZ3 && restricted.empty() && llvm::all_of(members, holdsAsGuessed))
      continue;
    Game joint{graph.truth(false)};
    for (const size_t member : members) {
      const Game& game = games[member].second;
      joint.fails |= game.fails;
      joint.inner.append(game.inner);
      joint.values.append(game.values);
      llvm::append_range(joint.picks, game.picks);
    }
    // Once one goal fails on poison, the rest get a moment to fail on defined inputs.
    if (worst.status == Answer::Sat) joint.fails &= ~anyOf(graph, flagsIn(joint.fails, ".poison"));
    question->addChoices(joint);
    if (!restricted.empty()) {
      if (winsWithGuesses(decider, std::move(joint), restricted, until)) continue;
      return {};
    }
    const Terms poisons = flagsIn(joint.fails, ".poison");
    Finding finding = decideGame(std::move(joint), share);
    if (finding.status == Answer::Sat) {
      const auto* shown = llvm::find_if(
          members, [&](size_t member) { return Valuation(finding.model).holds(games[member].second.fails); });
      failed = games[shown == members.end() ? index : *shown].first;
      if (undefInputs || graph.options().inputs || !Valuation(finding.model).holds(anyOf(graph, poisons)))
        return finding;
      until = Clock::now() + std::min<Clock::duration>((allowingAMoment(graph, until) - Clock::now()) / 4,
                                                       std::chrono::milliseconds(300));
      worst = std::move(finding);
    } else if (finding.status == Answer::Unknown && worst.status != Answer::Sat && worst.obstacle.empty())
      worst = std::move(finding);
  }
  return worst;
}

Finding ExactSearch::decide(bool undefInputs, Clock::time_point until) {
  ask(undefInputs);
  if (obligations.accessesCovered.empty()) return decideGoals(obligations.goals, undefInputs, until);
  std::vector<Goal>& goals = withAliasGoals = obligations.goals;
  llvm::append_range(goals, obligations.overlaps);
  Finding finding = decideGoals(goals, undefInputs, until);
  if (finding.status != Answer::Unsat || obligations.overlapsSuffice) return finding;
  goals = obligations.goals;
  llvm::append_range(goals, obligations.accessesCovered);
  if (decideGoals(goals, undefInputs, until).status == Answer::Unsat) return finding;
  return {.obstacle = "the target's claims about aliasing"};
}

Finding ExactSearch::decideAndConfirm(bool undefInputs, Clock::time_point until) {
  Finding finding = decide(undefInputs, until);
  if (finding.status != Answer::Sat || !question->unfolder.targetChoosesAgain) return finding;
  const llvm::SaveAndRestore exactly(exactChoices, true);
  finding = decide(undefInputs, until);
  if (finding.status != Answer::Unsat) return finding;
  return {.obstacle = "whether a value that is computed from undef, and cannot vary, chooses at each use"};
}

Finding ExactSearch::decide(Clock::time_point until) {
  if (setting.kinds.undef && provesWithEarlyChoices(Clock::now() + (until - Clock::now()) * 2 / 3))
    return {Answer::Unsat};
  Finding first = decideAndConfirm(false, until);
  if (first.status != Answer::Unsat || !setting.kinds.undef) return first;
  return decideAndConfirm(true, until);
}

Finding ExactSearch::sample() {
  ask(false);
  Game all{graph.truth(false)};
  for (const Goal& goal : obligations.goals) {
    Game game = question->failure(goal);
    all.fails |= game.fails;
    llvm::append_range(all.picks, game.picks);
  }
  if (all.fails.isZero()) return {};
  question->excludeCheaply(all, obligations.excluded);
  all.fails &= ~isApproximate();
  question->addChoices(all);
  llvm::append_range(all.once, std::exchange(all.picks, {}));
  all = all.guessed();
  Answer answer = decider.sample(all.fails, 8);
  const Term layout =
      answer.status == Answer::Sat ? question->unfolder.plain(setting.layoutFacts(all.fails)) : Term();
  if (!layout || !Valuation(answer.model).holds(layout)) return {};
  Finding finding{Answer::Sat, std::move(answer.model)};
  all.fails &= layout;
  simplify(finding, all,
           Clock::now() + std::min<Clock::duration>((graph.options().deadline - Clock::now()) / 5,
                                                    std::chrono::seconds(1)));
  return finding;
}

bool ExactSearch::isComplete(Clock::time_point until) {
  const Term dropped = anyOf(graph, source.beyondBound) | anyOf(graph, target.beyondBound);
  if (dropped.isZero()) return true;
  // Whatever the source chooses, so that this holds for the choices that the proof made.
  Question any(setting, {.undefInputs = setting.kinds.undef}, {});
  Game game = any.failure(never(Goal::Lemma, dropped, graph.truth(true)));
  any.excludeCheaply(
      game,
      llvm::ArrayRef(obligations.excluded).drop_back(source.beyondBound.size() + target.beyondBound.size()));
  return play(decider, std::move(game), until).status == Answer::Unsat;
}

} // namespace verifold
