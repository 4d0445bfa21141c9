#pragma once

#include <string>

namespace verifold::testing {

/// Two bodies for one signature, which has `@f` for the name.
struct Rewrite {
  std::string signature;
  std::string source;
  std::string target;
  std::string declarations;
};

/// The verdict, followed by any licences that it assumes: "proved assuming reassoc".
std::string check(const Rewrite& rewrite);

} // namespace verifold::testing
