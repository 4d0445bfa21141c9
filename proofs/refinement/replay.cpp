#include "proofs/refinement/replay.h"

#include "proofs/refinement/attempt.h"

namespace verifold {
namespace {

constexpr unsigned iterationsShownOfEndlessLoop = 4;

class OpenArguments final : public Unroller {
public:
  OpenArguments(unsigned bound, llvm::ArrayRef<unsigned> open) : Unroller(bound), open(open) {}

  Value argument(unsigned index, Value given) override {
    if (!llvm::is_contained(open, index)) return given;
    for (auto [position, lane] : llvm::enumerate(given)) {
      const std::string name = "open" + std::to_string(index) + "." + std::to_string(position);
      variables.push_back(lane.graph().apply({name, lane.width(), Symbol::Role::Internal}));
      lane = makeLane(variables.back());
    }
    return given;
  }

  Terms variables;

private:
  llvm::ArrayRef<unsigned> open;
};

} // namespace

Replay::Replay(const Pair& pair, Solver& solver, Witness given, Clock::time_point deadline,
               llvm::ArrayRef<unsigned> open)
    : witness(std::move(given)), graph({.rewrite = false, .deadline = deadline, .inputs = &witness.inputs}),
      setting(pair, graph, witness.kinds, witness.vscale), decider(solver, graph, {}) {
  for (const Side side : {Side::Source, Side::Target}) {
    const auto index = size_t(side);
    OpenArguments director(
        witness.isEndless && side == Side::Target ? iterationsShownOfEndlessLoop : witness.bound, open);
    encodings[index] = encode(setting, side, director);
    // A fault must survive every choice of the source, so that is what an open argument becomes.
    if (side == Side::Source)
      for (Term variable : director.variables)
        encodings[index].choices.push_back({variable, ChoiceKind::Other});
  }
  search.emplace(setting, decider, encodings[0], encodings[1], false);
  if (witness.isEndless) {
    search->decide(false, Clock::now());
    endless = never(Goal::Happens, graph.truth(true), graph.truth(true),
                    "the target never returns where the source does");
    fault = &endless;
    return;
  }
  Finding finding = search->decide(witness.kinds.undef, Clock::now() + (deadline - Clock::now()) / 2);
  if (finding.status != Answer::Sat) return;
  fault = search->failed;
  choices = std::move(finding.model);
}

Needs Replay::needs() const {
  Needs needs = Needs::Defined;
  for (const auto& [name, entries] : witness.inputs.all()) {
    if (llvm::none_of(entries, [](const auto& entry) { return entry.second.isOne(); })) continue;
    if (name.ends_with(".undef")) return Needs::Undef;
    if (name.ends_with(".poison")) needs = Needs::Poison;
  }
  return needs;
}

Term Replay::valueNotAllowed() {
  if (isPointerLane(fault->target)) return {};
  Question question(setting, {.undefInputs = witness.kinds.undef}, encodings[0].choices,
                    encodings[1].choices);
  const Term bits = question.unfolder.target(read(fault->target).bits)[0];
  Game game = question.failure({fault->kind, fault->guard, makeLane(bits), fault->source});
  question.addChoices(game);
  // One value must defeat all of the source's choices together.
  llvm::append_range(game.picks, std::exchange(game.once, {}));
  const Answer answer =
      play(decider, game, Clock::now() + (graph.options().deadline - Clock::now()) / 16, 16);
  return answer.status == Answer::Sat ? makeLane(graph.constant(Valuation(answer.model)(bits))) : Term();
}

bool Replay::isApproximate() {
  Valuation valueOf(choices);
  return llvm::any_of(search->obligations.approximations, [&](const Condition& condition) {
    return valueOf.holds(unfolder().plain(condition.guard & condition.holds));
  });
}

} // namespace verifold
