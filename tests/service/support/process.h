#pragma once

#include "proofs/report/json.h"

#include <filesystem>
#include <functional>
#include <sys/types.h>

namespace verifold::tests {

using Words = std::vector<std::string>;

/// Throws if the condition does not come to hold within half a minute.
void waitUntil(const std::string& what, const std::function<bool()>& condition);

struct Ran {
  int status; ///< 128 and the signal's number, if one ended it.
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
  /// The first result of the Report on standard output.
  Json result() const { return json().at("results").at(0); }
};

/// A temporary folder. Programs run inside it, and keep their default store there.
class Scratch {
public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Returns the name.
  std::string write(const std::string& name, const std::string& bytes) const;
  std::string writeScript(const std::string& name, const std::string& commands) const;
  std::string read(const std::string& name) const;

  Ran run(const Words& command, const std::string& input = "", const Words& environment = {}) const;
  Ran verifold(Words arguments, const std::string& input = "", const Words& environment = {}) const;

  std::filesystem::path path;
};

/// Killed when it goes out of scope.
class Process {
public:
  Process(const Scratch& scratch, const Words& command, const std::string& input = "",
          const Words& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  std::string out() const;
  std::string err() const;
  Ran wait();
  void signal(int number) const;

  std::vector<pid_t> children() const;
  /// Waits for a child that has used half a second of processor time, which only a long proof takes.
  pid_t busyChild() const;

  pid_t pid = 0;

private:
  int streams[3];
};

/// A line of /proc/PID/status, such as VmRSS, as a number.
long statusField(pid_t pid, const std::string& name);

} // namespace verifold::tests
