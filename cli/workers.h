#pragma once

#include "server/jobs/options.h"
#include "server/pool/worker_pool.h"

namespace verifold {

/// The hidden command with which the program becomes a worker process.
constexpr const char* workerCommand = "--be-worker";

/// The flag --jobs, and the pool that it sizes.
struct WorkerFlags {
  unsigned jobs = 0;

  Option flag() { return {"jobs", &jobs, "N", "Worker processes, or 0 for one a core"}; }
  unsigned count() const;
  WorkerPool makePool(bool silent = false) const;
};

} // namespace verifold
