#include "proofs/explanation/explanation.h"

#include "proofs/explanation/cause.h"
#include "proofs/explanation/environment.h"
#include "proofs/explanation/flag_suggestions.h"
#include "proofs/explanation/repairs.h"
#include "proofs/explanation/repro.h"
#include "proofs/explanation/simplest.h"
#include "proofs/explanation/summary.h"

namespace verifold {
namespace {

using namespace std::chrono_literals;

void explain(Prover& prover, const Pair& pair, Witness witness, const ProofOptions& options, Advice advice,
             Outcome& outcome) {
  const auto within = [&](Clock::duration most) {
    return Clock::now() + std::min(most, (options.deadline - Clock::now()) / 4);
  };
  Solver& solver = prover.sharedSolver();
  witness = simplest(pair, solver, std::move(witness), within(500ms));
  Scene scene(pair, solver, witness, options.deadline);
  if (!scene.replay.fault) return;
  const Parting parting = findParting(scene);
  const Slice live = scene.sliceOf({scene.inSource, scene.inTarget, parting.had, parting.have});

  Counterexample example{scene.replay.needs()};
  const std::vector<bool> irrelevant = irrelevantArguments(scene, within(300ms));
  for (const auto [argument, isIrrelevant] : llvm::zip_equal(scene.source.arguments, irrelevant)) {
    example.inputs.push_back(scene.source.named(*argument));
    example.inputs.back().irrelevant = isIrrelevant;
  }
  example.summary = summaryOf(scene, example.inputs, live);
  example.divergence = describeParting(scene, parting);
  example.divergence->cause = causeOf(scene, parting, within(1s));
  const auto isLive = [&](const Moment* moment) { return live.contains(moment); };
  example.source = executionOf(scene.source, parting.had, isLive);
  example.target = executionOf(scene.target, parting.have, isLive);
  example.memory = memoryOf(scene, live);
  if (advice.repro) addRepro(scene, example);
  outcome.reason = reasonFor(scene.target);
  outcome.counterexample = std::move(example);
  if (advice.repairs) addRepairs(prover, scene, options, outcome);
}

} // namespace

Outcome proveAndExplain(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                        ProofOptions options, Advice advice) {
  Witness witness;
  options.witness = &witness;
  Outcome outcome = prover.prove(source, target, options);
  // A worker that overruns its deadline is killed, and its verdict is lost.
  ProofOptions rest = options;
  rest.deadline -= (options.deadline - Clock::now()) / 8;
  rest.witness = nullptr;
  rest.smtPrefix.clear();
  try {
    if (outcome.verdict == Verdict::Refuted)
      explain(prover, Pair(source, target), std::move(witness), rest, advice, outcome);
    if (outcome.verdict == Verdict::Proved && advice.flags)
      suggestFlags(prover, source, target, rest, outcome);
  } catch (const LimitReached&) {
    outcome.cutShort = true;
  }
  return outcome;
}

} // namespace verifold
