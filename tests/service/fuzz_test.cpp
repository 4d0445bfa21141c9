#include "tests/service/support/fixture.h"

#include <fstream>
#include <sys/stat.h>

namespace verifold::tests {
namespace {

const std::filesystem::path sources = VERIFOLD_SOURCE_DIR;
constexpr const char* loadExtract = R"(
define i8 @f(ptr %p, i8 %x) {
  %v = load <8 x i8>, ptr %p
  %a = extractelement <8 x i8> %v, i64 5
  %r = xor i8 %a, %x
  ret i8 %r
})";

struct Fuzz : InScratch {
  Ran fuzz(const std::string& file, const std::string& passes, Words flags) const {
    flags.insert(flags.begin(), {"fuzz", file, "--passes", passes, "--json"});
    return verifold(flags);
  }

  /// About one mutant in 200 shows the fault. This seed meets one early, which keeps the test short.
  Ran huntVectorCombine(Words flags) const {
    flags.insert(flags.end(), {"--seed", "29", "--count", "12", "--timeout", "5", "--no-undef-inputs"});
    return fuzz("seed.ll", "vector-combine", flags);
  }
};

TEST_F(Fuzz, FindsReducesAndStoresTheSignExtendedIndex) {
  ASSERT_EQ(verifold({"opt", write("seed.ll", loadExtract), "--passes", "vector-combine"}).status, 0)
      << "the seed is right";
  const Ran ran = huntVectorCombine({"--label", "run=1", "-o", "finds"});
  EXPECT_EQ(ran.status, 1);
  const Json finds = ran.json()["finds"];
  ASSERT_EQ(finds.size(), 1);
  const Json& find = finds[0];
  EXPECT_THAT(find["ir"].get<std::string>(), AllOf(HasSubstr("%v, i3 -3"), Not(HasSubstr("xor"))));
  EXPECT_EQ(find["report"]["results"][0]["blame"], "vector-combine");
  EXPECT_EQ(read("finds/" + find["key"].get<std::string>() + ".ll"), find["ir"].get<std::string>());
  EXPECT_EQ(verifold({"show", find["report"]["id"], "--input", "1"}).out, find["ir"].get<std::string>());

  const auto stored = [&] {
    return verifold({"lookup", "--label", "run=1", "--fold", "vector-combine", "--json"})
        .json()["items"]
        .size();
  };
  EXPECT_EQ(stored(), finds.size());
  const Json again = huntVectorCombine({"--label", "run=1", "--jobs", "3"}).json()["finds"];
  EXPECT_EQ(column(again, "key"), column(finds, "key"));
  EXPECT_EQ(again.at(0)["known"], true);
  EXPECT_EQ(stored(), finds.size());
}

TEST_F(Fuzz, MutantsDependOnlyOnTheSeed) {
  const auto mutants = [&](const std::string& folder, const char* seed, const char* jobs) {
    const Json run = fuzz(write("seed.ll", foldable()), "instcombine",
                          {"--count", "100", "--timeout", "1", "--seed", seed, "--jobs", jobs,
                           "--emit-mutants", folder, "--no-cache"})
                         .json();
    std::map<std::string, std::string> texts;
    for (const auto& file : std::filesystem::directory_iterator(path / folder))
      texts[file.path().filename()] = read(file.path());
    EXPECT_EQ(run["mutants"], 100);
    EXPECT_EQ(run["checks"], texts.size());
    EXPECT_GT(run["verdicts"]["proved"], 50);
    return texts;
  };
  const auto first = mutants("a", "1", "1");
  EXPECT_EQ(mutants("b", "1", "2"), first);
  EXPECT_NE(mutants("c", "2", "1"), first);
}

TEST_F(Fuzz, GoesOnAfterAPassCrashesAndReportsTheMutant) {
  const Ran ran = fuzz(write("seed.ll", foldable()), "trigger-crash-function", {"--count", "3"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.json()["pass_failures"], 3);
  ASSERT_EQ(ran.json()["finds"].size(), 1);
  const Json find = ran.json()["finds"][0];
  EXPECT_THAT(find["failure"].get<std::string>(), HasSubstr("crashed"));
  EXPECT_THAT(find["ir"].get<std::string>(), HasSubstr("@f("));
  EXPECT_EQ(find["hits"], 3);
}

// dot-cfg writes each function to a file, and waits for ever if that is a pipe which nobody reads.
TEST_F(Fuzz, GoesOnAfterAPassHangsAndReportsTheMutant) {
  ASSERT_EQ(mkfifo((path / ".f.dot").c_str(), 0600), 0);
  create_directory(path / "finds");
  Process fuzzing(*this, {VERIFOLD_PROGRAM, "fuzz", write("seed.ll", foldable()), "--passes", "dot-cfg",
                          "--json", "--count", "3", "--jobs", "1", "-o", "finds"});
  waitUntil("the hang is found", [&] { return !is_empty(path / "finds"); });
  remove(path / ".f.dot");
  const Ran ran = fuzzing.wait();
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.json()["pass_failures"], 1);
  EXPECT_EQ(ran.json()["unchanged"], 2);
  const Json find = ran.json()["finds"].at(0);
  EXPECT_EQ(find["failure"], "timeout");
  EXPECT_THAT(find["ir"].get<std::string>(), HasSubstr("@f("));
}

TEST_F(Fuzz, StopsAtTheTimeLimit) {
  const Ran ran = verifold(
      {"fuzz", write("seed.ll", foldable()), "--passes", "no-op-function", "--total-timeout", "0.3"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("unchanged; 0 distinct finds"));
}

TEST_F(Fuzz, NamesWhatIsWrongWithItsInput) {
  const auto code = [](const Ran& ran) { return ran.status == 2 ? ran.json()["error"]["code"] : Json(); };
  write("seed.ll", foldable());
  EXPECT_EQ(code(fuzz("seed.ll", "no-such-pass", {})), "bad_pipeline");
  EXPECT_EQ(code(fuzz("seed.ll", "instcombine", {"--function", "g"})), "nothing_to_compare");
  EXPECT_EQ(code(fuzz("seed.ll", "instcombine", {write("bad.ll", "define")})), "invalid_ir");
}

// Each reproducer starts with "; passes: PIPELINE".
TEST_F(Fuzz, TheListedMiscompilationsStillHappen) {
  const std::string manual = read(sources / "docs/fuzzing.md");
  size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator(sources / "docs/miscompilations")) {
    std::string comment, label, passes;
    std::ifstream(file.path()) >> comment >> label >> passes;
    const Json report =
        verifold({"opt", file.path(), "--passes", passes, "--no-undef-inputs", "--json"}).json();
    EXPECT_THAT(verdictsOf(report), testing::Each("refuted")) << file.path();
    EXPECT_THAT(manual, HasSubstr(file.path().filename()));
    ++count;
  }
  EXPECT_GT(count, 0);
}

} // namespace
} // namespace verifold::tests
