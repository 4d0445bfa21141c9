// Replays the fuzzer's seeds and finds. An input must be refused exactly if its name starts with "bad".

#include "tests/sanitizers/targets.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace verifold::tests {
namespace {

TEST(FuzzCorpus, EachInputIsAcceptedOrCleanlyRefused) {
  const std::filesystem::path corpus = VERIFOLD_SOURCE_DIR "/tests/sanitizers/corpus";
  for (const FuzzTarget& target : fuzzTargets())
    for (const auto& entry : std::filesystem::directory_iterator(corpus / target.name)) {
      SCOPED_TRACE(entry.path());
      std::ifstream file(entry.path(), std::ios::binary);
      const std::string bytes{std::istreambuf_iterator<char>(file), {}};
      EXPECT_NO_THROW(EXPECT_NE(target.accepts(bytes), entry.path().filename().string().starts_with("bad")));
    }
}

} // namespace
} // namespace verifold::tests
