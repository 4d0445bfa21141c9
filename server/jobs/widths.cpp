#include "server/jobs/widths.h"

#include "proofs/retype/widths.h"
#include "server/ir/joined_pair.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {
namespace {

/// One pair at one width.
struct Trial {
  size_t result;
  unsigned width;
  double granted = 0;
  std::vector<std::string> types;
  std::string obstacle; ///< Why the pair has no form at this width.
  Step step;
};

class WidthsJob {
public:
  WidthsJob(Job& job, std::vector<Result>& results) : job(job), results(results), trials(results.size()) {
    const std::set<unsigned> widths = parseWidths(job.request.options.widths);
    job.requireFewEnough(results.size() * widths.size(), "functions, counting each width");
    for (auto [index, result] : llvm::enumerate(results))
      if (result.outcome.verdict != Verdict::Unsupported)
        for (const unsigned width : widths) trials[index].push_back({index, width});
  }

  void run() {
    while (proveRound()) continue;
    for (auto [result, own] : llvm::zip(results, trials))
      if (!own.empty()) conclude(result, own);
  }

private:
  /// The widths share their function's timeout evenly, and those that ran out then share what is left.
  bool proveRound() {
    std::vector<Trial*> due;
    for (auto [result, own] : llvm::zip(results, trials)) {
      auto open = llvm::to_vector(llvm::make_pointer_range(llvm::make_filter_range(own, wantsTime)));
      double left = job.request.options.timeout;
      for (const Trial& trial : own)
        left -= trial.step.cached && wantsTime(trial) ? trial.granted : trial.step.seconds;
      for (Trial* trial : open)
        if (const double share = left / open.size(); share > 2 * trial->granted) {
          trial->granted = share;
          due.push_back(trial);
        }
    }
    job.forEach(due.size(), [&](size_t index) { prove(*due[index]); });
    return !due.empty();
  }

  static bool wantsTime(const Trial& trial) {
    const Step& step = trial.step;
    return trial.obstacle.empty() && isOpen(step.outcome.verdict) &&
           (step.cached || step.seconds >= trial.granted / 2);
  }

  void prove(Trial& trial) {
    const double earlier = trial.step.seconds;
    try {
      const Json retyped = job.resources.workers.run(
          job.task({{"do", "retype"}, {"index", trial.result}, {"width", trial.width}}));
      trial.types = retyped["types"];
      trial.obstacle = retyped.value("obstacle", "");
      if (!trial.obstacle.empty()) return;
      trial.step = job.decideModules(retyped["source"], retyped["target"], trial.granted,
                                     std::to_string(trial.result) + "-" + nameOf(trial));
      trial.step.seconds += earlier;
    } catch (const TaskLost& lost) {
      trial.step.outcome = job.outcomeOf(lost);
    }
  }

  static std::string nameOf(const Trial& trial) { return "width " + std::to_string(trial.width); }

  static void extend(WidthSurvey& survey, const Trial& trial) {
    WidthRange range{trial.width, trial.width, std::nullopt, trial.obstacle};
    if (trial.obstacle.empty()) {
      range.verdict = trial.step.outcome.verdict;
      range.reason = trial.step.outcome.reason;
    }
    if (survey.types.empty()) survey.types = trial.types;
    WidthRange* last = survey.ranges.empty() ? nullptr : &survey.ranges.back();
    if (last && last->to + 1 == range.from && last->verdict == range.verdict &&
        (range.verdict || last->reason == range.reason))
      last->to = range.to;
    else
      survey.ranges.push_back(std::move(range));
  }

  static void conclude(Result& result, std::vector<Trial>& own) {
    WidthSurvey& survey = result.widths.emplace();
    for (Trial& trial : own) {
      extend(survey, trial);
      result.seconds += trial.step.seconds;
      trial.step.name = nameOf(trial);
      if (trial.obstacle.empty()) result.steps.push_back(std::move(trial.step));
    }
    if (result.steps.empty()) {
      result.outcome = {.verdict = Verdict::Unsupported, .reason = "none of the widths applies"};
      return;
    }
    concludeFromSteps(result);
    result.cached = llvm::all_of(result.steps, std::mem_fn(&Step::cached));
    result.outcome.sourceAlwaysUb =
        llvm::all_of(result.steps, [](const Step& step) { return step.outcome.sourceAlwaysUb; });
    // The ranges tell the rest.
    const Verdict worst = result.outcome.verdict;
    Step narrowest =
        *llvm::find_if(result.steps, [&](const Step& step) { return step.outcome.verdict == worst; });
    result.steps.assign(worst != Verdict::Proved, narrowest);
  }

  Job& job;
  std::vector<Result>& results;
  std::vector<std::vector<Trial>> trials; ///< For each result, from the narrowest.
};

} // namespace

std::set<unsigned> parseWidths(std::string_view list, const std::string& option) {
  constexpr unsigned widest = 1024;
  std::set<unsigned> widths;
  for (const llvm::StringRef part : llvm::split(list, ',')) {
    const auto [first, last] = part.contains('-') ? part.split('-') : std::pair(part, part);
    unsigned from = 0, to = 0;
    if (!llvm::to_integer(first.trim(), from, 10) || !llvm::to_integer(last.trim(), to, 10) || !from ||
        from > to || to > widest)
      throw Error("bad_option", "the option " + option + " must list widths from 1 to " +
                                    std::to_string(widest) + " and rising ranges, as in 8,16,32-64; not '" +
                                    part.str() + "'");
    while (from <= to) widths.insert(from++);
  }
  return widths;
}

void checkWidths(Job& job, std::vector<Result>& results) { WidthsJob(job, results).run(); }

Json retypePair(const llvm::Function& source, const llvm::Function& target, unsigned width) {
  const std::array modules{isolate(source, /*marksStandIns=*/true), isolate(target, /*marksStandIns=*/true)};
  const std::array functions{modules[0]->getFunction(source.getName()),
                             modules[1]->getFunction(target.getName())};
  const WidthFamily family({functions[0], functions[1]});
  Json answer = {{"types", family.types()}};
  try {
    // Two modules pair their functions by name.
    if (source.getName() != target.getName() &&
        (modules[1]->getNamedValue(source.getName()) || modules[0]->getNamedValue(target.getName()) ||
         !functions[0]->use_empty() || !functions[1]->use_empty()))
      throw CannotRetype("the pair refers to itself");
    functions[1]->setName(source.getName());
    const Retyping retyping = family.at(width);
    for (auto [side, module] : llvm::zip(std::array{"source", "target"}, modules)) {
      Retyper(retyping, *module).replaceAll();
      answer[side] = printModule(*module);
    }
  } catch (const CannotRetype& obstacle) {
    answer["obstacle"] = obstacle.what();
  }
  return answer;
}

} // namespace verifold
