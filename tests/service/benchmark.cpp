// Measures the service's figures in docs/performance.md. Run it with the names of the parts to measure.

#include "server/pool/clock.h"
#include "server/store/sqlite.h"
#include "tests/service/support/load.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <cstdio>
#include <mutex>

namespace verifold::tests {
namespace {

class Timings {
public:
  auto time(const auto& action) {
    auto start = Clock::now();
    auto result = action();
    double taken = secondsSince(start);
    std::scoped_lock lock(mutex);
    seconds.push_back(taken);
    return result;
  }

  void print(const std::string& what) {
    std::sort(seconds.begin(), seconds.end());
    double load = 0;
    getloadavg(&load, 1);
    std::printf("%-46s %7.0f a second, median %7.2f ms, 99th percentile %7.2f ms (load average %.1f)\n",
                what.c_str(), seconds.size() / secondsSince(began), 1e3 * seconds[seconds.size() / 2],
                1e3 * seconds[seconds.size() * 99 / 100], load);
    std::fflush(stdout);
  }

private:
  Clock::time_point began = Clock::now();
  std::mutex mutex;
  std::vector<double> seconds;
};

void require(bool holds, const std::string& evidence) {
  if (!holds) throw std::runtime_error("a wrong answer: " + evidence);
}

void requireVerdict(const Reply& reply, NumberedCheck check) {
  require(reply.status == 200 && reply.json()["verdict"] == check.verdict(), reply.body);
}

void repeat(const std::string& what, unsigned times, const std::function<bool(unsigned)>& action) {
  Timings timings;
  for (unsigned i = 1; i <= times; ++i) require(timings.time([&] { return action(i); }), what);
  timings.print(what);
}

void commands() {
  Scratch scratch;
  repeat("check, one small pair, --no-cache", 300, [&](unsigned i) {
    return !scratch.verifold({"check", "-", "--no-cache"}, rightPair("", i)).status;
  });
  repeat("check, one small pair, stored", 300,
         [&](unsigned i) { return !scratch.verifold({"check", "-"}, rightPair("", i)).status; });
  std::string module;
  for (unsigned i = 1; i <= 10000; ++i) module += rightPair(std::to_string(i), i);
  for (const char* jobs : {"1", "2"})
    repeat(std::string("check, 10,000 pairs, --no-cache --jobs ") + jobs, 3, [&](unsigned) {
      return !scratch.verifold({"check", "-", "--no-cache", "--jobs", jobs}, module).status;
    });
}

void throughput() {
  constexpr unsigned distinct = 100;
  Scratch scratch;
  Server server(scratch);
  auto measure = [&](const char* what,
                     const std::function<std::pair<NumberedCheck, std::string>(unsigned)>& make) {
    Timings timings;
    {
      Load load(server.url, 4, [&](Caller& caller, unsigned number) {
        auto [check, body] = make(number);
        requireVerdict(timings.time([&] { return caller.call("/v1/check", body); }), check);
      });
      std::this_thread::sleep_for(std::chrono::seconds(4));
    }
    timings.print(what);
  };
  auto same = [](unsigned number) { return std::pair(NumberedCheck{number}, NumberedCheck{number}.body()); };
  measure("new small proofs, 4 clients", same);
  measure("repeated requests, 4 clients", [&](unsigned number) { return same(1 + number % distinct); });
  measure("cached proofs under new names, 4 clients", [&](unsigned number) {
    auto [check, body] = same(1 + number % distinct);
    return std::pair(check, replaced(body, "%x", "%x" + std::to_string(number)));
  });
}

/// Copies the store's first report until there are a million, each with a cached verdict and a
/// counterexample.
void fillStore(const std::string& path) {
  Connection(path).runScript(R"sql(
PRAGMA cache_size = -500000; PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;
BEGIN;
CREATE TEMP TABLE copies AS
  WITH RECURSIVE counter(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < 1000000) SELECT n FROM counter;
CREATE TEMP TABLE first AS SELECT created, reports.report, outcome, names, item FROM reports, verdicts, counterexamples;
INSERT INTO reports SELECT n, printf('%016x', n), created, hex(randomblob(16)), hex(randomblob(16)), report FROM copies, first;
INSERT INTO verdicts SELECT hex(randomblob(16)), n, 10, outcome, names FROM copies, first;
INSERT INTO counterexamples SELECT n, n, item FROM copies, first;
INSERT INTO tags SELECT 'label=repo=llvm', n FROM copies;
INSERT INTO tags SELECT 'label=pr=' || (n % 50000), n FROM copies;
INSERT INTO tags SELECT 'function=f' || (n % 1000), n FROM copies;
COMMIT;
PRAGMA journal_mode = WAL)sql");
}

void lookups() {
  Scratch scratch;
  scratch.verifold({"check", "-"}, wrongPair());
  fillStore(scratch.path / "verifold/store.db");
  Server server(scratch);
  Caller caller(server.url);
  auto measure = [&](const std::string& what, const std::function<Reply(unsigned)>& call) {
    repeat("among a million: " + what, 300, [&](unsigned i) { return call(i * 3331).status == 200; });
  };
  measure("by id", [&](unsigned n) { return caller.call("/v1/reports/" + llvm::utohexstr(n, true, 16)); });
  measure("by function", [&](unsigned n) {
    return caller.call("/v1/counterexamples?function=f" + std::to_string(n % 1000));
  });
  measure("by two labels", [&](unsigned n) {
    return caller.call("/v1/counterexamples?label=repo%3Dllvm&label=pr%3D" + std::to_string(n % 50000));
  });
  measure("by IR, under new names", [&](unsigned n) {
    return caller.call("/v1/lookup",
                       dumpJson({{"source", replaced(wrongPair(), "%x", "%x" + std::to_string(n))}}));
  });
}

/// Fewer places than clients, so that some are refused.
void soak() {
  Scratch scratch;
  Server server(scratch, {"--max-requests", "48"});
  std::atomic<size_t> answered = 0, refused = 0;
  Load load(server.url, 64, [&](Caller& caller, unsigned number) {
    NumberedCheck check{number % 2 ? number / 2 + 1 : 1 + number / 2 % 100};
    Reply reply = caller.call("/v1/check", check.body());
    ++(reply.status == 429 ? refused : answered);
    if (reply.status == 429)
      return std::this_thread::sleep_for(std::chrono::seconds(std::stoi(reply.headers["Retry-After"])));
    requireVerdict(reply, check);
  });
  for (int seconds = 20; seconds <= 120; seconds += 20) {
    std::this_thread::sleep_for(std::chrono::seconds(20));
    long workers = 0;
    for (pid_t child : server.process.children()) workers += statusField(child, "RssAnon");
    std::printf("64 clients, %3d s: %zu right, %zu refused; server %ld MiB, workers %ld MiB\n", seconds,
                answered.load(), refused.load(), statusField(server.process.pid, "RssAnon") / 1024,
                workers / 1024);
    std::fflush(stdout);
  }
}

} // namespace
} // namespace verifold::tests

int main(int argc, char** argv) try {
  using namespace verifold::tests;
  const std::map<std::string, void (*)()> parts{
      {"commands", commands}, {"throughput", throughput}, {"lookups", lookups}, {"soak", soak}};
  Words names(argv + 1, argv + argc);
  if (names.empty() || !llvm::all_of(names, [&](const std::string& name) { return parts.contains(name); }))
    throw std::runtime_error("usage: service_benchmark [commands] [throughput] [lookups] [soak]");
  for (const std::string& name : names) parts.at(name)();
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
