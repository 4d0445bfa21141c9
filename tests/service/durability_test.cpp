// Nothing that the server has acknowledged is lost, whatever dies.

#include "server/store/sqlite.h"
#include "tests/service/support/fixture.h"
#include "tests/service/support/load.h"

#include <csignal>
#include <future>
#include <mutex>
#include <sys/resource.h>

namespace verifold::tests {
namespace {

struct Durability : InScratch {
  /// Makes reports and jobs, and calls `disrupt` in the middle. With `goesOn`, more must succeed after it.
  void underLoad(const Server& server, bool goesOn, const std::function<void()>& disrupt) {
    Load load(server.url, 6, [&](Caller& caller, unsigned number) {
      NumberedCheck check{number};
      Reply reply = caller.call("/v1/check", check.body(),
                                number % 3 ? Headers{} : Headers{{"Prefer", "respond-async"}});
      std::scoped_lock lock(mutex);
      if (reply.status == 200) promises.emplace_back("/v1/reports/" + reply.json().value("id", ""), check);
      if (reply.status == 202) promises.emplace_back(reply.headers["Location"], check);
      refusals += reply.status != 200 && reply.status != 202;
    });
    awaitMorePromises();
    disrupt();
    if (goesOn) awaitMorePromises();
  }

  void awaitMorePromises() {
    auto count = [&] {
      std::scoped_lock lock(mutex);
      return promises.size();
    };
    waitUntil("more requests are answered", [&, wanted = count() + 40] { return count() >= wanted; });
  }

  void expectPromisesKept(const Server& server) const {
    for (const auto& [location, check] : promises) {
      Json report = location.starts_with("/v1/jobs") ? server.awaitJob(location)["report"]
                                                     : server.get(location).json();
      EXPECT_EQ(report["verdict"], check.verdict()) << location << report;
    }
    Connection store(path / "verifold/store.db");
    Rows integrity = store.query("PRAGMA integrity_check");
    EXPECT_TRUE(integrity.next() && integrity.bytes(0) == "ok");
  }

  static Json endless(double timeout) {
    return {{"source", endlessPair()}, {"options", {{"timeout", timeout}}}};
  }

  std::mutex mutex;
  std::vector<std::pair<std::string, NumberedCheck>> promises;
  unsigned refusals = 0;
};

TEST_F(Durability, WhenTheServerIsKilled) {
  Server first(*this);
  std::string running = first.submit("/v1/check", endless(1));
  underLoad(first, false, [&] { first.process.signal(SIGKILL); });
  Server second(*this);
  expectPromisesKept(second);
  EXPECT_EQ(second.awaitJob(running)["report"]["verdict"], "unknown");
}

TEST_F(Durability, WhenItsWorkerProcessesAreKilled) {
  Server server(*this);
  underLoad(server, true, [&] {
    for (pid_t worker : server.process.children()) kill(worker, SIGKILL);
  });
  EXPECT_EQ(refusals, 0);
  expectPromisesKept(server);
}

TEST_F(Durability, SigtermDrains) {
  Server first(*this);
  auto answer = std::async([&] { return first.post("/v1/check", endless(5)); });
  first.process.busyChild();
  std::string job =
      first.submit("/v1/check", {{"source", endlessPair("1") + endlessPair("2") + endlessPair("3")},
                                 {"options", {{"timeout", 0.3}}}});
  first.process.signal(SIGTERM);
  EXPECT_EQ(answer.get().status, 200);
  EXPECT_EQ(first.process.wait().status, 0);
  EXPECT_EQ(Server(*this).awaitJob(job)["state"], "done");
}

// A limit on file size stands in for the disk: SQLite's writes fail at the same places.
TEST_F(Durability, AFullDiskGivesAClearErrorAndLeavesTheStoreWhole) {
  Server server(*this);
  rlimit limit{.rlim_cur = 1 << 20, .rlim_max = RLIM_INFINITY};
  ASSERT_EQ(prlimit(server.process.pid, RLIMIT_FSIZE, &limit, nullptr), 0);
  Reply reply;
  NumberedCheck check{1};
  for (; check.number < 1000 && (reply = server.send("/v1/check", check.body())).status == 200;
       ++check.number)
    promises.emplace_back("/v1/reports/" + reply.json().value("id", ""), check);
  EXPECT_EQ(reply.status, 507);
  EXPECT_THAT(reply.body, HasSubstr("is full"));
  EXPECT_THAT(promises, Not(IsEmpty()));
  expectPromisesKept(server);

  limit.rlim_cur = RLIM_INFINITY;
  ASSERT_EQ(prlimit(server.process.pid, RLIMIT_FSIZE, &limit, nullptr), 0);
  EXPECT_EQ(server.send("/v1/check", check.body()).status, 200);
}

struct Queue : Durability {
  Words workerCommand() const { return {VERIFOLD_PROGRAM, "worker", "--queue", broker.url(), "--jobs", "1"}; }

