#include "cli/workers.h"

#include "server/jobs/kinds.h"

#include <llvm/Support/Threading.h>

namespace verifold {

unsigned WorkerFlags::count() const {
  constexpr unsigned mostJobs = 1024;
  if (jobs > mostJobs)
    throw Error("bad_option", "the option jobs must be at most " + std::to_string(mostJobs));
  return jobs ? jobs : llvm::hardware_concurrency().compute_thread_count();
}

WorkerPool WorkerFlags::makePool(bool silent) const {
  return {{.command = {"/proc/self/exe", workerCommand}, .open = sessionOpener(), .silent = silent}, count()};
}

} // namespace verifold
