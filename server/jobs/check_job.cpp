#include "server/jobs/check.h"

namespace verifold {

void runCheck(Job& job, Report& report) {
  report.results = job.plan();
  job.forEach(report.results.size(), [&](size_t index) {
    Result& result = report.results[index];
    if (result.outcome.verdict == Verdict::Unsupported) return;
    auto start = Clock::now();
    try {
      Step step = job.resources.workers.run(job.task({{"do", "prove"}, {"index", index}}));
      result.outcome = std::move(step.outcome);
      result.seconds = step.seconds;
    } catch (const TaskLost& lost) {
      result.outcome = outcomeOf(lost);
      result.seconds = secondsSince(start);
    }
  });
}

} // namespace verifold
