#pragma once

#include "server/pool/connection_pool.h"
#include "server/pool/executor.h"
#include "server/queue/broker.h"

namespace verifold {

/// Hands tasks to `verifold worker` processes on any machine. The broker holds nothing that cannot be sent
/// again, so it needs no persistence: a task that it loses is resubmitted.
class QueueExecutor final : public Executor {
public:
  /// Throws an Error if the broker cannot be reached.
  explicit QueueExecutor(const std::string& url);

  /// Tasks that send notes cannot go through a queue.
  Json run(const Task& task) override;
  unsigned prepare(size_t wanted) override;

private:
  FairSemaphore places;           ///< A task may give up waiting for one.
  ConnectionPool<Broker> brokers; ///< Each waiting task holds one.
};

} // namespace verifold
