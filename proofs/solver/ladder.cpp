#include "proofs/solver/ladder.h"

#include "proofs/solver/abstraction.h"
#include "proofs/solver/components.h"
#include "proofs/solver/diagrams.h"
#include "proofs/solver/enumeration.h"
#include "proofs/solver/float_circuits.h"
#include "proofs/solver/lifting.h"
#include "proofs/solver/narrowing.h"
#include "proofs/solver/propagation.h"
#include "proofs/solver/sampler.h"
#include "proofs/solver/sat.h"
#include "proofs/solver/shapes.h"

namespace verifold {

using namespace std::chrono_literals;

namespace {

constexpr size_t quickSteps = 30'000, patientSteps = 400'000, lastSteps = 6'000'000;
constexpr unsigned maxRefinements = 1000;
constexpr double mostShareKept = 0.7;

/// The end of one of `shares` equal shares of the time that is left.
Clock::time_point shareOf(Clock::time_point until, unsigned shares, Clock::duration most = 1h) {
  const auto now = Clock::now();
  return now + std::min((until - now) / shares, most);
}

/// The first answer that is not Unknown.
Answer firstOf(std::initializer_list<llvm::function_ref<Answer()>> attempts) {
  for (const auto attempt : attempts)
    if (Answer answer = attempt(); answer.status != Answer::Unknown) return answer;
  return {};
}

bool hasWideArithmetic(Term formula) {
  return llvm::any_of(postOrder(formula), [](Term term) {
    if (term.is(Op::Mul) && term.args().size() == 2 && term[0].isConstant())
      return !term[0].value().abs().isPowerOf2();
    return (term.op() >= Op::Mul && term.op() <= Op::SRem) || term.is(Op::UMulOverflow) ||
           term.is(Op::SMulOverflow);
  });
}

} // namespace

Answer Ladder::credit(Method method, Answer answer) {
  if (answer.status != Answer::Unknown) highest = std::max(highest, method);
  return answer;
}

Answer Ladder::concrete(std::optional<Model> model) {
  return model ? credit(Method::Concrete, {Answer::Sat, std::move(*model)}) : Answer();
}

Answer Ladder::sample(Term formula, unsigned first, unsigned rounds, Clock::time_point until) {
  return concrete(findBySampling(formula, first, rounds, until));
}

/// Z3 has no fmod, so each model that gets one wrong teaches it that point.
Answer Ladder::askZ3(Term formula, Clock::time_point until) {
  while (true) {
    Answer answer = z3({.formula = formula, .until = until});
    Valuation valueOf(answer.model);
    if (answer.status != Answer::Sat || valueOf.holds(formula)) return credit(Method::Z3, std::move(answer));
    const Term before = formula;
    for (Term term : postOrder(before))
      if (term.is(Op::FRem)) formula &= valueLemma({Op::FRem, term.aux(), Terms(term.args()), term}, valueOf);
    if (formula == before) return {};
  }
}

Answer Ladder::askIntegers(Term formula, Clock::time_point until) {
  Answer answer = z3({.formula = formula, .until = until, .asIntegers = true});
  if (answer.status == Answer::Sat && !Valuation(answer.model).holds(formula)) return {};
  return credit(Method::Abstraction, std::move(answer));
}

/// Splits on the conditions of selects, for as long as the rewriter closes each case.
bool Ladder::refuteByCases(Term formula, unsigned& budget, Clock::time_point until) {
  const std::vector<Term> terms = postOrder(formula);
  const auto select = llvm::find_if(terms, [](Term term) { return term.is(Op::Ite) && term.width() > 1; });
  if (select == terms.end() || budget < terms.size() || Clock::now() > until) return false;
  budget -= terms.size();
  const Term condition = (*select)[0];
  return llvm::all_of(std::array{true, false}, [&](bool value) {
    const Term rest = substitute(formula, {{condition, graph.truth(value)}});
    const Term branch = Propagation(rest & (value ? condition : ~condition)).formula();
    return branch.isZero() || refuteByCases(branch, budget, until);
  });
}

/// Tries each amount of one shift. With it fixed, the words line up again, and diagrams stay small.
Answer Ladder::splitOnAmount(Term formula, Clock::time_point until) {
  const std::vector<Term> terms = postOrder(formula);
  const auto shift = llvm::find_if(terms, [](Term term) { return isShift(term.op()) && term.width() > 2; });
  if (shift == terms.end()) return {};
  const Term amount = (*shift)[1];
  const unsigned width = amount.width();
  for (unsigned places = width + 1; places-- > 0;) {
    if (Clock::now() > until) return {};
    const Term value = number(amount, places);
    TermMap fixed; // All amounts from the width up shift alike.
    for (Term term : terms)
      if (isShift(term.op()) && term[1] == amount)
        fixed[term] = binary(term.op(), substitute(term[0], fixed), value);
    const Term inCase = places == width ? ule(value, amount) : eq(amount, value);
    Answer answer = decide(substitute(formula, std::move(fixed)) & inCase, Reach::Quick, until);
    if (answer.status != Answer::Unsat) return answer;
  }
  return credit(Method::Exhaustive, {Answer::Unsat});
}

Answer Ladder::enumerate(Term formula, Clock::duration limit, Clock::time_point until) {
  const Enumeration enumeration(formula);
  return enumeration.cost() < limit ? credit(Method::Exhaustive, enumeration.run(until)) : Answer();
}

Answer Ladder::draw(Term formula, size_t steps, Clock::time_point until) {
  return credit(Method::Exhaustive, decideByDiagram(formula, steps, until));
}

Answer Ladder::tryQuickly(Term formula, Clock::time_point until) {
  unsigned budget = 1000;
  return firstOf(
      {[&] { return sample(formula, 0, 1, until); }, [&] { return enumerate(formula, 50us, until); },
       [&] { return refuteByCases(formula, budget, until) ? Answer{Answer::Unsat} : Answer(); },
       [&] { return draw(formula, quickSteps, until); }, [&] { return sample(formula, 1, 4, until); },
       [&] { return enumerate(formula, 1ms, until); }});
}

struct Ladder::Refinement {
  Abstraction abstraction;
  bool mayNarrow; ///< It pays for floats, until they get circuits.
  SatSolver sat{abstraction.start()};
  Clock::duration patience = 4ms; ///< How long the SAT solver gets before diagrams have a turn.
  unsigned rounds = 0;
  bool hasDrawn = false; ///< Whether the abstraction, as it stands, has been tried without the SAT solver.
  /// While the abstraction is mostly comparisons, a new solver on few bits beats the one that has learnt.
  std::optional<Narrowing> narrowing;
  std::optional<SatSolver> narrowSat;

