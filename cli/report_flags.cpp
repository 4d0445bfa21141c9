#include "cli/report_flags.h"

#include "proofs/report/error.h"
#include "proofs/report/formats.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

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
  return verifold::render(report, json ? "json" : format);
}

int FailOnFlag::statusOf(const Report& report) const {
  Tally tally = tallyResults(report);
  for (auto [index, name] : llvm::enumerate(verdictNames))
    if (tally[Verdict(index)] && llvm::is_contained(llvm::split(failOn, ','), llvm::StringRef(name)))
      return Verdict(index) == Verdict::Refuted ? status::refuted : status::undecided;
  return status::success;
}

} // namespace verifold
