#pragma once

#include "server/jobs/request.h"
#include "server/pool/executor.h"

namespace verifold {

/// What a job runs on.
struct Resources {
  Executor& workers;
  /// Told how many units of work are done, of how many. It may throw, to abandon the job.
  std::function<void(size_t done, size_t total)> onProgress;
};

/// The side of a request that runs in the caller's process. It never touches IR: it hands tasks to workers.
class Job {
public:
  Job(const Request& request, const Resources& resources);

  /// One function's worth of work on this request's files.
  Task task(Json body) const;

  /// Has a worker read the files, and lists the functions. Those that need no proof have their verdict.
  std::vector<Result> plan() const;

  /// Calls `work` on 0 to `count - 1`, from as many threads as there are workers.
  void forEach(size_t count, const std::function<void(size_t)>& work) const;

  const Request& request;
  const Resources& resources;

private:
  std::shared_ptr<const Workload> workload;
  Deadline giveUp;
};

std::shared_ptr<const Workload> makeWorkload(const Request& request);

/// The verdict of a function or step whose worker was lost.
inline Outcome outcomeOf(const TaskLost& lost) {
  return {.verdict = Verdict::Unknown, .reason = lost.what()};
}

} // namespace verifold
