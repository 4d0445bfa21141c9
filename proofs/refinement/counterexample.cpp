#include "proofs/refinement/counterexample.h"

namespace verifold {
namespace {

std::string faultIn(Course& target) {
  Narrator& narrator = target.narrator;
  const Goal& goal = *narrator.replay.fault;
  if (goal.kind == Goal::Defined)
    return std::string("the target has undefined behaviour where the source does not: ") +
           (target.undefined ? target.undefined->why : goal.why);
  if (goal.kind == Goal::Happens) return goal.why;
  if (goal.kind == Goal::Memory) {
    const std::string at = narrator.place(narrator.spot(goal.byte)), have = byteText(narrator, goal.target),
                      had = byteText(narrator, goal.source);
    return have == had ? "the target leaves a pointer with other provenance in memory at " + at
                       : "the target leaves the byte " + have + " in memory at " + at +
                             ", where the source leaves " + had;
  }
  const std::string have = narrator.lane(goal.target, nullptr);
  const bool isResult = goal.kind == Goal::Result;
  const std::string subject = isResult ? "the target" : "an operand of a call or access in the target",
                    source = isResult ? "the source" : "the source's";
  if (have == "poison") return subject + " is poison where " + source + " is not";
  if (have.starts_with("undef")) return subject + " can be a value that " + source + " cannot";
  return isResult ? "the target returns a value that the source does not"
                  : subject + " differs from " + source;
}

} // namespace

std::string byteText(Narrator& narrator, Term lane) {
  const Scalar byte = read(lane);
  return narrator.lane(makeLane({byte.bits, byte.poison}), nullptr);
}

std::string reasonFor(Course& target) {
  const Setting& setting = target.narrator.replay.setting;
  return faultIn(target) +
         (setting.pair.hasScalableVectors ? " (at vscale " + std::to_string(setting.vscale) + ")" : "");
}

Execution executionOf(Course& course, const Moment* focus, llvm::function_ref<bool(const Moment*)> isLive) {
  constexpr size_t mostValues = 400, mostAfterFocus = 100;
  Execution run{course.result()};
  std::vector<const Moment*> valued;
  llvm::copy_if(course.moments, std::back_inserter(valued),
                [](const Moment* moment) { return !moment->lanes.empty(); });
  const size_t upToFocus = llvm::count_if(
      valued, [&](const Moment* moment) { return focus && moment->position <= focus->position; });
  for (const Moment* moment : llvm::ArrayRef(valued)
                                  .take_front(std::max(upToFocus + mostAfterFocus, mostValues))
                                  .take_back(mostValues)) {
    run.trace.push_back(course.named(*moment));
    run.trace.back().dead = !isLive(moment);
  }
  for (const llvm::BasicBlock* block : course.path) run.path.push_back(course.nameOf(*block));
  for (const Moment* moment : course.events)
    if (moment->event->kind == Event::Call)
      run.calls.push_back(course.narrator.call(*moment->event) +
                          (moment->lanes.empty() ? "" : " returns " + course.valueOf(*moment)));
  return run;
}

Outcome describeFailure(Replay& replay) {
  Narrator narrator(replay);
  Course source(narrator, Side::Source), target(narrator, Side::Target);
  Counterexample example{replay.needs()};
  for (const Moment* argument : source.arguments) example.inputs.push_back(source.named(*argument));
  const auto always = [](const Moment*) { return true; };
  example.source = executionOf(source, nullptr, always);
  example.target = executionOf(target, nullptr, always);
  return {.verdict = Verdict::Refuted, .reason = reasonFor(target), .counterexample = std::move(example)};
}

} // namespace verifold
