// The way into the ladder. No model leaves here unchecked.

#include "proofs/solver/decider.h"

#include "proofs/solver/ladder.h"

namespace verifold {

struct Solver::Context {
  Z3Backend z3;
};

Solver::Solver() = default;
Solver::~Solver() = default;
std::string Solver::version() { return Z3Backend::version(); }

struct Decider::State {
  Answer askZ3(Z3Backend::Query query) {
    constexpr std::chrono::milliseconds startUp(10);
    if (Clock::now() + (solver.context ? Clock::duration() : startUp) >= query.until) return {};
    if (!solver.context) solver.context = std::make_unique<Solver::Context>();
    if (!options.smtPrefix.empty())
      query.smtPath = options.smtPrefix + std::to_string(++queryCount) + ".smt2";
    return solver.context->z3.check(query);
  }

  Solver& solver;
  Graph& graph;
  Options options;
  unsigned queryCount = 0;
  Ladder ladder{graph, std::bind_front(&State::askZ3, this)};
};

Decider::Decider(Solver& solver, Graph& graph, Options options)
    : state(new State{solver, graph, std::move(options)}) {}
Decider::~Decider() = default;

Answer Decider::satisfy(Term formula, Clock::time_point until) {
  if (state->options.onlyZ3) return state->ladder.askZ3(formula, until);
  if (!formula.isConstant() && Clock::now() >= until) return {};
  Answer answer = state->ladder.decide(formula, Ladder::Reach::Full, until);
  if (answer.status == Answer::Sat && !Valuation(answer.model).holds(formula))
    throw std::logic_error("the solver found a model that does not satisfy its formula");
  return answer;
}

Answer Decider::sample(Term formula, unsigned rounds) {
  if (formula.isZero()) return {Answer::Unsat};
  if (state->options.onlyZ3) return {};
  Answer answer = state->ladder.sample(formula, 0, rounds, state->graph.options().deadline);
  return answer.status == Answer::Sat && Valuation(answer.model).holds(formula) ? answer : Answer();
}

Answer Decider::satisfyQuantified(Term formula, llvm::ArrayRef<Terms> blocks, Clock::time_point until) {
  const bool quantified = !llvm::all_of(blocks, std::mem_fn(&Terms::empty));
  if (!quantified) return satisfy(formula, until);
  return state->ladder.credit(Method::Quantifiers, state->askZ3({formula, blocks, until}));
}

Method Decider::highestMethod() const { return state->ladder.highestMethod(); }

} // namespace verifold
