#include "proofs/solver/watchdog.h"

#include <gtest/gtest.h>

#include <semaphore>

namespace verifold {
namespace {

TEST(Watchdog, RepeatsItsAlarmUntilStopped) {
  std::counting_semaphore<> alarms(0);
  Watchdog watchdog(Clock::now(), [&] { alarms.release(); });
  for (unsigned count = 0; count < 3; ++count) alarms.acquire();
  EXPECT_TRUE(watchdog.stop());
}

TEST(Watchdog, StopsAtOnceAndInSilenceBeforeItsTime) {
  Watchdog watchdog(Clock::now() + std::chrono::hours(1), [] { ADD_FAILURE(); });
  EXPECT_FALSE(watchdog.stop());
}

} // namespace
} // namespace verifold
