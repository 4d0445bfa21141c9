#include "proofs/report/report.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace verifold {

std::string Tally::describe() const {
  std::string text;
  for (auto [count, name] : llvm::zip(counts, verdictNames))
    if (count) text += (text.empty() ? "" : ", ") + std::to_string(count) + " " + std::string(name);
  return text;
}

Tally tallyResults(const Report& report) {
  Tally tally;
  for (const Result& result : report.results) tally.add(result.outcome.verdict);
  return tally;
}

std::map<std::string, Tally> tallySteps(const Report& report) {
  std::map<std::string, Tally> tallies;
  for (const Result& result : report.results)
    for (const Step& step : result.steps) tallies[step.name].add(step.outcome.verdict);
  return tallies;
}

Verdict worstVerdict(const std::vector<Result>& results) {
  Verdict worst = Verdict::Proved;
  for (const Result& result : results) worst = std::min(worst, result.outcome.verdict);
  return worst;
}

namespace {

void lower(std::optional<unsigned>& bound, std::optional<unsigned> other) {
  if (other) bound = std::min(bound.value_or(*other), *other);
}

} // namespace

void concludeFromSteps(Result& result) {
  if (result.steps.empty()) {
    result.outcome = {.verdict = Verdict::Proved, .method = "unchanged"};
    return;
  }
  const Step& worst = *llvm::min_element(
      result.steps, [](const Step& a, const Step& b) { return a.outcome.verdict < b.outcome.verdict; });
  Outcome& outcome = result.outcome = worst.outcome;
  outcome.sourceAlwaysUb = result.steps.front().outcome.sourceAlwaysUb;
  if (outcome.verdict == Verdict::Refuted) result.blame = worst.name;
  if (outcome.verdict < Verdict::Bounded) return;
  for (const Step& step : result.steps) {
    if (step.outcome.method != outcome.method) outcome.method = "steps";
    lower(outcome.bound, step.outcome.bound);
    lower(outcome.vscaleBound, step.outcome.vscaleBound);
    for (const std::string& licence : step.outcome.assumes)
      if (!llvm::is_contained(outcome.assumes, licence)) outcome.assumes.push_back(licence);
  }
}

} // namespace verifold
