#pragma once

#include "server/jobs/request.h"

namespace verifold {

/// What a server lets its clients ask for.
struct Limits {
  unsigned bodyMiB = 64;
  unsigned functions = 100000;
  double timeout = 600;
  double totalTimeout = 3600;
  unsigned memoryMiB = 4096;
  unsigned requests = 256;
  unsigned queuedJobs = 10000;

  std::vector<Option> flags();
  /// Throws an Error for a limit that no request could meet.
  void validate();

  /// Throws an Error if the request asks for too much. Where it sets no limit of its own, it gets the
  /// server's.
  void impose(Request& request) const;
};

} // namespace verifold
