// The order in which the techniques are tried. Each is cheap beside the next, so one that fails costs little.

#include "proofs/solver/decider.h"

#include "encoder/terms/build.h"
#include "proofs/solver/components.h"
#include "proofs/solver/enumeration.h"
#include "proofs/solver/propagation.h"
#include "proofs/solver/sampler.h"
#include "proofs/solver/shapes.h"
#include "proofs/solver/z3_backend.h"

#include <unordered_set>

namespace verifold {

using namespace std::chrono_literals;

struct Solver::Context {
  Z3Backend z3;
};

Solver::Solver() = default;
Solver::~Solver() = default;
std::string Solver::version() { return Z3Backend::version(); }

struct Decider::State {
  Answer decide(Term formula, Clock::time_point until);
  Answer decideParts(Term formula, Clock::time_point until);
  Answer tryCheaply(Term formula, Clock::time_point until);
  Answer tryThoroughly(Term formula, Clock::time_point until);
  bool refuteByCases(Term formula, unsigned& budget, Clock::time_point until);
  Answer sample(Term formula, unsigned first, unsigned rounds, Clock::time_point until);
  Answer askZ3(Term formula, llvm::ArrayRef<Terms> blocks, Clock::time_point until);
  Answer askZ3AndCheck(Term formula, Clock::time_point until);
  Answer credit(Method method, Answer answer);

  Solver& solver;
  Graph& graph;
  Options options;
  Method highest = Method::SameTerms;
  unsigned queryCount = 0;
  std::unordered_set<std::string> unsatShapes;
};

Answer Decider::State::credit(Method method, Answer answer) {
  if (answer.status != Answer::Unknown) highest = std::max(highest, method);
  return answer;
}

Answer Decider::State::sample(Term formula, unsigned first, unsigned rounds, Clock::time_point until) {
  std::optional<Model> model = findBySampling(formula, first, rounds, until);
  return model ? credit(Method::Concrete, {Answer::Sat, std::move(*model)}) : Answer();
}

Answer Decider::State::askZ3(Term formula, llvm::ArrayRef<Terms> blocks, Clock::time_point until) {
  if (Clock::now() >= until) return {};
  if (!solver.context) solver.context = std::make_unique<Solver::Context>();
  const std::string path =
      options.smtPrefix.empty() ? "" : options.smtPrefix + std::to_string(++queryCount) + ".smt2";
  return solver.context->z3.check({formula, blocks, until, path});
}

/// Z3 has no fmod, so each model that gets one wrong teaches it that point.
Answer Decider::State::askZ3AndCheck(Term formula, Clock::time_point until) {
  while (true) {
    Answer answer = askZ3(formula, {}, until);
    Valuation valueOf(answer.model);
    if (answer.status != Answer::Sat || valueOf.holds(formula)) return credit(Method::Z3, std::move(answer));
    const Term before = formula;
    for (Term term : postOrder(before)) {
      if (!term.is(Op::FRem)) continue;
      const auto asFound = [&](Term part) { return eq(part, graph.constant(valueOf(part))); };
      formula &= implies(asFound(term[0]) & asFound(term[1]), asFound(term));
    }
    if (formula == before) return {};
  }
}

/// Splits on the conditions of selects, for as long as the rewriter closes each case.
bool Decider::State::refuteByCases(Term formula, unsigned& budget, Clock::time_point until) {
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

Answer Decider::State::tryCheaply(Term formula, Clock::time_point until) {
  const Enumeration enumeration(formula);
  const bool isTiny = enumeration.cost() < 20us;
  if (Answer answer = sample(formula, 0, isTiny ? 1 : 2, until); answer.status == Answer::Sat) return answer;
  unsigned budget = 2000;
  if (!isTiny && refuteByCases(formula, budget, until)) return {Answer::Unsat};
  return enumeration.cost() < 3ms ? credit(Method::Exhaustive, enumeration.run(until)) : Answer();
}

Answer Decider::State::tryThoroughly(Term formula, Clock::time_point until) {
  if (Answer answer = sample(formula, 2, 16, until); answer.status == Answer::Sat) return answer;
  const Enumeration enumeration(formula);
  if (enumeration.cost() < (until - Clock::now()) / 2) {
    const auto patience = std::chrono::duration_cast<Clock::duration>(enumeration.cost());
    Answer answer = patience < 20ms ? Answer() : askZ3AndCheck(formula, Clock::now() + patience / 2);
    if (answer.status == Answer::Unknown) answer = credit(Method::Exhaustive, enumeration.run(until));
    if (answer.status != Answer::Unknown) return answer;
  }
  return askZ3AndCheck(formula, until);
}

Answer Decider::State::decideParts(Term formula, Clock::time_point until) {
  if (formula.isConstant()) return {formula.isZero() ? Answer::Unsat : Answer::Sat};
  Answer whole{Answer::Sat};
  Terms open = independentParts(formula);
  for (const auto attempt : {&State::tryCheaply, &State::tryThoroughly}) {
    const Terms parts = std::exchange(open, {});
    for (const auto [index, part] : llvm::enumerate(parts)) {
      std::string shape = shapeOf(part);
      if (unsatShapes.contains(shape)) return {Answer::Unsat};
      const auto now = Clock::now();
      const Answer answer = (this->*attempt)(part, now + (until - now) / int(parts.size() - index));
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

Answer Decider::State::decide(Term formula, Clock::time_point until) {
  const Propagation propagation(formula);
  Answer answer = decideParts(propagation.formula(), until);
  if (answer.status == Answer::Sat) propagation.restore(answer.model);
  return answer;
}

Decider::Decider(Solver& solver, Graph& graph, Options options)
    : state(new State{solver, graph, std::move(options)}) {}
Decider::~Decider() = default;

Answer Decider::satisfy(Term formula, Clock::time_point until) {
  if (state->options.onlyZ3) return state->askZ3AndCheck(formula, until);
  if (!formula.isConstant() && Clock::now() >= until) return {};
  Answer answer = state->decide(formula, until);
  if (answer.status == Answer::Sat && !Valuation(answer.model).holds(formula))
    throw std::logic_error("the solver found a model that does not satisfy its formula");
  return answer;
}

Answer Decider::sample(Term formula, unsigned rounds) {
  if (formula.isZero()) return {Answer::Unsat};
  if (state->options.onlyZ3) return {};
  Answer answer = state->sample(formula, 0, rounds, state->graph.options().deadline);
  return answer.status == Answer::Sat && Valuation(answer.model).holds(formula) ? answer : Answer();
}

Answer Decider::satisfyQuantified(Term formula, llvm::ArrayRef<Terms> blocks, Clock::time_point until) {
  const bool quantified = !llvm::all_of(blocks, std::mem_fn(&Terms::empty));
  if (!quantified) return satisfy(formula, until);
  return state->credit(Method::Quantifiers, state->askZ3(formula, blocks, until));
}

Method Decider::highestMethod() const { return state->highest; }

} // namespace verifold
