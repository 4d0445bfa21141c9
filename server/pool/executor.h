#pragma once

#include "proofs/report/json.h"
#include "server/pool/clock.h"

#include <functional>
#include <memory>

namespace verifold {

/// The input that many tasks share. A worker reads it once, into a Session.
struct Workload {
  std::string id; ///< Equal ids mean equal bytes.
  std::string bytes;
};

struct Task {
  std::shared_ptr<const Workload> workload;
  Json body;
  double seconds = 0;      ///< Counted from the start of the work, and again from each note.
  Deadline giveUp = never; ///< Covers waiting for a worker too.
  unsigned memoryMiB = 0;  ///< Zero is no limit.
  /// Receives what the worker says before its reply, and may set `seconds` for what follows. Unless there is
  /// a `giveUp`, it must throw if notes go on for ever. A task that has this is never restarted.
  std::function<void(Json&)> onNote;
  /// Told when the task turns out not to be quick. It may throw, which ends the task.
  std::function<void()> onSlow;
};

/// The worker crashed, or ran out of time or memory. The message is fit for an `unknown` verdict.
struct TaskLost : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Reading a module is not any one function's work, so it has its own limit.
constexpr double readingSeconds = 60;

constexpr const char* pastTotalTimeout = "the run's total timeout passed";

/// Runs tasks in other processes. Safe to share between threads.
class Executor {
public:
  virtual ~Executor() = default;

  /// Waits for the reply. Throws TaskLost, or the Error that the session threw.
  virtual Json run(const Task& task) = 0;

  /// Announces `wanted` independent tasks, and returns how many to run at once.
  virtual unsigned prepare(size_t wanted) = 0;
};

} // namespace verifold