  void takeNewParts() {
    const llvm::ArrayRef<Term> parts = abstraction.takeNewParts();
    if (parts.empty()) return;
    for (Term part : parts) sat.require(part);
    hasDrawn = false;
    narrowSat.reset();
    if (!std::exchange(mayNarrow, false)) return;
    if (narrowing.emplace(abstraction.formula()).shareKept() > mostShareKept) return;
    narrowSat.emplace(narrowing->narrow(abstraction.start())).require(narrowing->formula());
    mayNarrow = true;
  }

  Answer solve(Clock::time_point until) {
    if (!narrowSat) return sat.solve(until);
    Answer answer = narrowSat->solve(until);
    if (answer.status != Answer::Sat) return answer;
    answer.model = narrowing->widen(answer.model);
    answer.model.merge(abstraction.start());
    return answer;
  }
};

Answer Ladder::solveAbstraction(Refinement& state, Clock::time_point until) {
  state.takeNewParts();
  const auto otherwise = [&] {
    // Diagrams do badly on the lemmas about floats.
    if (state.narrowSat || std::exchange(state.hasDrawn, true)) return Answer();
    state.patience *= 3;
    const Propagation simpler(state.abstraction.formula());
    Answer answer = firstOf({[&] { return decideParts(simpler.formula(), Reach::Quick, until); },
                             [&] { return draw(simpler.formula(), patientSteps, until); }});
    if (answer.status != Answer::Sat) return answer;
    answer.model.merge(state.abstraction.start());
    simpler.restore(answer.model);
    return answer;
  };
  const Method method = state.abstraction.hasStandIns() ? Method::Abstraction : Method::Sat;
  return firstOf({[&] { return credit(method, state.solve(shareOf(until, 1, state.patience))); }, otherwise,
                  [&] { return credit(method, state.solve(until)); }});
}

Answer Ladder::refine(Term formula, Refinement& state, bool withCircuits, Clock::time_point until) {
  Abstraction& abstraction = state.abstraction;
  for (; state.rounds < maxRefinements && Clock::now() < until; ++state.rounds) {
    Answer answer = solveAbstraction(state, until);
    if (answer.status != Answer::Sat) return answer;
    std::optional<Model> candidate = abstraction.concretise(answer.model);
    if (candidate && Valuation(*candidate).holds(formula)) return {Answer::Sat, std::move(*candidate)};
    if (abstraction.addLemmas(answer.model)) continue;
    if (!withCircuits || !abstraction.addCircuits(answer.model)) break;
    state.mayNarrow = false;
  }
  return {};
}

Answer Ladder::tryThoroughly(Term formula, Clock::time_point until) {
  Refinement state{Abstraction(formula),
                   llvm::any_of(postOrder(formula), [](Term term) { return isFloatOp(term.op()); })};
  const bool isArithmetic = hasWideArithmetic(formula);
  return firstOf(
      {[&] { return sample(formula, 5, 8, shareOf(until, 8, 500us)); },
       [&] { return refine(formula, state, false, shareOf(until, 2, 15ms)); },
       [&] { return concrete(findByLifting(formula, shareOf(until, 8))); },
       [&] { return splitOnAmount(formula, shareOf(until, 2)); },
       [&] { return isArithmetic ? Answer() : refine(formula, state, false, shareOf(until, 2, 100ms)); },
       [&] { return enumerate(formula, 20ms, until); },
       [&] { return isArithmetic ? draw(formula, patientSteps, until) : Answer(); },
       [&] { return isArithmetic ? askIntegers(formula, shareOf(until, 2, 500ms)) : Answer(); },
       [&] { return sample(formula, 13, 1000, shareOf(until, 20, 5ms)); },
       [&] { return refine(formula, state, true, shareOf(until, 1, 200ms)); },
       [&] { return enumerate(formula, (until - Clock::now()) / 2, until); },
       [&] { return draw(expandFloats(formula), lastSteps, shareOf(until, 4)); },
       [&] { return refine(formula, state, true, shareOf(until, 2)); },
       [&] { return askZ3(formula, until); }});
}

Answer Ladder::decideParts(Term formula, Reach reach, Clock::time_point until) {
  if (formula.isConstant()) return {formula.isZero() ? Answer::Unsat : Answer::Sat};
  llvm::SmallVector<Answer (Ladder::*)(Term, Clock::time_point), 2> attempts{&Ladder::tryQuickly};
  if (reach == Reach::Full) attempts.push_back(&Ladder::tryThoroughly);
  Answer whole{Answer::Sat};
  Terms open = independentParts(formula);
  for (const auto attempt : attempts) {
    const Terms parts = std::exchange(open, {});
    for (const auto [index, part] : llvm::enumerate(parts)) {
      std::string shape = shapeOf(part);
      if (unsatShapes.contains(shape)) return {Answer::Unsat};
      Answer answer =
          (this->*attempt)(part, shareOf(until, attempt == attempts[0] ? 1 : parts.size() - index));
      if (answer.status == Answer::Unsat) {
        unsatShapes.insert(std::move(shape));
        return answer;
      }
      if (answer.status == Answer::Sat)
        whole.model.merge(answer.model);
      else
        open.push_back(part);
    }
  }
  return open.empty() ? whole : Answer();
}

Answer Ladder::decide(Term formula, Reach reach, Clock::time_point until) {
  const Propagation propagation(formula);
  Answer answer = decideParts(propagation.formula(), reach, until);
  if (answer.status == Answer::Sat) propagation.restore(answer.model);
  return answer;
}

} // namespace verifold
