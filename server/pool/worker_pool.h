#pragma once

#include "server/pool/executor.h"
#include "server/pool/fair_semaphore.h"
#include "server/pool/worker_process.h"

namespace verifold {

/// Long-lived worker processes on this machine, started on first need.
///
/// Long proofs must not starve quick ones, and nobody knows beforehand which is which. So there are two
/// lanes of `size` places each. Every task starts in the quick lane, and moves to the slow lane when it has
/// run for a while. If that lane is full, the task is stopped, and starts again when its turn comes there.
class WorkerPool final : public Executor {
public:
  WorkerPool(WorkerProgram program, unsigned size);

  Json run(const Task& task) override;
  unsigned prepare(size_t wanted) override;

private:
  Json runOnce(const Task& task);
  /// `onSlow` says whether a task that has turned out slow may go on; nothing is returned if not.
  std::optional<Json> attempt(const Task& task, const std::function<bool()>& onSlow);
  std::unique_ptr<WorkerProcess> takeWorker(const Workload& workload);
  std::unique_ptr<WorkerProcess> startWorker();

  const WorkerProgram program;
  const unsigned size;
  FairSemaphore quickLane;
  FairSemaphore slowLane;
  std::mutex mutex;
  std::vector<std::unique_ptr<WorkerProcess>> idle;
  unsigned everStarted = 0;
};

} // namespace verifold
