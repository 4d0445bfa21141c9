#include "proofs/refinement/early_choices.h"

#include "encoder/terms/float_format.h"

namespace verifold {
namespace {

constexpr unsigned maxRounds = 12;

struct Origins {
  Terms sets, bits;   ///< Of each input that surely makes the choice vary.
  bool areAll = true; ///< Nothing else can.
};

Origins originsOf(const ChoicePoint& choice) {
  const auto isOpen = [](Term term) { return term.has(Varies) && !term.is(Op::Load) && !term.is(Op::Pick); };
  Origins origins;
  for (Term part : postOrder(choice.operands, isOpen)) {
    if (part.is(Op::Pick) && part[0].args().empty() && part.aux() == Bits) {
      origins.sets.push_back(part[0]);
      origins.bits.push_back(part[1]);
    } else if (part.is(Op::Pick) || part.is(Op::Load) || part.is(Op::Undef)) {
      origins.areAll = false;
    }
  }
  return origins;
}

bool hasAll(llvm::ArrayRef<Term> all, llvm::ArrayRef<Term> some) {
  return llvm::all_of(some, [&](Term set) { return llvm::is_contained(all, set); });
}

/// What a choice would be if it passed on the sign or the payload of an input.
Terms copiesOf(Term input, const ChoicePoint& choice) {
  const unsigned width = choice.variable.width();
  if (choice.kind == ChoiceKind::Sign && width == 1) return {signBit(input), ~signBit(input)};
  for (const FloatFormat format : std::array<FloatFormat, 4>{
           {{FloatFormat::Half}, {FloatFormat::Single}, {FloatFormat::Double}, {FloatFormat::Quad}}})
    if (choice.kind == ChoiceKind::NaNPayload && format.width() == input.width())
      return {topBits(concat({trunc(input, format.fractionBits()), input.graph().zero(width)}), width)};
  return {};
}

Term selected(const SourceVariable& one, Term selector, Valuation& valueOf) {
  Graph& graph = selector.graph();
  Term value = graph.constant(valueOf(one.guesses[0]));
  for (size_t index = 1; index < one.guesses.size(); ++index)
    value = ite(eq(selector, index), graph.constant(valueOf(one.guesses[index])), value);
  return value;
}

} // namespace

bool derivesFromAll(const ChoicePoint& choice, llvm::ArrayRef<Term> sets) {
  return hasAll(originsOf(choice).sets, sets);
}

SourceVariable withOwnGuesses(const ChoicePoint& choice, llvm::ArrayRef<ChoicePoint> rivals) {
  const Origins own = originsOf(choice);
  Terms twins, peers, copies;
  for (const ChoicePoint& rival : rivals) {
    if (rival.kind != choice.kind || rival.variable.width() != choice.variable.width()) continue;
    const Origins theirs = originsOf(rival);
    if (!theirs.areAll || !hasAll(own.sets, theirs.sets)) continue;
    if (std::ranges::is_permutation(rival.operands, choice.operands))
      twins.push_back(rival.variable);
    else
      peers.insert(theirs.sets.size() == own.sets.size() ? peers.begin() : peers.end(), rival.variable);
  }
  for (Term input : own.bits) copies.append(copiesOf(input, choice));
  // With one input, keeping its payload leaves the most to later choices.
  if (own.sets.size() == 1) std::swap(peers, copies);
  SourceVariable one{choice.variable, llvm::to_vector_of<Term, 4>(llvm::concat<Term>(twins, peers, copies))};
  one.guesses.push_back(number(choice.variable, 0));
  return one;
}

bool winsWithGuesses(Decider& decider, Game game, std::vector<SourceVariable> early,
                     Clock::time_point until) {
  Graph& graph = game.fails.graph();
  game.prune();
  std::erase_if(early, [&](const SourceVariable& one) {
    return llvm::none_of(game.once,
                         [&](const SourceVariable& other) { return other.variable == one.variable; });
  });
  const Term fails = game.fails;
  TermMap selectors;
  for (const SourceVariable& one : early)
    selectors[one.variable] = graph.fresh("option", llvm::bit_width(one.guesses.size()));
  Terms open;
  for (const SourceVariable& one : llvm::concat<SourceVariable>(game.once, game.picks))
    open.push_back(one.variable);
  std::erase_if(game.once, [&](const SourceVariable& one) { return selectors.contains(one.variable); });

  Answer found{Answer::Sat};
  Term survives = graph.truth(true);
  for (unsigned round = 0; round < maxRounds && found.status == Answer::Sat; ++round) {
    TermMap strategy;
    for (const SourceVariable& one : early) {
      const uint64_t index = found.model.get(selectors[one.variable].symbol(), {}).getZExtValue();
      strategy[one.variable] = one.guesses[index < one.guesses.size() ? index : 0];
    }
    game.fails = substitute(fails, std::move(strategy));
    const Answer candidate = play(decider, game, until);
    if (candidate.status != Answer::Sat) return candidate.status == Answer::Unsat;

    // The next guesses must survive every candidate so far, with the other choices made anew for each.
    Valuation valueOf(candidate.model);
    TermMap chosen;
    for (Term variable : open) chosen[variable] = graph.fresh("late", variable.width());
    for (const SourceVariable& one : early)
      chosen[one.variable] = selected(one, selectors[one.variable], valueOf);
    survives &= ~substitute(specialise(fails, candidate.model, open), std::move(chosen));
    found = decider.satisfy(survives, until);
  }
  return false;
}

} // namespace verifold