  BrokerServer broker{*this};
  Server server{*this, {"--queue", broker.url()}};
};

TEST_F(Queue, ProofsWaitForAWorkerAndGoThroughIt) {
  std::string job = server.submit("/v1/check", {{"source", rightPair() + wrongPair("2")}});
  Json unproved =
      server.post("/v1/check", {{"source", rightPair()}, {"options", {{"total_timeout", 0.1}}}}).json();
  EXPECT_EQ(unproved["verdict"], "unknown");
  EXPECT_EQ(server.get(job).json()["state"], "running");

  Process worker(*this, workerCommand());
  EXPECT_THAT(verdictsOf(server.awaitJob(job)["report"]), ElementsAre("proved", "refuted"));
  EXPECT_THAT(server.post("/v1/fold", {{"ir", foldable()}}).json().value("ir", ""), HasSubstr("i32 65"));
  EXPECT_EQ(server.post("/v1/opt", {{"ir", foldable()}, {"passes", "instcombine"}}).json()["verdict"],
            "proved");
  worker.signal(SIGTERM);
  EXPECT_EQ(worker.wait().status, 0);
}

TEST_F(Queue, TheTotalTimeoutHoldsWhileTheQueueIsFull) {
  std::string pairs;
  for (unsigned i = 1; i <= 64; ++i) pairs += rightPair(std::to_string(i), i);
  for (int job = 0; job < 4; ++job) server.submit("/v1/check", {{"source", pairs}});
  // This stands for workers that are all busy for good.
  RawConnection worker(broker.port);
  std::string prefix = "verifold:" + server.get("/healthz").json()["versions"].value("build", "");
  worker.send("AUTH secret\r\nSELECT 1\r\nSET " + prefix + ":alive 1\r\n");
  waitUntil("the broker has the server's 256 tasks", [&] {
    worker.send("XLEN " + prefix + ":tasks\r\nPING\r\n");
    return worker.receive("PONG\r\n").find(":256\r\n") != std::string::npos;
  });
  Reply reply = server.post("/v1/check", {{"source", wrongPair()}, {"options", {{"total_timeout", 0.1}}}});
  EXPECT_THAT(reply.json()["results"][0].value("reason", ""), HasSubstr("total timeout"));
}

TEST_F(Queue, ADeadWorkersTaskIsReclaimed) {
  Process doomed(*this, workerCommand());
  std::string job = server.submit("/v1/check", endless(2.5));
  doomed.busyChild();
  Process survivor(*this, workerCommand());
  underLoad(server, true, [&] { doomed.signal(SIGKILL); });
  EXPECT_EQ(refusals, 0);
  expectPromisesKept(server);
  EXPECT_EQ(server.awaitJob(job)["report"]["results"][0]["reason"], "timeout");
}

TEST_F(Queue, ATaskThatKeepsKillingWorkersIsGivenUp) {
  std::string job = server.submit("/v1/check", endless(600));
  for (int death = 0; death < 3; ++death) Process(*this, workerCommand()).busyChild();
  Process survivor(*this, workerCommand());
  EXPECT_THAT(server.awaitJob(job)["report"]["results"][0].value("reason", ""),
              HasSubstr("3 workers in a row died"));
}

TEST_F(Queue, LongProofsDoNotHoldUpQuickOnes) {
  Process worker(*this, workerCommand());
  server.submit("/v1/check", {{"source", endlessPair("1") + endlessPair("2") + endlessPair("3")},
                              {"options", {{"timeout", 600}}}});
  worker.busyChild();
  EXPECT_EQ(server.post("/v1/check", {{"source", rightPair()}}).json()["verdict"], "proved");
}

TEST_F(Queue, SlowTasksThatAreHandedBackGetTheirWholeTime) {
  Process worker(*this, workerCommand());
  Json report = server
                    .post("/v1/check", {{"source", endlessPair("1") + endlessPair("2") + endlessPair("3")},
                                        {"options", {{"timeout", 0.6}}}})
                    .json();
  EXPECT_THAT(column(report["results"], "reason"), ElementsAre("timeout", "timeout", "timeout"));
  for (const Json& result : report["results"]) EXPECT_GT(result["seconds"], 0.5);
}

TEST_F(Queue, WhenTheBrokerIsKilled) {
  Process worker(*this, workerCommand());
  underLoad(server, true, [&] { broker.restart(); });
  EXPECT_EQ(refusals, 0);
  expectPromisesKept(server);
}

TEST_F(Queue, ABadAddressIsRefusedAtOnceWithoutItsPassword) {
  Ran ran = verifold({"worker", "--queue", replaced(broker.url(), "secret", "hunter2")});
  EXPECT_EQ(ran.status, 4);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("WRONGPASS"), Not(HasSubstr("hunter2"))));
  EXPECT_EQ(verifold({"serve", "--port", "0", "--queue", "127.0.0.1"}).status, 2);
  // This port would wrap round to the server's.
  EXPECT_EQ(
      verifold({"worker", "--queue", "redis://127.0.0.1:" + std::to_string(65536 + server.port)}).status, 2);
}

} // namespace
} // namespace verifold::tests
