#pragma once

#include "proofs/solver/decider.h"

#include <condition_variable>
#include <thread>

namespace verifold {

/// From a time on, raises an alarm again and again, on a thread of its own, until it is stopped.
class Watchdog {
public:
  Watchdog(Clock::time_point from, std::function<void()> alarm)
      : thread([this, from, alarm = std::move(alarm)](const std::stop_token& stop) {
          constexpr std::chrono::milliseconds pause(5);
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleep;
          for (Clock::time_point next = from;
               !sleep.wait_until(lock, stop, next, [&] { return stop.stop_requested(); });
               next = Clock::now() + pause) {
            hasBarked = true;
            alarm();
          }
        }) {}

  /// Returns whether the alarm was raised.
  bool stop() {
    thread.request_stop();
    thread.join();
    return hasBarked;
  }

private:
  bool hasBarked = false;
  std::jthread thread;
};

} // namespace verifold
