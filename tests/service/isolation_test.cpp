// A worker that crashes, hangs or runs out of memory costs one function.

#include "server/pool/worker_process.h"
#include "tests/service/support/fixture.h"

#include <csignal>

namespace verifold::tests {
namespace {

struct Isolation : InScratch {
  Words slowThenQuick(const char* timeout) const {
    return {VERIFOLD_PROGRAM, "check", write("a.ll", endlessPair() + rightPair("2")), "--json", "--jobs", "1",
            "--timeout",      timeout};
  }

  static void expectOneLost(const Ran& ran, const std::string& reason) {
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(verdictsOf(ran.json()), ElementsAre("unknown", "proved"));
    EXPECT_THAT(ran.result().value("reason", ""), HasSubstr(reason));
  }
};

TEST_F(Isolation, ACrash) {
  Process checking(*this, slowThenQuick("60"));
  kill(checking.busyChild(), SIGSEGV);
  expectOneLost(checking.wait(), "crashed");
}

TEST_F(Isolation, AHang) {
  Process checking(*this, slowThenQuick("4"));
  kill(checking.busyChild(), SIGSTOP);
  expectOneLost(checking.wait(), "timeout");
}

TEST_F(Isolation, AHangInTheMiddleOfAMessage) {
  WorkerProcess worker({.command = {"/bin/sh", "-c", "echo stray >&3; exec sleep 600"}});
  Task task{.workload = std::make_shared<Workload>(), .seconds = 1};
  ASSERT_TRUE(worker.start(task));
  EXPECT_THROW(worker.await(never), TaskLost);
}

TEST_F(Isolation, AnInterruptDoesNotPassForATimeout) {
  Words command = slowThenQuick("3");
  command.insert(command.end(), {"--engine", "z3"});
  Process checking(*this, command);
  kill(checking.busyChild(), SIGINT);
  EXPECT_GT(checking.wait().result()["seconds"], 2.9);
}

TEST_F(Isolation, TheTotalTimeoutLeavesTheRestUnknown) {
  Ran ran = check(rightPair() + endlessPair("2") + rightPair("3", 3),
                  {"--jobs", "1", "--timeout", "600", "--total-timeout", "1"});
  EXPECT_THAT(verdictsOf(ran.json()), ElementsAre("proved", "unknown", "unknown"));
  EXPECT_THAT(column(ran.json()["results"], "reason")[2], HasSubstr("total timeout"));
}

TEST_F(Isolation, TheMemoryLimitHoldsInTheParser) {
  Ran ran = check("@g = constant <50000000 x i64> splat (i64 1)\n" + rightPair(), {"--memory-limit", "64"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("memory limit of 64 MiB"));
}

TEST_F(Isolation, TheMemoryLimitInZ3DoesNotPassForATimeout) {
  std::string wide =
      replaced(define("src", "udiv i32 -1, %x") + define("tgt", "urem i32 -2, %x"), "i32", "i2048");
  expectOneLost(check(wide + rightPair("2"), {"--engine", "z3", "--memory-limit", "128", "--timeout", "60"}),
                "memory");
}

TEST_F(Isolation, WorkersDieWithTheirParent) {
  Process checking(*this, slowThenQuick("600"));
  pid_t worker = checking.busyChild();
  checking.signal(SIGKILL);
  EXPECT_NO_THROW(waitUntil("the worker has gone", [&] { return statusField(worker, "VmRSS") < 0; }));
}

TEST_F(Isolation, APassThatCrashesIsLeftOut) {
  Ran ran = verifold({"opt", write("a.ll", define("f", "mul i32 %x, 2")), "--json", "--passes",
                      "trigger-crash-function,instcombine"});
  EXPECT_THAT(column(ran.result()["steps"], "name"), ElementsAre("trigger-crash-function", "instcombine"));
  EXPECT_THAT(column(ran.result()["steps"], "verdict"), ElementsAre("unknown", "proved"));
  EXPECT_EQ(ran.status, 3);
}

} // namespace
} // namespace verifold::tests
