#include "server/jobs/job.h"

#include <llvm/ADT/StringExtras.h>

#include <atomic>
#include <mutex>
#include <thread>

namespace verifold {

std::shared_ptr<const Workload> makeWorkload(const Request& request) {
  std::string bytes = encodeRequest(request);
  return std::make_shared<Workload>(Workload{digest(bytes), std::move(bytes)});
}

Job::Job(const Request& request, const Resources& resources)
    : request(request), resources(resources), workload(makeWorkload(request)),
      giveUp(request.options.totalTimeout ? secondsFromNow(request.options.totalTimeout) : never) {}

Task Job::task(Json body) const {
  return {.workload = workload,
          .body = std::move(body),
          .seconds = request.options.timeout,
          .giveUp = giveUp,
          .memoryMiB = request.options.memoryLimit};
}

std::vector<Result> Job::plan() const {
  Task planning = task({{"do", "plan"}});
  // Even a run that has no time for proofs names its functions.
  planning.giveUp = never;
  planning.seconds = readingSeconds;
  try {
    return resources.workers.run(planning);
  } catch (const TaskLost& lost) {
    auto names = llvm::map_range(request.files, [](const InputFile& file) { return file.name; });
    throw Error("unreadable_ir", "LLVM could not read " + llvm::join(names, " or ") + ": " + lost.what());
  }
}

void Job::forEach(size_t count, const std::function<void(size_t)>& work) const {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  size_t done = 0;
  std::exception_ptr failure;
  auto drain = [&] {
    try {
      for (size_t index = 0; (index = next++) < count;) {
        work(index);
        std::scoped_lock lock(mutex);
        if (resources.onProgress) resources.onProgress(++done, count);
      }
    } catch (...) {
      next = count;
      std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::jthread> helpers;
  for (unsigned threads = resources.workers.prepare(count); threads > 1; --threads)
    helpers.emplace_back(drain);
  drain();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

} // namespace verifold
