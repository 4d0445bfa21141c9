// Runs the files in cases/, whose README.md gives the format.

#include "tests/prover/pairs.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace verifold::testing {
namespace {

namespace fs = std::filesystem;

fs::path casesFolder() { return fs::path(VERIFOLD_SOURCE_DIR) / "tests/prover/cases"; }

struct Case {
  std::string name; ///< Its path in cases/.
  std::string text;

  /// The value of a line "; key: value", or nothing.
  std::string field(const std::string& key) const {
    return llvm::StringRef(text).split("; " + key + ": ").second.split('\n').first.str();
  }
  friend std::ostream& operator<<(std::ostream& out, const Case& shown) { return out << shown.name; }
};

std::vector<Case> allCases() {
  std::vector<Case> cases;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(casesFolder())) {
    if (entry.path().extension() != ".ll") continue;
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    cases.push_back(
        {entry.path().lexically_relative(casesFolder()).replace_extension().string(), text.str()});
  }
  std::ranges::sort(cases, {}, &Case::name);
  return cases;
}

/// Plain Z3 is too slow for full-width algebra, and it does not look for loop invariants.
std::vector<Case> quickCases() {
  std::vector<Case> cases = allCases();
  std::erase_if(cases, [](const Case& one) {
    return one.name.starts_with("hard/") || one.name.starts_with("folds/") || one.field("z3") == "skip";
  });
  return cases;
}

void check(const Case& one, Engine engine, bool padded = false) {
  Prover prover;
  const TextPair pair(one.text);
  for (const char* name : {"src", "tgt"})
    if (padded) pad(pair.function(name));
  const Outcome outcome = pair.prove(prover, engine);
  const std::string expected = one.field("expect"), verdict = nameOf(outcome.verdict);
  ASSERT_NE(outcome.reason, "timeout");
  if (expected == "not proved" || expected == "not refuted")
    EXPECT_NE("not " + verdict, expected) << outcome.reason;
  else
    EXPECT_EQ(verdict, expected) << outcome.reason;
  ASSERT_EQ(outcome.counterexample.has_value(), outcome.verdict == Verdict::Refuted);
  if (const std::string needs = one.field("needs"); outcome.counterexample && !needs.empty())
    EXPECT_EQ(nameOf(outcome.counterexample->needs), needs);
}

std::string testName(const ::testing::TestParamInfo<Case>& info) {
  std::string name = info.param.name;
  std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
  return name;
}

class Ladder : public ::testing::TestWithParam<Case> {};
TEST_P(Ladder, Decides) { check(GetParam(), Engine::Auto); }
TEST_P(Ladder, DecidesInALargeFunction) { check(GetParam(), Engine::Auto, true); }
INSTANTIATE_TEST_SUITE_P(Cases, Ladder, ::testing::ValuesIn(allCases()), testName);

class PlainZ3 : public ::testing::TestWithParam<Case> {};
TEST_P(PlainZ3, Decides) { check(GetParam(), Engine::Z3); }
INSTANTIATE_TEST_SUITE_P(Cases, PlainZ3, ::testing::ValuesIn(quickCases()), testName);

} // namespace
} // namespace verifold::testing
