// Workers fold and prove the functions independently, each in its own copy of the module. To get one module
// back, with its debug info and metadata whole, a last task replays the steps that were kept on a fresh copy,
// and checks that each function comes out exactly as it was proved.

#include "server/jobs/fold.h"

namespace verifold {

void runFold(Job& job, Report& report) {
  report.results = job.plan();
  std::vector<Json> replays(report.results.size());
  job.forEach(report.results.size(), [&](size_t index) {
    Result& result = report.results[index];
    auto start = Clock::now();
    try {
      Json reply = job.resources.provers->run(job.task({{"do", "fold"}, {"index", index}}));
      result.steps = reply["steps"];
      result.seconds = reply["seconds"];
      replays[index] = std::move(reply["replay"]);
      concludeFromSteps(result);
    } catch (const TaskLost& lost) {
      result.outcome = job.outcomeOf(lost);
      result.seconds = secondsSince(start);
    }
    for (const Step& step : result.steps)
      if (step.outcome.verdict == Verdict::Proved) result.folds.push_back(step.name);
  });
  if (job.request.options.stats)
    for (const Result& result : report.results)
      for (const std::string& fold : result.folds) ++report.stats[fold];

  Task assembly = job.moduleTask({{"do", "assemble"}, {"replays", std::move(replays)}});
  // Replaying is part of what each function has already been given time for.
  for (const Result& result : report.results) assembly.seconds += result.seconds;
  try {
    report.ir = job.resources.workers.run(assembly);
  } catch (const TaskLost& lost) {
    throw Error(codes::internal,
                std::string("LLVM could not put the folded module together: ") + lost.what());
  }
}

} // namespace verifold
