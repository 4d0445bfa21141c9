#pragma once

#include "server/pool/fair_semaphore.h"

#include <functional>
#include <vector>

namespace verifold {

/// Lends each connection to one thread at a time. They are made on first need, up to a limit.
template <class Connection>
class ConnectionPool {
public:
  ConnectionPool(unsigned limit, std::function<std::unique_ptr<Connection>()> connect)
      : permits(limit), connect(std::move(connect)) {}

  /// Returns what `work` returns, once a connection is free.
  auto with(const auto& work) {
    FairSemaphore::Permit permit = permits.acquireBy(never);
    auto giveBack = [this](Connection* connection) {
      std::scoped_lock lock(mutex);
      idle.emplace_back(connection);
    };
    std::unique_ptr<Connection, decltype(giveBack)> loan(take().release(), giveBack);
    return work(*loan);
  }

private:
  std::unique_ptr<Connection> take() {
    if (std::scoped_lock lock(mutex); !idle.empty()) {
      std::unique_ptr<Connection> connection = std::move(idle.back());
      idle.pop_back();
      return connection;
    }
    return connect();
  }

  FairSemaphore permits;
  std::function<std::unique_ptr<Connection>()> connect;
  std::mutex mutex;
  std::vector<std::unique_ptr<Connection>> idle;
};

} // namespace verifold
