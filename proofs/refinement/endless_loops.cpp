// Refuting a target that no longer ends. On inputs for which the source returns, each of the target's loops
// is replaced by an iteration that may start in any state, except that a counter keeps the low bits that its
// step cannot change. If even that cannot leave the function, the real target cannot.

#include "proofs/refinement/attempt.h"
#include "proofs/refinement/loop_summary.h"

namespace verifold {
namespace {

class AnyIteration final : public Director {
public:
  LoopPlan plan(const llvm::Cycle& cycle) override {
    if (!cycle.isReducible()) throw LimitReached("a loop has several entries");
    return {0, cycle.getHeader()};
  }

  void enterLoop(LoopRun& run, Encoding&) override {
    Graph& graph = run.entry.guard.graph();
    const bool hasOneLatch =
        llvm::count_if(llvm::predecessors(run.cycle->getHeader()),
                       [&](const llvm::BasicBlock* from) { return run.cycle->contains(from); }) == 1;
    for (const size_t root : llvm::seq(run.roots))
      for (Term& lane : run.top.values[root]) {
        const std::optional<llvm::APInt> step = stepOf(*run.carried[root], *run.cycle);
        const unsigned kept =
            step && hasOneLatch && !lane.has(Varies) ? std::min(step->countr_zero(), lane.width() - 1) : 0;
        Scalar any = read(arbitraryLane(lane, "any" + std::to_string(count++), {.undef = false}));
        if (kept != 0)
          any.bits = concat({topBits(any.bits, lane.width() - kept), trunc(fixed(lane).bits, kept)});
        lane = makeLane(any);
      }
    State& state = run.top.state;
    for (Term& memory : state.memories) memory = arbitraryMemory(graph, count++);
    for (Term* field : {&state.clock, &state.lastFree, &state.dead, &state.escapedLocals, &state.escapedTags})
      *field = graph.fresh("any", field->width());
  }

private:
  unsigned count = 0;
};

} // namespace

std::optional<Outcome> Attempt::refuteAsEndless(const Model& inputs, unsigned bound,
                                                Clock::time_point until) {
  Graph fixed({.deadline = until, .inputs = &inputs});
  Setting within(pair, fixed, setting.kinds, setting.vscale);
  Decider checker(solver, fixed, {});
  const auto isImpossible = [&](Term condition, llvm::ArrayRef<Condition> excluded) {
    Question question(within, {}, {});
    Game game = question.failure(never(Goal::Lemma, fixed.truth(true), condition));
    question.excludeCheaply(game, excluded);
    return play(checker, std::move(game), until).status == Answer::Unsat;
  };
  const auto leaves = [&](const Encoding& encoding) {
    Terms ways;
    for (const Event& event : encoding.events)
      if (event.kind == Event::Return || event.kind == Event::Unwind) ways.push_back(event.guard);
    return anyOf(fixed, ways);
  };

  const Encoding source = unrolled(within, Side::Source, bound);
  if (!isImpossible(~leaves(source), {})) return std::nullopt;
  const std::vector<Condition> excluded = excludedBy(within, source);
  for (const Condition& check : llvm::concat<const Condition>(excluded, source.approximations))
    if (!isImpossible(check.guard & check.holds, {})) return std::nullopt;
  AnyIteration director;
  const Encoding anyRun = encode(within, Side::Target, director);
  const auto isKnownCode = [](const auto& call) { return call.standsForKnownCode; };
  if (llvm::any_of(anyRun.events, isKnownCode) || llvm::any_of(anyRun.functionCalls, isKnownCode))
    return std::nullopt;
  for (const Condition& check : anyRun.approximations)
    if (!isImpossible(check.guard & check.holds, {})) return std::nullopt;
  // Undefined behaviour in the target would be as wrong as not returning.
  if (!isImpossible(leaves(anyRun), anyRun.undefined)) return std::nullopt;

  std::optional<Outcome> outcome = replay(inputs, bound, /*isEndless=*/true);
  if (outcome) outcome->method = "induction";
  return outcome;
}

} // namespace verifold
