#include "server/jobs/check.h"
#include "server/jobs/widths.h"

namespace verifold {

void runCheck(Job& job, Report& report) {
  report.results = job.plan();
  if (!job.request.options.widths.empty()) return checkWidths(job, report.results);
  job.forEach(report.results.size(), [&](size_t index) {
    Result& result = report.results[index];
    if (result.outcome.verdict == Verdict::Unsupported) return;
    Step step =
        job.decide(job.task({{"index", index}, {"subject", std::to_string(index) + "-" + result.function}}));
    result.outcome = std::move(step.outcome);
    result.seconds = step.seconds;
    result.cached = step.cached;
  });
}

} // namespace verifold
