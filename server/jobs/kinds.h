#pragma once

#include "server/jobs/job.h"
#include "server/pool/worker_loop.h"

namespace verifold {

class Prover;

/// A kind of job has two halves: `run` in the caller's process, and a Session in each worker.
struct JobKind {
  const char* name;
  const char* summary;
  /// What the files are called in an HTTP body. All but the first are optional.
  std::vector<std::string> files;
  bool rewrites; ///< Whether its Report has a module.
  /// Fills in the results, and the rewritten module if there is one.
  void (*run)(Job& job, Report& report);
  std::unique_ptr<Session> (*open)(Request request, Prover& prover);
};

std::vector<JobKind> jobKinds();
JobKind jobKind(std::string_view name);

/// Request to Report. Throws an Error for bad input.
Finished runJob(const Request& request, const Resources& resources);

/// What a worker process does with a workload.
SessionOpener sessionOpener();

} // namespace verifold
