#pragma once

#include "server/pool/executor.h"

#include <stop_token>

namespace verifold {

/// Takes tasks from the queue, `slots` quick and `slots` slow ones at a time, and runs them on `workers`.
/// When asked to stop, it finishes those that it has taken. Throws an Error if the broker cannot be reached
/// at first; later it keeps trying.
void runQueueWorker(const std::string& url, Executor& workers, unsigned slots, const std::stop_token& stop);

} // namespace verifold
