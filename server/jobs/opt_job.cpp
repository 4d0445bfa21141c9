// One worker runs the pipeline and reports every change as a pair of small modules. Each pair is then an
// ordinary `check`, so steps share the cache, the queue and the isolation of any other proof.

#include "server/jobs/opt.h"
#include "server/passes/pipeline.h"
#include "server/passes/runaway_watch.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Regex.h>

namespace verifold {

namespace {

/// Passes get this long even under a short `--timeout`, which is meant for proofs.
constexpr double leastPassSeconds = 5;
constexpr size_t mostRestarts = 20;

double secondsOfSteps(const Result& result) {
  double seconds = 0;
  for (const Step& step : result.steps) seconds += step.seconds;
  return seconds;
}

/// Whether the pipeline runs `globals-aa`, which tells passes on one function what the others do to memory.
bool analysesModule(llvm::StringRef passes) {
  return llvm::Regex("globals-aa|default<O[^0]|lto[-<]|module-inliner").match(passes);
}

bool mayAskAboutAliases(llvm::StringRef pass) {
  constexpr llvm::StringRef blind[] = {"adce",
                                       "bdce",
                                       "constraint-elimination",
                                       "correlated-propagation",
                                       "instsimplify",
                                       "reassociate",
                                       "sccp",
                                       "simplifycfg",
                                       "sroa"};
  return !llvm::is_contained(blind, pass);
}

struct Runaway : TaskLost {
  Runaway() : TaskLost("timeout, with the pipeline going round in circles") {}
};

struct PendingStep {
  size_t result;
  size_t step;
  std::string before; ///< Packed snapshots.
  std::string after;
  bool dependsOnModule;
  double granted = 0;
};

class OptJob {
public:
  OptJob(Job& job, Report& report) : job(job), report(report), planned(job.plan()) {}

  void run() {
    while (!runPipeline()) continue;
    proveSteps();
    recordFailures();
    for (Result& result : report.results) {
      concludeFromSteps(result);
      result.cached = !result.steps.empty() && llvm::all_of(result.steps, std::mem_fn(&Step::cached));
      result.seconds = secondsOfSteps(result);
      // One reproducer a function is enough, and later refutations often echo the first.
      bool seen = false;
      for (Step& step : result.steps)
        if (!step.sourceIr.empty() && std::exchange(seen, true)) step.sourceIr = step.targetIr = "";
    }
  }

private:
  void forgetSteps() {
    report.results = planned;
    pending.clear();
    heldBytes = 0;
    byName.clear();
    for (auto [index, result] : llvm::enumerate(planned)) byName[result.function] = index;
  }

  /// Returns false if a pass crashed or hung, and the pipeline should run again without it.
  bool runPipeline() {
    forgetSteps();
    const Options& options = job.request.options;
    const double passSeconds = std::max(options.timeout, leastPassSeconds);
    const double moduleSeconds = std::max(options.timeout, readingSeconds);
    RunawayWatch watch({llvm::from_range, byName.keys()},
                       job.request.files.front().bytes.size() + options.passes.size(), passSeconds);
    PassRun running; // Another program cannot leave a pass out, so none of its passes is ever here.
    Task task = job.task({{"do", "run"}, {"skip", skipped}});
    task.seconds = moduleSeconds;
    task.onNote = [&](Json& note) {
      PassRun visit = running;
      if (note.contains("survey")) {
        task.seconds = moduleSeconds;
      } else if (note.contains("running")) {
        visit = note["running"];
        if (options.optProgram.empty()) running = visit;
        task.seconds = running.first.empty() ? moduleSeconds : passSeconds;
      } else {
        visit = {note["pass"], note["function"]};
        record(note);
      }
      if (!watch.allows(visit.first, visit.second)) throw Runaway();
      if (job.resources.onProgress)
        job.resources.onProgress("running passes, changes so far", pending.size(), 0);
    };
    try {
      report.ir = job.resources.workers.run(task);
    } catch (const TaskLost& lost) {
      Outcome outcome = job.outcomeOf(lost);
      // The pass manager does not leave out a pass that it deems required.
      bool canSkip = !running.first.empty() && !llvm::is_contained(skipped, running);
      if (canSkip && skipped.size() < mostRestarts && Clock::now() < task.giveUp) {
        skipped.push_back(running);
        failures.push_back({.name = running.first, .outcome = outcome});
        return false;
      }
      // They are the same few steps, by the thousand.
      if (dynamic_cast<const Runaway*>(&lost)) forgetSteps();
      for (Result& result : report.results)
        result.steps.push_back({.name = "(pipeline)", .outcome = outcome});
    }
    return true;
  }

