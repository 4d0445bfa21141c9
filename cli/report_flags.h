#pragma once

#include "cli/command.h"

namespace verifold {

/// The flags that say how a Report is printed, and which exit status it gives.
class ReportFlags {
public:
  std::vector<Option> flags();
  /// Throws an Error for a bad flag. Call it before any long work.
  void validate() const;

  bool isText() const { return !json && format == "text"; }
  bool isJson() const { return json || format == "json"; }
  std::string render(const Report& report) const;
  int statusOf(const Report& report) const;

private:
  bool json = false;
  std::string format = "text";
  std::string failOn = "refuted,unsupported,unknown,bounded";
};

} // namespace verifold
