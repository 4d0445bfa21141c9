#include "server/pool/worker_process.h"

#include "server/pool/argv.h"
#include "server/pool/protocol.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace verifold {

namespace {

constexpr size_t mostWorkloadsHeld = 4;
/// How long a worker may overrun, so that it can give a better reason than being killed.
constexpr double graceSeconds = 0.25;
/// The clock is watched only between messages. A worker that stops within one is killed after this long.
constexpr timeval silenceInMessage{.tv_sec = 10};
constexpr int cannotExecuteStatus = 127;

[[noreturn]] void failToStart() {
  throw Error(codes::internal, "cannot start a worker process: " + llvm::sys::StrError());
}

/// Only calls that are safe between fork and exec.
void isolateDescriptors(int channel, bool silent) {
  dup2(channel, workerDescriptor);
  fcntl(workerDescriptor, F_SETFD, 0);
  int null = open("/dev/null", O_RDWR);
  dup2(null, STDIN_FILENO);
  dup2(null, STDOUT_FILENO);
  if (silent) dup2(null, STDERR_FILENO);
  closefrom(workerDescriptor + 1);
}

} // namespace

WorkerProcess::WorkerProcess(const WorkerProgram& program) {
  std::vector<char*> arguments = argvOf(program.command);

  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) failToStart();
  channel.emplace(ends[0]);
  setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &silenceInMessage, sizeof silenceInMessage);
  Channel childEnd(ends[1]);
  bool staysInProgram = program.open && __libc_single_threaded;
  pid_t child = fork();
  if (child < 0) failToStart();
  if (child == 0) {
    isolateDescriptors(ends[1], program.silent);
    if (staysInProgram) runWorkerLoop(program.open);
    execv(arguments[0], arguments.data());
    _exit(cannotExecuteStatus);
  }
  pid = child;
}

WorkerProcess::~WorkerProcess() {
  if (pid) reap();
}

int WorkerProcess::reap() {
  kill(pid, SIGKILL);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, ::waitpid, std::exchange(pid, 0), &status, 0);
  return status;
}

void WorkerProcess::lose(const std::string& why) {
  if (pid) reap();
  throw TaskLost(why);
}

bool WorkerProcess::holds(const Workload& workload) const {
  return llvm::any_of(held, [&](const auto& entry) { return entry.lock().get() == &workload; });
}

void WorkerProcess::restartClock(double seconds) {
  killAt = secondsFromNow(std::min(seconds, secondsUntil(task->giveUp)) + graceSeconds);
}

bool WorkerProcess::start(const Task& next) {
  task = &next;
  bool opens = !holds(*task->workload);
  std::erase_if(held, [](const auto& entry) { return entry.expired(); });
  if (opens && held.size() == mostWorkloadsHeld) held.erase(held.begin());
  Json keep = Json::array();
  for (const auto& entry : held)
    if (auto workload = entry.lock()) keep.push_back(workload->id);
  restartClock(opens ? readingSeconds : task->seconds);
  return channel->send({{"workload", task->workload->id},
                        {"keep", std::move(keep)},
                        {"seconds", task->seconds},
                        {"time_left", std::min(secondsUntil(task->giveUp), readingSeconds + task->seconds)},
                        {"memory", task->memoryMiB},
                        {"body", task->body}},
                       opens ? std::string_view(task->workload->bytes) : "");
}

std::optional<Json> WorkerProcess::await(Deadline pause) {
  while (channel->readyBy(std::min(pause, killAt))) {
    std::optional<Message> message = channel->receive();
    if (!message) {
      int status = reap();
      if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) throw WorkerKilled();
      if (WIFSIGNALED(status)) lose(std::string("the worker crashed: ") + sigdescr_np(WTERMSIG(status)));
      if (WEXITSTATUS(status) == cannotExecuteStatus)
        throw Error(codes::internal, "cannot run the worker program");
      if (WEXITSTATUS(status) == outOfMemoryStatus)
        lose("the memory limit of " + std::to_string(task->memoryMiB) + " MiB was reached");
      lose("the worker crashed with status " + std::to_string(WEXITSTATUS(status)));
    }
    Json& head = message->head;
    if (head.contains("fatal")) lose("LLVM gave up: " + head["fatal"].get<std::string>());
    if (head.contains("error")) {
      task = nullptr;
      Error error = errorFromJson(head);
      retiring = !error.isBadInput();
      throw Error(error);
    }
    if (head.contains("reply")) {
      task = nullptr;
      retiring = head["retire"];
      return std::move(head["reply"]);
    }
    if (head.contains("opened")) held.push_back(task->workload);
    if (head.contains("note")) task->onNote(head["note"]);
    restartClock(task->seconds);
    // A worker that always has another note ready would never be waited for.
    if (secondsUntil(task->giveUp) < -graceSeconds) lose(pastTotalTimeout);
  }
  if (pause < killAt) return std::nullopt;
  lose(Clock::now() < task->giveUp ? "timeout" : pastTotalTimeout);
}

} // namespace verifold