  /// A pass that failed on a whole module counts against every function.
  void recordFailures() {
    for (auto [run, failure] : llvm::zip(skipped, failures)) {
      failure.outcome.reason = "the pass did not finish, and was left out: " + failure.outcome.reason;
      for (Result& result : report.results)
        if (run.second.empty() || run.second == result.function)
          result.steps.insert(result.steps.begin(), failure);
    }
  }

  void record(Json& change) {
    std::string name = change["function"];
    auto [entry, isNew] = byName.try_emplace(name, report.results.size());
    if (isNew) report.results.push_back({.function = name, .file = job.request.files.front().name});
    std::vector<Step>& steps = report.results[entry->second].steps;
    Step& step =
        steps.emplace_back(Step{.name = change["pass"], .interprocedural = change["interprocedural"]});
    if (!change["problem"].get_ref<std::string&>().empty()) {
      step.outcome = {.verdict = Verdict::Unsupported, .reason = change["problem"]};
      return;
    }
    pending.push_back(
        {entry->second, steps.size() - 1, change["before"], change["after"], change["depends_on_module"]});
    heldBytes += pending.back().before.size() + pending.back().after.size();
    if (unsigned limit = job.request.options.memoryLimit; limit && (heldBytes >> 20) > limit)
      throw Error("too_large",
                  "the pipeline's changes exceed the memory limit; choose some functions with --function");
  }

  /// Steps share their function's timeout evenly. Most need far less, so those that ran out then share what
  /// is left, unless another step has already settled the function's verdict.
  void proveSteps() {
    proveRound();
    std::erase_if(pending, [&](const PendingStep& entry) {
      auto settles = [](const Step& step) { return step.outcome.verdict < Verdict::Unknown; };
      const Step& step = stepOf(entry);
      bool ranOut = isOpen(step.outcome.verdict) && (step.cached || step.seconds > entry.granted / 2);
      return !ranOut || llvm::any_of(report.results[entry.result].steps, settles);
    });
    proveRound();
  }

  void proveRound() {
    std::vector<unsigned> sharers(report.results.size());
    for (const PendingStep& entry : pending) ++sharers[entry.result];
    std::erase_if(pending, [&](PendingStep& entry) {
      double timeout = job.request.options.timeout;
      double share = (timeout - secondsOfSteps(report.results[entry.result])) / sharers[entry.result];
      // A proof is a bonus on a step that may well rest on other functions.
      if (stepOf(entry).interprocedural) share = std::min(share, timeout / 10);
      return share < 2 * std::exchange(entry.granted, share);
    });
    job.forEach(pending.size(), [&](size_t index) { prove(pending[index]); });
  }

  void prove(const PendingStep& entry) {
    Step& step = stepOf(entry);
    Step decided;
    try {
      decided = job.decideModules(unpackSnapshot(entry.before), unpackSnapshot(entry.after), entry.granted,
                                  std::to_string(entry.result) + "-" + std::to_string(entry.step) + "-" +
                                      step.name);
    } catch (const Error& error) {
      if (!error.isBadInput()) throw;
      decided.outcome = {.verdict = Verdict::Unsupported,
                         .reason = std::string("the pass's output cannot be checked: ") + error.what()};
    }
    step.seconds += decided.seconds;
    step.cached = decided.cached;
    step.outcome = std::move(decided.outcome);
    if (step.interprocedural && step.outcome.verdict != Verdict::Proved)
      step.outcome = {.verdict = Verdict::Unsupported,
                      .reason = interproceduralReason("it may rest on other functions")};
    if (step.outcome.verdict == Verdict::Refuted && entry.dependsOnModule && mayAskAboutAliases(step.name) &&
        analysesModule(job.request.options.passes))
      step.outcome = {.verdict = Verdict::Unsupported,
                      .reason = interproceduralReason(
                          "it is wrong unless it rests on what globals-aa knows of the module")};
    if (step.outcome.verdict == Verdict::Refuted) {
      step.sourceIr = std::move(decided.sourceIr);
      step.targetIr = std::move(decided.targetIr);
    }
  }

  Step& stepOf(const PendingStep& entry) { return report.results[entry.result].steps[entry.step]; }

  Job& job;
  Report& report;
  const std::vector<Result> planned;
  llvm::StringMap<size_t> byName;
  std::vector<PendingStep> pending;
  size_t heldBytes = 0;
  std::vector<PassRun> skipped;
  std::vector<Step> failures; ///< One for each of `skipped`.
};

} // namespace

void runOpt(Job& job, Report& report) { OptJob(job, report).run(); }

} // namespace verifold
