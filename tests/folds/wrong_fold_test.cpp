// A deliberately wrong fold, run through the real job, prover and store.

#include "folds/engine/site.h"
#include "proofs/refinement/prover.h"
#include "server/jobs/fold.h"
#include "server/store/stored_runs.h"

#include <gmock/gmock.h>
#include <llvm/Support/FileSystem.h>

namespace verifold::folds {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Wrong when `b` is poison and `a` is false.
constexpr Fold logicalToBitwise{.name = "wrong.logical-to-bitwise",
                                .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                                  Value *a, *b;
                                  if (!match(&root, m_Select(m_Value(a), m_Value(b), m_Zero()))) return {};
                                  return site.build.CreateAnd(a, b);
                                }};

/// Does the workers' part in this process, with the wrong fold ahead of the built-in ones.
class WithWrongFold final : public Executor {
public:
  WithWrongFold() { append_range(catalogue, allFolds()); }

  Json run(const Task& task) override {
    if (!session) {
      Request request = decodeRequest(task.workload->bytes);
      request.options.fold.catalogue = catalogue;
      session = openFold(std::move(request), prover);
    }
    return session->perform(task.body, {.deadline = secondsFromNow(task.seconds)});
  }

  unsigned prepare(size_t) override { return 1; }

private:
  std::vector<Fold> catalogue{logicalToBitwise};
  Prover prover;
  std::unique_ptr<Session> session;
};

TEST(WrongFold, IsRolledBackAndItsCounterexampleIsFoundUnderItsName) {
  SmallString<128> folder;
  ASSERT_FALSE(sys::fs::createUniqueDirectory("verifold-wrong-fold", folder));
  Store store((folder + "/store.sqlite").str());
  WithWrongFold workers;
  const Request request{.kind = "fold", .files = {{"f.ll", R"(
define i1 @f(i1 %a, i1 %b) {
  %both = select i1 %a, i1 %b, i1 false
  %r = bitcast i1 %both to i1
  ret i1 %r
})"}}};
  const Report report = runStored(request, {.workers = workers}, &store);
  const Json found = store.counterexamples({.step = "wrong.logical-to-bitwise"})["items"];
  const Json ofTheRightFold = store.counterexamples({.step = "cast.noop-bitcast"})["items"];
  EXPECT_FALSE(sys::fs::remove_directories(folder));

  EXPECT_THAT(report.ir, HasSubstr("%both = select i1 %a, i1 %b, i1 false\n  ret i1 %both"));
  const Result& result = report.results.at(0);
  EXPECT_EQ(report.verdict, Verdict::Refuted);
  EXPECT_EQ(result.blame, "wrong.logical-to-bitwise");
  EXPECT_THAT(result.folds, ElementsAre("cast.noop-bitcast"));
  ASSERT_TRUE(result.outcome.counterexample);
  EXPECT_EQ(result.outcome.counterexample->needs, Needs::Poison);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_THAT(dumpJson(found[0]), HasSubstr(report.id));
  EXPECT_TRUE(ofTheRightFold.empty());
}

} // namespace
} // namespace verifold::folds
