#include "server/jobs/reduce.h"

#include "proofs/reduce/reducer.h"
#include "server/ir/joined_pair.h"
#include "server/ir/tidy.h"
#include "server/jobs/proving.h"

namespace verifold {
namespace {

std::string listed(const Result& result) {
  const std::string& reason = result.outcome.reason;
  return "@" + result.function + " is " + std::string(nameOf(result.outcome.verdict)) +
         (reason.empty() ? "" : " (" + reason + ")");
}

size_t firstRefuted(Job& job, std::vector<Result>& results) {
  Tally tally;
  for (auto [index, result] : llvm::enumerate(results)) {
    if (result.outcome.verdict != Verdict::Unsupported)
      result.outcome = job.decide(job.task({{"index", index}, {"subject", result.function}})).outcome;
    if (result.outcome.verdict == Verdict::Refuted) return index;
    tally.add(result.outcome.verdict);
  }
  const Result& first = results.front();
  throw Error("not_refuted",
              "only a refuted pair can be reduced, and " +
                  (results.size() == 1 ? listed(first) : "there is none: " + tally.describe()),
              {first.file, results.size() == 1 ? first.line : 0});
}

Json describe(const llvm::Module& module) {
  return {{"ir", printTidily(module)}, {"instructions", module.getInstructionCount()}};
}

} // namespace

Reduced runReduce(const Request& request, const Resources& resources) {
  validate(request.kind, request.options);
  Request large = request;
  large.options.noRepairs = true;
  Job job(large, resources);
  std::vector<Result> results = job.plan();
  const size_t index = firstRefuted(job, results);

  Reduced reduced{.function = results[index].function};
  Request small{.kind = request.kind, .files = {{"reduced.ll"}}, .options = request.options};
  Task task = job.task({{"do", "reduce"}, {"index", index}});
  // A proof can overrun its timeout, but then the worker is killed, and the best so far stands.
  constexpr double noLimit = 1e8;
  task.seconds = request.options.totalTimeout ? request.options.totalTimeout : noLimit;
  task.onNote = [&](Json& best) {
    small.files[0].bytes = best["ir"];
    reduced.instructionsAfter = best["instructions"];
    if (!reduced.instructionsBefore) reduced.instructionsBefore = reduced.instructionsAfter;
    if (resources.onProgress)
      resources.onProgress("reducing, instructions left", reduced.instructionsAfter, 0);
  };
  try {
    reduced.isComplete = resources.workers.run(task);
  } catch (const TaskLost& lost) {
    if (small.files[0].bytes.empty())
      throw Error("not_refuted", "the reduction could not start: " + std::string(lost.what()));
  }

  const Options defaults;
  small.options.totalTimeout = 0;
  small.options.functions.clear();
  small.options.sourcePrefix = defaults.sourcePrefix;
  small.options.targetPrefix = defaults.targetPrefix;
  reduced.report = runJob(small, {resources.workers}).report;
  reduced.report.ir = std::move(small.files[0].bytes);
  return reduced;
}

Json reducePair(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                const Options& options, const TaskContext& task) {
  const Reduction reduction =
      reduceModule(prover, joinPair(source, target),
                   {.functions = {joinedSource, joinedTarget},
                    .options = proofOptions(options, task.deadline),
                    .secondsPerProof = options.timeout,
                    .onProgress = [&](const llvm::Module& best) { task.note(describe(best)); }});
  if (reduction.module) return reduction.isComplete;
  if (isOpen(reduction.outcome.verdict))
    throw Error("not_refuted", "the time ran out before the reduction began");
  throw Error("cannot_join", "the pair is not refuted once it is in one module, so the fault lies in how the "
                             "two files declare their globals");
}

} // namespace verifold
