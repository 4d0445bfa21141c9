#pragma once

#include "server/pool/channel.h"
#include "server/pool/executor.h"
#include "server/pool/worker_loop.h"

#include <sys/types.h>

namespace verifold {

struct WorkerProgram {
  /// A command that ends in `runWorkerLoop`.
  std::vector<std::string> command;
  /// If set, a parent with a single thread forks straight into the loop, which saves starting a program.
  SessionOpener open;
  /// Discards what LLVM prints, which is the client's text and does not belong in a server's log.
  bool silent = false;
};

/// Someone else killed the worker, so the task itself may be sound.
struct WorkerKilled : TaskLost {
  WorkerKilled() : TaskLost("the worker was killed") {}
};

/// The parent's handle on one worker. Destroying it ends the process.
class WorkerProcess {
public:
  explicit WorkerProcess(const WorkerProgram& program);
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;
  ~WorkerProcess();

  /// False if the process died while idle. The task must outlive its reply.
  bool start(const Task& task);
  /// The task's reply, or nothing if it is still running at `pause`. Throws as `Executor::run` does.
  std::optional<Json> await(Deadline pause);

  bool holds(const Workload& workload) const;
  bool canTakeTask() const { return pid && !task && !retiring; }

private:
  void restartClock(double seconds);
  /// Ends the process if need be, and returns its wait status.
  int reap();
  [[noreturn]] void lose(const std::string& why);

  pid_t pid = 0;
  std::optional<Channel> channel;
  std::vector<std::weak_ptr<const Workload>> held; ///< Least recently opened first.
  const Task* task = nullptr;
  Deadline killAt;
  bool retiring = false;
};

} // namespace verifold
