#include "tests/service/support/process.h"

#include "server/pool/argv.h"
#include "server/pool/clock.h"

#include <llvm/ADT/StringExtras.h>

#include <csignal>
#include <fstream>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace verifold::tests {

namespace {

std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string pathOf(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

std::filesystem::path procOf(pid_t pid) { return "/proc/" + std::to_string(pid); }

double processorSeconds(pid_t pid) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &used);
  return used.tv_sec + used.tv_nsec / 1e9;
}

} // namespace

void waitUntil(const std::string& what, const std::function<bool()>& condition) {
  for (Deadline giveUp = secondsFromNow(30); !condition();
       std::this_thread::sleep_for(std::chrono::milliseconds(5)))
    if (Clock::now() > giveUp) throw std::runtime_error("timed out waiting until " + what);
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "verifold-XXXXXX";
  if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
  path = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path / name, std::ios::binary) << bytes;
  return name;
}

std::string Scratch::writeScript(const std::string& name, const std::string& commands) const {
  std::filesystem::permissions(path / write(name, "#!/usr/bin/env bash\n" + commands),
                               std::filesystem::perms::owner_all);
  return "./" + name;
}

std::string Scratch::read(const std::string& name) const { return contentsOf(path / name); }

Ran Scratch::run(const Words& command, const std::string& input, const Words& environment) const {
  return Process(*this, command, input, environment).wait();
}

Ran Scratch::verifold(Words arguments, const std::string& input, const Words& environment) const {
  arguments.insert(arguments.begin(), VERIFOLD_PROGRAM);
  return run(arguments, input, environment);
}

Process::Process(const Scratch& scratch, const Words& command, const std::string& input,
                 const Words& environment) {
  for (int& stream : streams) stream = memfd_create("stream", MFD_CLOEXEC);
  std::ofstream(pathOf(streams[0]), std::ios::binary) << input;
  Words variables = environment;
  variables.push_back("XDG_CACHE_HOME=" + scratch.path.string());
  if (llvm::none_of(variables, [](const std::string& variable) { return variable.starts_with("PATH="); }))
    variables.push_back(std::string("PATH=") + std::getenv("PATH"));
  std::vector<char*> arguments = argvOf(command), exported = argvOf(variables);
  pid = fork();
  if (pid < 0) throw std::runtime_error("cannot fork");
  if (pid) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int number = 0; number < 3; ++number) dup2(streams[number], number);
  closefrom(3);
  if (chdir(scratch.path.c_str()) == 0) execvpe(arguments[0], arguments.data(), exported.data());
  _exit(127);
}

Process::~Process() {
  if (pid) {
    signal(SIGKILL);
    waitpid(pid, nullptr, 0);
  }
  for (int stream : streams) close(stream);
}

std::string Process::out() const { return contentsOf(pathOf(streams[1])); }
std::string Process::err() const { return contentsOf(pathOf(streams[2])); }

Ran Process::wait() {
  int status = 0;
  waitpid(std::exchange(pid, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

void Process::signal(int number) const {
  if (pid) kill(pid, number);
}

std::vector<pid_t> Process::children() const {
  std::vector<pid_t> found;
  for (const auto& entry : std::filesystem::directory_iterator("/proc"))
    if (pid_t other = 0;
        llvm::to_integer(entry.path().filename().string(), other) && statusField(other, "PPid") == pid)
      found.push_back(other);
  return found;
}

pid_t Process::busyChild() const {
  pid_t busy = 0;
  waitUntil("a worker is busy", [&] {
    for (pid_t child : children())
      if (processorSeconds(child) > 0.5) busy = child;
    return busy != 0;
  });
  return busy;
}

long statusField(pid_t pid, const std::string& name) {
  std::string status = contentsOf(procOf(pid) / "status");
  size_t start = status.find('\n' + name + ':');
  return start == std::string::npos ? -1 : std::stol(status.substr(start + name.size() + 2));
}

} // namespace verifold::tests
