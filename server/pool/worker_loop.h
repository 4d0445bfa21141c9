#pragma once

#include "proofs/report/json.h"
#include "server/pool/clock.h"

#include <functional>
#include <memory>

namespace verifold {

/// What a worker process offers the task that it is running.
struct TaskContext {
  Deadline deadline;
  /// Tells the parent something ahead of the reply, which restarts the task's time limit.
  std::function<void(const Json&)> note;
};

/// A workload as one worker holds it, such as a parsed module.
class Session {
public:
  virtual ~Session() = default;
  virtual Json perform(const Json& body, const TaskContext& context) = 0;
};

using SessionOpener = std::function<std::unique_ptr<Session>(std::string_view workload)>;

/// Where a worker process finds its channel.
constexpr int workerDescriptor = 3;

/// The life of a worker process. It ends as soon as its parent hangs up, even in the middle of a task.
[[noreturn]] void runWorkerLoop(const SessionOpener& open);

} // namespace verifold
