#include "proofs/explanation/explanation.h"

#include "proofs/explanation/cause.h"
#include "proofs/explanation/environment.h"
#include "proofs/explanation/flag_suggestions.h"
#include "proofs/explanation/licences.h"
#include "proofs/explanation/repairs.h"
#include "proofs/explanation/repro.h"
#include "proofs/explanation/simplest.h"
#include "proofs/explanation/summary.h"

namespace verifold {
namespace {

using namespace std::chrono_literals;

/// The first counterexample may use poison or undef where a longer run, or another goal, needs neither.
void preferTamerInputs(Prover& prover, const Pair& pair, ProofOptions options, Witness& witness,
                       Outcome& outcome) {
  const Needs needs = outcome.counterexample->needs;
  // Without loops, undef is tried only once all else is proved.
  if (needs == Needs::Defined || (needs == Needs::Undef && !pair.hasLoops())) return;
  options.undefInputs = options.poisonInputs = false;
  options.witness = &witness;
  Witness first = witness;
  if (Outcome tamer = prover.prove(pair.source, pair.target, options); tamer.verdict == Verdict::Refuted)
    outcome = std::move(tamer);
  else
    witness = std::move(first);
}

void explain(Prover& prover, const Pair& pair, Witness witness, const ProofOptions& options, Advice advice,
             Clock::duration refuting, Outcome& outcome) {
  const auto within = [&](Clock::duration most) {
    return Clock::now() + std::min(most, (options.deadline - Clock::now()) / 4);
  };
  ProofOptions brief = options;
  brief.deadline = within(200ms + 2 * refuting);
  preferTamerInputs(prover, pair, brief, witness, outcome);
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
  brief.deadline = within(1s);
  example.summary = summaryOf(scene, example.inputs, live, missingLicences(prover, scene, live, brief));
  example.divergence = describeParting(scene, parting);
  example.divergence->cause = causeOf(scene, parting, within(1s));
  const auto isLive = [&](const Moment* moment) { return live.contains(moment); };
  example.source = executionOf(scene.source, parting.had, isLive);
  example.target = executionOf(scene.target, parting.have, isLive);
  // A call is not made if the poison of an argument makes it undefined.
  if (scene.target.undefined && scene.inTarget->event && scene.inTarget->event->kind == Event::Call &&
      taintAt(scene, {scene.inTarget}))
    example.target.calls.pop_back();
  example.memory = memoryOf(scene, live);
  if (advice.repro) addRepro(scene, example);
  outcome.reason = reasonFor(scene.target);
  outcome.counterexample = std::move(example);
  // A proof takes longer than a counterexample, but nobody should wait long for a repair that may not exist.
  if (advice.repairs)
    addRepairs(prover, scene, parting, options, std::min<Clock::duration>(1s + 10 * refuting, 4s), outcome);
}

} // namespace

Outcome proveAndExplain(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                        ProofOptions options, Advice advice) {
  Witness witness;
  options.witness = &witness;
  const Clock::time_point start = Clock::now();
  Outcome outcome = prover.prove(source, target, options);
  // A worker that overruns its deadline is killed, and its verdict is lost.
  ProofOptions rest = options;
  rest.deadline -= (options.deadline - Clock::now()) / 8;
  rest.witness = nullptr;
  rest.smtPrefix.clear();
  try {
    if (outcome.verdict == Verdict::Refuted)
      explain(prover, Pair(source, target), std::move(witness), rest, advice, Clock::now() - start, outcome);
    if (outcome.verdict == Verdict::Proved && advice.flags)
      suggestFlags(prover, source, target, rest, outcome);
  } catch (const LimitReached&) {
    outcome.cutShort = true;
  }
  return outcome;
}

} // namespace verifold
