#pragma once

#include "server/pool/clock.h"

#include <condition_variable>
#include <stop_token>

namespace verifold {

/// Returns false, as soon as it can, if a stop is requested.
inline bool sleepUnlessStopped(double seconds, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, secondsFromNow(seconds), [] { return false; });
  return !stop.stop_requested();
}

} // namespace verifold
