#include "proofs/refinement/choices.h"

namespace verifold {
namespace {

Terms variablesOf(llvm::ArrayRef<SourceVariable> chosen) {
  return llvm::map_to_vector<4>(chosen, std::mem_fn(&SourceVariable::variable));
}

TermMap nthGuesses(llvm::ArrayRef<SourceVariable> chosen, size_t n) {
  TermMap guesses;
  for (const SourceVariable& one : chosen)
    guesses[one.variable] =
        one.guesses.empty() ? number(one.variable, 0) : one.guesses[std::min(n, one.guesses.size() - 1)];
  return guesses;
}

/// The terms that a choice is likely to want, likeliest first.
Terms optionsFor(const SourceVariable& one, llvm::ArrayRef<Term> values) {
  Terms terms = one.guesses;
  const Term zero = number(one.variable, 0);
  if (!one.selectsMember)
    llvm::copy_if(values, std::back_inserter(terms),
                  [&](Term value) { return value.width() == zero.width() && terms.size() < 24; });
  terms.push_back(zero);
  if (one.selectsMember) return terms;
  const Term least = zero.graph().constant(llvm::APInt::getSignedMinValue(zero.width()));
  terms.append({~zero, number(zero, 1), least, ~least});
  return terms;
}

/// Looks for one option for each choice that survives every input. Most games have such a strategy, and
/// asking it to survive all candidates so far finds it in a few rounds, each with a single copy of the
/// formula.
bool hasUniformStrategy(Decider& decider, Term fails, llvm::ArrayRef<SourceVariable> chosen,
                        llvm::ArrayRef<Term> values, Model candidate, Clock::time_point until,
                        unsigned rounds) {
  Graph& graph = fails.graph();
  std::vector<Terms> options;
  Terms selectors;
  for (const SourceVariable& one : chosen) {
    options.push_back(optionsFor(one, values));
    selectors.push_back(graph.fresh("option", llvm::bit_width(options.back().size())));
  }
  Term survives = graph.truth(true);
  for (unsigned round = 0; round < rounds; ++round) {
    Valuation valueOf(candidate);
    TermMap selected;
    for (const auto [one, terms, selector] : llvm::zip_equal(chosen, options, selectors)) {
      Term value = graph.constant(valueOf(terms[0]));
      for (size_t index = 1; index < terms.size(); ++index)
        value = ite(eq(selector, index), graph.constant(valueOf(terms[index])), value);
      selected[one.variable] = value;
    }
    survives &= ~substitute(specialise(fails, candidate, variablesOf(chosen)), std::move(selected));
    const Answer found = decider.satisfy(survives, until);
    if (found.status != Answer::Sat) return false;
    TermMap strategy;
    for (const auto [one, terms, selector] : llvm::zip_equal(chosen, options, selectors)) {
      const uint64_t index = found.model.get(selector.symbol(), {}).getZExtValue();
      strategy[one.variable] = terms[index < terms.size() ? index : 0];
    }
    Answer next = decider.satisfy(substitute(fails, std::move(strategy)), until);
    if (next.status != Answer::Sat) return next.status == Answer::Unsat;
    candidate = std::move(next.model);
  }
  return false;
}

struct Reply {
  Answer::Status status; ///< Sat if the source has one.
  TermMap choices = TermMap();
};

/// Looks for choices that survive the candidate, and words them in terms of the inputs where it can.
Reply reply(Decider& decider, Term fails, const Model& candidate, llvm::ArrayRef<SourceVariable> chosen,
            llvm::ArrayRef<Term> values, Clock::time_point until) {
  Graph& graph = fails.graph();
  Valuation valueOf(candidate);
  const Term survives = ~specialise(fails, candidate, variablesOf(chosen));
  size_t mostGuesses = 0;
  for (const SourceVariable& one : chosen) mostGuesses = std::max(mostGuesses, one.guesses.size());
  for (size_t n = 1; n < std::min<size_t>(mostGuesses, 8); ++n)
    if (TermMap guesses = nthGuesses(chosen, n); valueOf.holds(substitute(survives, guesses)))
      return {Answer::Sat, std::move(guesses)};

  std::vector<Terms> options;
  Terms amongOptions;
  for (const SourceVariable& one : chosen) {
    const Terms& terms = options.emplace_back(optionsFor(one, values));
    if (one.selectsMember) continue;
    amongOptions.push_back(anyOf(graph, llvm::map_to_vector<4>(terms, [&](Term term) {
                                   return eq(one.variable, graph.constant(valueOf(term)));
                                 })));
  }
  Answer found = decider.satisfy(survives & allOf(graph, amongOptions), until);
  if (found.status == Answer::Unsat && !amongOptions.empty()) found = decider.satisfy(survives, until);
  if (found.status != Answer::Sat) return {found.status};
  Reply result{Answer::Sat};
  for (auto [one, terms] : llvm::zip_equal(chosen, options)) {
    const llvm::APInt value = found.model.get(one.variable.symbol(), {});
    const auto* same = llvm::find_if(terms, [&](Term term) { return valueOf(term) == value; });
    result.choices[one.variable] = same == terms.end() ? graph.constant(value) : *same;
  }
  return result;
}

/// A game with one block of source choices.
Answer playFlat(Decider& decider, Term fails, llvm::ArrayRef<SourceVariable> chosen,
                llvm::ArrayRef<Term> values, Clock::time_point until, unsigned rounds) {
  if (chosen.empty()) return decider.satisfy(fails, until);
  constexpr unsigned roundsBeforeQuantifiers = 12;
  Term defeatsAll = substitute(fails, nthGuesses(chosen, 0));
  for (unsigned round = 0; round < rounds; ++round) {
    Answer candidate = decider.satisfy(defeatsAll, until);
    if (round == roundsBeforeQuantifiers && candidate.status == Answer::Sat) {
      Answer direct = decider.satisfyQuantified(fails & defeatsAll, {variablesOf(chosen)},
                                                Clock::now() + (until - Clock::now()) / 3);
      if (direct.status != Answer::Unknown) candidate = std::move(direct);
    }
    if (candidate.status != Answer::Sat) return candidate;
    const Reply answer = reply(decider, fails, candidate.model, chosen, values, until);
    if (answer.status == Answer::Unsat) return candidate;
    if (answer.status == Answer::Unknown) break;
    if (round == 1 &&
        hasUniformStrategy(decider, fails, chosen, values, candidate.model,
                           Clock::now() + (until - Clock::now()) / 2, std::min(4 * rounds, 64U)))
      return {Answer::Unsat};
    defeatsAll &= substitute(fails, answer.choices);
  }
  return {};
}

/// Each guess for the once-only choices faces picks of its own, so each gets a copy of the inner game.
Answer playNested(Decider& decider, const Game& game, Clock::time_point until, unsigned rounds) {
  Graph& graph = game.fails.graph();
  const llvm::DenseSet<Term> inner(game.inner.begin(), game.inner.end());
  const auto isOuter = [&](Term term) {
    return llvm::none_of(applicationsIn(term), [&](Term part) { return inner.contains(part); });
  };
  Terms outerValues, values, copies, guessedCopies;
  llvm::copy_if(game.values, std::back_inserter(outerValues), isOuter);
  std::vector<SourceVariable> picks;
  TermMap guess = nthGuesses(game.once, 0);
  for (unsigned copy = 1; copy <= std::min(rounds, 24U); ++copy) {
    Substitution renamed(graph);
    for (Term application : game.inner) {
      Symbol symbol = application.symbol();
      // A longer number names another member of the same set.
      const size_t mark = symbol.name.rfind('@');
      if (copy > 1)
        symbol.name.insert(mark == std::string::npos ? symbol.name.size() : mark + 1,
                           std::to_string(copy) + (mark == std::string::npos ? "'" : "000"));
      renamed.set(application,
                  graph.apply(symbol, llvm::map_to_vector<4>(application.args(), std::ref(renamed))));
    }
    const size_t firstPick = picks.size();
    for (const SourceVariable& pick : game.picks) {
      picks.push_back({graph.fresh("pick", pick.variable.width()), pick.guesses, pick.selectsMember});
      renamed.set(pick.variable, picks.back().variable);
    }
    for (SourceVariable& pick : llvm::drop_begin(picks, firstPick))
      llvm::transform(pick.guesses, pick.guesses.begin(), std::ref(renamed));
    llvm::append_range(values, llvm::map_range(game.values, std::ref(renamed)));
    copies.push_back(renamed(game.fails));
    guessedCopies.push_back(substitute(copies.back(), guess));

    Answer candidate = playFlat(decider, allOf(graph, guessedCopies), picks, values, until, rounds);
    if (candidate.status != Answer::Sat) return candidate;
    std::vector<SourceVariable> all = game.once;
    for (const SourceVariable& pick : picks) all.push_back({pick.variable, {}, true});
    const Reply answer = reply(decider, anyOf(graph, copies), candidate.model, all, outerValues, until);
    if (answer.status == Answer::Unsat) return candidate;
    if (answer.status == Answer::Unknown) break;
    for (const SourceVariable& one : game.once) guess[one.variable] = answer.choices.at(one.variable);
  }
  return {};
}

} // namespace

Term specialise(Term formula, const Model& model, llvm::ArrayRef<Term> open) {
  Graph& graph = formula.graph();
  Substitution rebuilt(graph);
  const llvm::DenseSet<Term> kept(open.begin(), open.end());
  for (Term application : applicationsIn(formula)) {
    if (kept.contains(application)) continue;
    rebuilt.set(application, graph.lookUp(model, application.symbol(),
                                          llvm::map_to_vector<4>(application.args(), std::ref(rebuilt))));
  }
  return rebuilt(formula);
}

void Game::prune() {
  const Terms all = applicationsIn(fails);
  const llvm::DenseSet<Term> present(all.begin(), all.end());
  for (auto* list : {&once, &picks})
    std::erase_if(*list, [&](const SourceVariable& one) { return !present.contains(one.variable); });
  // By symbol, since a substitution may have changed an application's arguments.
  llvm::DenseSet<unsigned> symbols;
  for (Term application : inner) symbols.insert(application.aux());
  inner.clear();
  llvm::copy_if(all, std::back_inserter(inner),
                [&](Term application) { return symbols.contains(application.aux()); });
  // Fixed to zero, not dropped, so that games which share a choice still have an instance of it in common.
  Substitution blind(fails.graph());
  for (Term application : inner) blind.set(application, number(application, 0));
  for (SourceVariable& one : once)
    if (!inner.empty()) llvm::transform(one.guesses, one.guesses.begin(), std::ref(blind));
}

Game Game::guessed() const {
  Substitution fixed(fails.graph(), nthGuesses(once, 0));
  Game result{fixed(fails), {}, inner, picks, llvm::map_to_vector<4>(values, std::ref(fixed))};
  for (SourceVariable& pick : result.picks)
    llvm::transform(pick.guesses, pick.guesses.begin(), std::ref(fixed));
  return result;
}

Answer play(Decider& decider, Game game, Clock::time_point until, unsigned rounds) {
  if (game.once.empty() && game.picks.empty()) return decider.satisfy(game.fails, until);
  game.prune();
  // A guess is made of the target's terms, which may share a choice with the source only where it is pinned.
  llvm::DenseSet<Term> chosen;
  for (const SourceVariable& one : llvm::concat<SourceVariable>(game.once, game.picks))
    chosen.insert(one.variable);
  const auto isCircular = [&](Term term) {
    return llvm::any_of(applicationsIn(term), [&](Term part) { return chosen.contains(part); });
  };
  llvm::SmallSetVector<Term, 16> values;
  for (Term value : llvm::reverse(game.values))
    if (values.size() < 64 && !value.isConstant() && !values.contains(value) && !isCircular(value))
      values.insert(value);
  game.values.assign(values.begin(), values.end());
  for (SourceVariable& one : llvm::concat<SourceVariable>(game.once, game.picks))
    llvm::erase_if(one.guesses, isCircular);

  if (!game.once.empty() && !game.inner.empty()) return playNested(decider, game, until, rounds);
  llvm::append_range(game.picks, game.once);
  return playFlat(decider, game.fails, game.picks, game.values, until, rounds);
}

Answer playByQuantifiers(Decider& decider, Game game, Clock::time_point until) {
  game.prune();
  if (game.once.empty() && game.picks.empty()) return decider.satisfy(game.fails, until);
  // A set's members must be free symbols, for a counterexample to show them.
  if (!game.once.empty() && !game.inner.empty()) return playNested(decider, game, until, 200);
  llvm::append_range(game.picks, game.once);
  return decider.satisfyQuantified(game.fails, {variablesOf(game.picks)}, until);
}

} // namespace verifold
