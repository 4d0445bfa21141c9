#include "server/pool/worker_loop.h"

#include "server/pool/channel.h"
#include "server/pool/protocol.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/thread.h>

#include <csignal>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace verifold {

namespace {

constexpr rlim_t mebibyte = 1 << 20;
/// The prover and LLVM's parser recurse. Only the pages that they touch are real.
constexpr unsigned stackMiB = 512;

[[noreturn]] void exitOutOfMemory() { _exit(outOfMemoryStatus); }

void limitMemory(unsigned mebibytes) {
  // A sanitizer's shadow memory is past any limit.
  if (LLVM_ADDRESS_SANITIZER_BUILD || LLVM_THREAD_SANITIZER_BUILD) return;
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  // The kernel counts a thread's whole stack as data.
  limit.rlim_cur = mebibytes ? std::min(limit.rlim_max, (mebibytes + stackMiB) * mebibyte) : limit.rlim_max;
  setrlimit(RLIMIT_DATA, &limit);
}

long peakMiB() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

class Worker {
public:
  explicit Worker(const SessionOpener& open) : open(open) {
    std::set_new_handler(exitOutOfMemory);
    llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { exitOutOfMemory(); });
    llvm::install_fatal_error_handler(
        [](void* channel, const char* reason, bool) {
          static_cast<Channel*>(channel)->send({{"fatal", reason}});
          _exit(EXIT_FAILURE);
        },
        &channel);
  }

  [[noreturn]] void serve() {
    while (auto message = channel.receive()) {
      try {
        channel.send(perform(*message));
      } catch (const std::bad_alloc&) {
        exitOutOfMemory(); // From a solver, whose copy of the C++ library does not know the handler.
      } catch (const std::exception& exception) {
        channel.send(errorToJson(Error::from(exception)));
      }
    }
    _exit(EXIT_SUCCESS);
  }

private:
  Json perform(const Message& message) {
    const Json& task = message.head;
    Deadline giveUp = secondsFromNow(task["time_left"]);
    limitMemory(task["memory"]);
    std::erase_if(sessions, [&](const auto& entry) { return llvm::count(task["keep"], entry.first) == 0; });
    std::unique_ptr<Session>& session = sessions[task["workload"]];
    if (!message.bytes.empty()) {
      session = open(message.bytes);
      if (!baselineMiB) baselineMiB = peakMiB();
      channel.send({{"opened", true}});
    }
    TaskContext context{.deadline = std::min(giveUp, secondsFromNow(task["seconds"])),
                        .note = [&](const Json& note) { channel.send({{"note", note}}); }};
    Json reply = session->perform(task["body"], context);
    return {{"retire", hasOutgrown(task["memory"])}, {"reply", std::move(reply)}};
  }

  /// What tasks leave behind, in Z3 or in the allocator, must not count against later ones. A new process
  /// would need the baseline too.
  bool hasOutgrown(long limitMiB) const {
    return limitMiB && peakMiB() > std::max(limitMiB / 2, baselineMiB * 3 / 2);
  }

  const SessionOpener& open;
  long baselineMiB = 0; ///< The peak after reading the first workload.
  Channel channel{workerDescriptor};
  std::map<std::string, std::unique_ptr<Session>> sessions;
};

} // namespace

void runWorkerLoop(const SessionOpener& open) {
  // Terminals and service managers signal the whole group, but a draining server still needs its workers.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  prctl(PR_SET_NAME, "verifold-worker");
  rlimit noCoreFiles{};
  setrlimit(RLIMIT_CORE, &noCoreFiles);
  // A thread's own arena would grow by one system call a page.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TOP_PAD, 4 * mebibyte);

  llvm::thread work(std::optional<unsigned>(stackMiB * mebibyte), [&] { Worker(open).serve(); });
  pollfd parent{.fd = workerDescriptor, .events = POLLRDHUP};
  while (poll(&parent, 1, -1) < 0) continue;
  _exit(EXIT_SUCCESS);
}

} // namespace verifold
