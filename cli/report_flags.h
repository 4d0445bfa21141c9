#pragma once

#include "cli/command.h"
#include "proofs/report/palette.h"

#include <llvm/ADT/StringRef.h>

namespace verifold {

/// Whole lines, as comments that can follow a module.
std::string asComments(llvm::StringRef lines);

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

/// How to colour text on standard output.
Palette terminalPalette();

/// The flag that writes programs which show the counterexamples.
class ReproFlag {
public:
  Option flag() {
    return {"emit-repro", &path, "FILE", "Write a program that shows a wrong value under lli"};
  }
  bool isSet() const { return !path.empty(); }
  /// Says on standard error where each went, or why there is none.
  void write(const Report& report) const;

private:
  std::string path;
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
