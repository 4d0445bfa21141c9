#include "server/pool/worker_pool.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>

namespace verifold {

namespace {

constexpr double quickSeconds = 0.25;

FairSemaphore::Permit enter(FairSemaphore& lane, const Task& task) {
  FairSemaphore::Permit permit = lane.acquireBy(task.giveUp);
  if (!permit || Clock::now() >= task.giveUp) throw TaskLost(pastTotalTimeout);
  return permit;
}

} // namespace

WorkerPool::WorkerPool(WorkerProgram program, unsigned size)
    : program(std::move(program)), size(size), quickLane(size), slowLane(size) {}

std::unique_ptr<WorkerProcess> WorkerPool::startWorker() {
  ++everStarted;
  return std::make_unique<WorkerProcess>(program);
}

unsigned WorkerPool::prepare(size_t wanted) {
  unsigned count = std::min<size_t>(wanted, size);
  std::scoped_lock lock(mutex);
  // The caller may have no threads yet, which makes this the cheap time to start workers.
  while (everStarted < count) idle.push_back(startWorker());
  return count;
}

std::unique_ptr<WorkerProcess> WorkerPool::takeWorker(const Workload& workload) {
  std::scoped_lock lock(mutex);
  if (idle.empty()) return startWorker();
  auto chosen = llvm::find_if(idle, [&](const auto& worker) { return worker->holds(workload); });
  if (chosen == idle.end()) --chosen;
  std::unique_ptr<WorkerProcess> worker = std::move(*chosen);
  idle.erase(chosen);
  return worker;
}

std::optional<Json> WorkerPool::attempt(const Task& task, const std::function<bool()>& onSlow) {
  std::unique_ptr<WorkerProcess> worker = takeWorker(*task.workload);
  // Idle workers may have been killed. A new one that fails is reported by `await`.
  for (unsigned dead = 0; !worker->start(task) && dead < 2 * size; ++dead)
    worker = takeWorker(*task.workload);
  llvm::scope_exit giveBack([&] {
    std::scoped_lock lock(mutex);
    if (worker->canTakeTask()) idle.push_back(std::move(worker));
  });
  if (std::optional<Json> reply = worker->await(secondsFromNow(quickSeconds))) return reply;
  return onSlow() ? worker->await(never) : std::nullopt;
}

Json WorkerPool::run(const Task& task) {
  try {
    return runOnce(task);
  } catch (const WorkerKilled&) {
    if (task.onNote) throw;
    return runOnce(task);
  }
}

Json WorkerPool::runOnce(const Task& task) {
  if (!task.onNote) {
    FairSemaphore::Permit permit = enter(quickLane, task);
    std::optional<Json> reply = attempt(task, [&] {
      if (task.onSlow) task.onSlow();
      return (permit = slowLane.acquireBy(Clock::now())) != nullptr;
    });
    if (reply) return std::move(*reply);
  }
  FairSemaphore::Permit permit = enter(slowLane, task);
  return std::move(*attempt(task, [] { return true; }));
}

} // namespace verifold
