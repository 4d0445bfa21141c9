#pragma once

#include <chrono>

namespace verifold {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

constexpr Deadline never = Deadline::max();

inline Deadline secondsFromNow(double seconds) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

inline double secondsUntil(Deadline deadline) {
  return std::chrono::duration<double>(deadline - Clock::now()).count();
}

inline double secondsSince(Clock::time_point start) { return -secondsUntil(start); }

} // namespace verifold
