#pragma once

#include "server/jobs/request.h"
#include "server/jobs/verdict_cache.h"
#include "server/pool/executor.h"

#include <mutex>

namespace verifold {

/// What a job runs on.
struct Resources {
  /// Reads IR, runs passes and prints modules, on this machine.
  Executor& workers;
  /// Proves. The same, unless there is a queue. Null answers from the cache alone.
  Executor* provers = &workers;
  VerdictCache* cache = nullptr;
  size_t mostFunctions = SIZE_MAX;
  /// Told how many units of work are done, of how many if that is known. It may throw, to abandon the job.
  std::function<void(const char* activity, size_t done, size_t total)> onProgress;
};

struct Finished {
  Report report;
  std::vector<KnownVerdict> verdicts; ///< New ones, for the cache.
  /// False if chance had a part: a worker was lost, or the total timeout cut a proof short.
  bool repeatable = true;
  std::string firstCachedReport; ///< The id of a report that a cached verdict came from, the worst one's.
};

/// The side of a request that runs in the caller's process. It never touches IR: it hands tasks to workers.
class Job {
public:
  Job(const Request& request, const Resources& resources);

  /// One function's worth of work on this request's files.
  Task task(Json body) const;
  /// Work on whole modules, which no timeout of the request limits.
  Task moduleTask(Json body) const;

  /// Has a worker read the files, and lists the functions. Those that need no proof have their verdict.
  std::vector<Result> plan() const;

  /// Calls `work` on 0 to `count - 1`, from as many threads as there are workers.
  void forEach(size_t count, const std::function<void(size_t)>& work) const;

  /// Decides one pair of a `check` workload, from the cache if it can. The task's body names the pair.
  Step decide(Task pair);
  /// The same for two modules that define one function each. A refuted step holds them.
  Step decideModules(std::string source, std::string target, double seconds, const std::string& subject);

  /// Throws an Error if that many are past the limit on functions.
  void requireFewEnough(size_t count, const char* what) const;

  /// The outcome of a function or step whose worker was lost.
  Outcome outcomeOf(const TaskLost& lost);

  Finished finish(Report report);

  const Request& request;
  const Resources& resources;

private:
  Step decideOrThrow(Task& pair);
  /// Whether the outcome may be blamed on the total timeout, and not on the function.
  bool wasCutShort(const Outcome& outcome) const;

  std::shared_ptr<const Workload> workload;
  Deadline giveUp;
  std::string keyPrefix;
  std::mutex mutex;
  Finished finished;
  Verdict worstCached = Verdict::Proved;
};

/// Whether more time could give a better verdict.
inline bool isOpen(Verdict verdict) { return verdict == Verdict::Unknown || verdict == Verdict::Bounded; }

} // namespace verifold
