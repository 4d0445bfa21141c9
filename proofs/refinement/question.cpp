#include "proofs/refinement/question.h"

#include "proofs/refinement/guesses.h"

namespace verifold {
namespace {

Unfolder::Options withChoices(Unfolder::Options options, const llvm::DenseSet<Term>* choices) {
  options.sourceChoices = choices;
  return options;
}

Terms fieldsOf(Term lane) {
  const Scalar value = read(lane);
  return value.provenance ? Terms{value.bits, value.poison, value.provenance}
                          : Terms{value.bits, value.poison};
}

Scalar scalarOf(const Terms& fields) {
  return {fields[Bits], fields[Poison], fields.size() > Provenance ? fields[Provenance] : Term()};
}

} // namespace

Question::Question(Setting& setting, Unfolder::Options options, llvm::ArrayRef<ChoicePoint> free,
                   llvm::ArrayRef<ChoicePoint> rivals)
    : unfolder(setting.graph, setting.memory, withChoices(std::move(options), &freeVariables)),
      setting(setting), free(free), rivals(rivals) {
  for (const ChoicePoint& choice : free) freeVariables.insert(choice.variable);
  // The source's freezes choose among the members that the target's have picked.
  const bool sourceFreezes =
      llvm::any_of(free, [](const ChoicePoint& choice) { return choice.kind == ChoiceKind::Freeze; });
  for (const ChoicePoint& choice : rivals)
    if (sourceFreezes && choice.kind == ChoiceKind::Freeze)
      unfolder.plain(frozen(choice.operands[0], choice.variable));
}

Game Question::failure(const Goal& goal) {
  unfolder.startQuestion();
  unfolder.targetValues.clear();
  const Term guard = unfolder.plain(goal.guard);
  if (guard.isZero()) return {guard};
  const Scalar target = scalarOf(unfolder.target(fieldsOf(goal.target))),
               source = scalarOf(unfolder.source(fieldsOf(goal.source)));
  Game game{.fails = guard & differs(goal.kind, target, source),
            .picks = std::exchange(unfolder.sourcePicks, {}),
            .values = unfolder.targetValues};
  if (!game.picks.empty()) {
    // Selectors are settled first, since what a free pick should be depends on them.
    TermMap selected;
    for (const SourceVariable& pick : game.picks)
      if (pick.selectsMember) selected[pick.variable] = pick.guesses[0];
    Terms open;
    for (const SourceVariable& pick : game.picks)
      if (!pick.selectsMember) open.push_back(pick.variable);
    Wishes forValues(open);
    if (!open.empty()) forValues.wish(substitute(source.bits, selected), target.bits);
    for (SourceVariable& pick : game.picks)
      if (const Term guess = forValues.guess(pick.variable)) pick.guesses.push_back(guess);
  }
  if (!free.empty())
    wishes.emplace_back(unfolder.plain(fixed(goal.source).bits), unfolder.plain(fixed(goal.target).bits));
  game.inner = goal.probes;
  llvm::append_range(game.inner, unfolder.targetPicks);
  return game;
}

void Question::exclude(Game& game, llvm::ArrayRef<Condition> conditions) {
  Terms facts{game.fails};
  for (const Condition& condition : conditions)
    if (const Term guard = unfolder.plain(condition.guard); !guard.isZero())
      facts.push_back(~(guard & unfolder.source(condition.holds)[0]));
  game.fails = allOf(setting.graph, facts);
  llvm::append_range(game.picks, std::exchange(unfolder.sourcePicks, {}));
  llvm::append_range(game.inner, unfolder.targetPicks);
}

void Question::excludeCheaply(Game& game, llvm::ArrayRef<Condition> conditions) {
  Terms facts{game.fails};
  for (const unsigned pick : llvm::seq_inclusive(0U, std::min(unfolder.mostPicks(), 4U)))
    for (const Condition& condition : conditions)
      facts.push_back(
          ~(unfolder.plain(condition.guard) &
            (pick == 0 ? unfolder.plain(condition.holds) : unfolder.sourceTaking(condition.holds, pick))));
  game.fails = allOf(setting.graph, facts);
  llvm::append_range(game.inner, unfolder.targetPicks);
}

/// The target's choice of the same kind on the same operands.
Term Question::pairedGuess(const ChoicePoint& choice, llvm::DenseSet<Term>& used) {
  const auto sameValue = [&](Term a, Term b) { return a == b || setting.likeness(a) == setting.likeness(b); };
  for (const ChoicePoint& rival : rivals)
    if (rival.kind == choice.kind && rival.variable.width() == choice.variable.width() &&
        std::ranges::is_permutation(rival.operands, choice.operands, sameValue) &&
        used.insert(rival.variable).second)
      return rival.variable;
  return {};
}

void Question::addChoices(Game& game) {
  if (free.empty()) return;
  if (once.size() != free.size() + unfolder.sourceOnce.size()) {
    once.clear();
    Terms open;
    TermMap settled;
    llvm::DenseSet<Term> used;
    for (const ChoicePoint& choice : free) {
      once.push_back({choice.variable});
      if (const Term paired = pairedGuess(choice, used)) once.back().guesses.push_back(paired);
    }
    llvm::append_range(once, unfolder.sourceOnce);
    for (const SourceVariable& one : once) {
      if (one.guesses.empty())
        open.push_back(one.variable);
      else
        settled[one.variable] = one.guesses[0];
    }
    // First with the paired choices taken as they are, then with all of them open.
    Wishes unpaired(open), all(llvm::map_to_vector<4>(once, std::mem_fn(&SourceVariable::variable)));
    Substitution settle(setting.graph, settled);
    for (const auto& [source, target] : wishes) {
      unpaired.wish(settle(source), target);
      all.wish(source, target);
    }
    Term payload;
    for (SourceVariable& one : once)
      for (const Wishes* from : {&unpaired, &all})
        if (const Term guess = from->guess(one.variable); guess && !one.selectsMember)
          one.guesses.push_back(guess);
    // A payload that nothing asks for directly should pass on the one that is asked for.
    for (auto [choice, one] : llvm::zip(free, once))
      if (choice.kind == ChoiceKind::NaNPayload && !one.guesses.empty()) payload = one.guesses.back();
    for (auto [choice, one] : llvm::zip(free, once)) {
      if (choice.kind != ChoiceKind::NaNPayload || !payload) continue;
      const unsigned width = one.variable.width();
      one.guesses.push_back(width <= payload.width()
                                ? topBits(payload, width)
                                : concat({payload, setting.graph.zero(width - payload.width())}));
    }
  }
  game.once = once;
  for (const ChoicePoint& rival : rivals) game.values.push_back(rival.variable);
}

} // namespace verifold
