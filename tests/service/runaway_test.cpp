// A pipeline that keeps reporting progress still ends, and one that is only long is left to finish.

#include "server/passes/runaway_watch.h"
#include "server/pool/worker_process.h"
#include "tests/service/support/fixture.h"

#include <thread>

namespace verifold::tests {
namespace {

struct RunawayPipeline : InScratch {
  /// How many of that many visits, one a second, are allowed on a module of 80,000 bytes with @f and @g.
  static size_t allowedOf(size_t visits, const std::function<Words(size_t)>& passAndFunction) {
    RunawayWatch watch({"f", "g"}, 80000, /*patience=*/5);
    for (size_t count = 0; count < visits; ++count)
      if (Words visit = passAndFunction(count);
          !watch.allows(visit[0], visit[1], Deadline(std::chrono::seconds(count))))
        return count;
    return visits;
  }

  static constexpr size_t allowance = 1000 + 80000 / 8, patience = 6, endless = 100000;
};

TEST_F(RunawayPipeline, EveryKindOfCircleEnds) {
  EXPECT_EQ(allowedOf(endless, [](size_t) { return Words{"licm", "f"}; }), allowance + patience);
  EXPECT_EQ(allowedOf(endless, [](size_t n) { return Words{n % 2 ? "licm" : "indvars", "f"}; }),
            2 * allowance + patience);
  EXPECT_EQ(allowedOf(endless, [](size_t n) { return Words{"inline", "f." + std::to_string(n)}; }),
            allowance + patience);
  EXPECT_EQ(allowedOf(endless, [](size_t n) { return Words{std::to_string(n), "f"}; }), 1000 + patience);
}

TEST_F(RunawayPipeline, ALongOneGoesOnWhileAnyPassGetsFurther) {
  auto mostlyOnePass = [](size_t n) { return n % 5 ? Words{"licm", "f"} : Words{"licm", "g"}; };
  EXPECT_EQ(allowedOf(4 * allowance, mostlyOnePass), 4 * allowance);
}

TEST_F(RunawayPipeline, OptEndsAndSaysWhy) {
  std::string circling = writeScript("opt", R"(ir=$(cat)
while :; do
  for factor in 3 2; do printf '*** IR Dump After InstCombinePass on f ***\n%s\n' "${ir/, 2/, $factor}" >&2; done
  ((++rounds < 1000)) || sleep 0.1
done
)");
  Ran ran = verifold({"opt", write("a.ll", define("f", "mul i32 %x, 2")), "--passes", "instcombine", "--opt",
                      circling, "--timeout", "1", "--json", "-o", "out.ll"});
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(column(ran.result()["steps"], "name"), ElementsAre("(pipeline)"));
  EXPECT_THAT(ran.result().value("reason", ""), HasSubstr("going round in circles"));
  EXPECT_THAT(ran.err, HasSubstr("out.ll: warning: not written"));
}

TEST_F(RunawayPipeline, NotesThatNeverPauseDoNotOutlastTheTotalTimeout) {
  std::string head = encode({{"note", true}}), notes;
  const size_t sizes[] = {head.size(), 0};
  for (int count = 0; count < 5000; ++count)
    notes.append(reinterpret_cast<const char*>(sizes), sizeof sizes).append(head);
  WorkerProcess worker({.command = {"/bin/sh", "-c", "exec cat \"$0\" >&3", path / write("notes", notes)}});
  Task task{.workload = std::make_shared<Workload>(),
            .seconds = 60,
            .giveUp = secondsFromNow(0.5),
            .onNote = [](Json&) { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }};
  worker.start(task);
  EXPECT_THAT([&] { worker.await(never); }, testing::ThrowsMessage<TaskLost>(HasSubstr("total timeout")));
}

} // namespace
} // namespace verifold::tests
