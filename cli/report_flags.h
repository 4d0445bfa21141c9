#pragma once

#include "cli/command.h"

namespace verifold {

/// The flags that say how a Report is printed.
class FormatFlags {
public:
  std::vector<Option> flags();

  bool isText() const { return !json && format == "text"; }
  bool isJson() const { return json || format == "json"; }
  std::string render(const Report& report) const;

private:
  bool json = false;
  std::string format = "text";
};

/// The flag that says which exit status a Report gives.
class FailOnFlag {
public:
  Option flag() {
    return {"fail-on", &failOn, "VERDICTS", "The verdicts that give a failing status, or none"};
  }
  /// Throws an Error for a bad value. Call it before any long work.
  void validate() const;
  int statusOf(const Report& report) const;

private:
  std::string failOn = "refuted,unsupported,unknown,bounded";
};

} // namespace verifold
