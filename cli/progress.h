#pragma once

#include "server/pool/clock.h"

#include <cstdio>
#include <unistd.h>

namespace verifold {

/// A counter on standard error, if that is a terminal and the work is not over at once.
class ProgressLine {
public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (isShown) std::fputs("\r\033[K", stderr);
  }

  void show(const char* activity, size_t done, size_t total) {
    if (!isTerminal || Clock::now() < nextUpdate) return;
    nextUpdate = secondsFromNow(0.1);
    isShown = true;
    std::fprintf(stderr, total ? "\r\033[K%s: %zu of %zu" : "\r\033[K%s: %zu", activity, done, total);
  }

private:
  bool isTerminal = isatty(STDERR_FILENO);
  bool isShown = false;
  Deadline nextUpdate = secondsFromNow(0.3);
};

} // namespace verifold
