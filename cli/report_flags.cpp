#include "cli/report_flags.h"

#include "cli/files.h"
#include "proofs/report/error.h"
#include "proofs/report/formats.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>

#include <filesystem>
#include <iostream>

namespace verifold {

std::string asComments(llvm::StringRef lines) {
  std::string text;
  for (llvm::StringRef line : llvm::split(lines.drop_back(), '\n'))
    text += (line.empty() ? ";" : "; " + line.str()) + '\n';
  return text;
}

std::vector<Option> FormatFlags::flags() {
  return {jsonFlag(json), {"format", &format, "NAME", "How to print the report", 0, formatNames()}};
}

void FailOnFlag::validate() const {
  if (failOn == "none") return;
  for (std::string_view name : llvm::split(failOn, ','))
    if (name == nameOf(Verdict::Proved) || !llvm::is_contained(verdictNames, name))
      throw Error("bad_option", "--fail-on takes none, or some of refuted, unsupported, unknown and bounded, "
                                "with commas between; not '" +
                                    std::string(name) + "'");
}

std::string FormatFlags::render(const Report& report) const {
  return isText() ? renderText(report, terminalPalette()) : verifold::render(report, json ? "json" : format);
}

Palette terminalPalette() {
  const auto variable = [](const char* name) { return llvm::sys::Process::GetEnv(name).value_or(""); };
  return {llvm::sys::Process::StandardOutIsDisplayed() && variable("NO_COLOR").empty() &&
          variable("TERM") != "dumb"};
}

void ReproFlag::write(const Report& report) const {
  unsigned written = 0;
  for (const Result& result : report.results) {
    const std::optional<Counterexample>& example = result.outcome.counterexample;
    if (!isSet() || !example) continue;
    std::filesystem::path file = path;
    if (!example->repro.empty()) {
      if (++written > 1) file.replace_extension(std::to_string(written) + file.extension().string());
      writeOutput(file, example->repro);
    }
    std::cerr << printable("@" + result.function + ": " +
                           (example->repro.empty()
                                ? "no program can show this fault: " +
                                      (example->noRepro.empty() ? "timeout" : example->noRepro)
                                : "to see the fault, run: lli " + file.string()))
              << '\n';
  }
}

int FailOnFlag::statusOf(const Report& report) const {
  Tally tally = tallyResults(report);
  for (auto [index, name] : llvm::enumerate(verdictNames))
    if (tally[Verdict(index)] && llvm::is_contained(llvm::split(failOn, ','), llvm::StringRef(name)))
      return Verdict(index) == Verdict::Refuted ? status::refuted : status::undecided;
  return status::success;
}

} // namespace verifold
