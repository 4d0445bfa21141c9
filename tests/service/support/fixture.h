#pragma once

#include "tests/service/support/samples.h"
#include "tests/service/support/server.h"

#include <gmock/gmock.h>

namespace verifold::tests {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// Each test has a folder, and so a store, of its own.
struct InScratch : testing::Test, Scratch {
  /// `verifold check --json` on the text.
  Ran check(const std::string& ir, Words flags = {}) const {
    flags.insert(flags.begin(), {"check", write("pair.ll", ir), "--json"});
    return verifold(flags);
  }
};

/// One field of each object in a list.
inline Words column(const Json& objects, const std::string& key) {
  Words values;
  for (const Json& object : objects) values.push_back(object.value(key, ""));
  return values;
}

inline Words verdictsOf(const Json& report) { return column(report.at("results"), "verdict"); }

} // namespace verifold::tests
