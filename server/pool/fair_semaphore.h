#pragma once

#include "server/pool/clock.h"

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>

namespace verifold {

/// First come, first served, so that a request with many functions cannot keep another waiting.
class FairSemaphore {
  struct Release {
    void operator()(FairSemaphore* semaphore) const { semaphore->release(); }
  };

public:
  using Permit = std::unique_ptr<FairSemaphore, Release>;

  explicit FairSemaphore(unsigned permits) : available(permits) {}

  /// Null if none is free by the deadline.
  Permit acquireBy(Deadline deadline) {
    std::unique_lock lock(mutex);
    if (available) {
      --available;
      return Permit(this);
    }
    Waiter waiter;
    auto place = waiters.insert(waiters.end(), &waiter);
    auto isServed = [&] { return waiter.served; };
    // Some builds of libstdc++ convert a deadline to the system's clock, where `never` overflows and spins.
    if (deadline == never) waiter.wake.wait(lock, isServed);
    if (isServed() || waiter.wake.wait_until(lock, deadline, isServed)) return Permit(this);
    waiters.erase(place);
    return nullptr;
  }

private:
  struct Waiter {
    std::condition_variable wake;
    bool served = false;
  };

  void release() {
    std::scoped_lock lock(mutex);
    if (waiters.empty()) {
      ++available;
      return;
    }
    waiters.front()->served = true;
    waiters.front()->wake.notify_one();
    waiters.pop_front();
  }

  std::mutex mutex;
  unsigned available;
  std::list<Waiter*> waiters;
};

} // namespace verifold
