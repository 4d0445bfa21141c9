#include "proofs/report/widths.h"

#include "proofs/report/report.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

namespace verifold {

std::string describeWidths(const WidthSurvey& survey) {
  if (survey.types.empty()) return "no type to vary";
  // By verdict, and by reason too where the report shows that nowhere else.
  using Fate = std::pair<std::string, std::string>;
  llvm::MapVector<Fate, std::vector<std::string>, std::map<Fate, unsigned>> groups;
  for (const WidthRange& range : survey.ranges) {
    const bool showsReason = !range.verdict || range.verdict == Verdict::Unknown;
    groups[{std::string(range.verdict ? nameOf(*range.verdict) : "does not apply"),
            showsReason ? " (" + range.reason + ")" : ""}]
        .push_back(std::to_string(range.from) +
                   (range.to > range.from ? "-" + std::to_string(range.to) : ""));
  }
  std::vector<std::string> parts;
  for (const auto& [fate, ranges] : groups)
    parts.push_back(fate.first + " at " + llvm::join(ranges, ", ") + fate.second);
  const std::string others = llvm::join(llvm::drop_begin(survey.types), ", ");
  return "varying " + survey.types[0] + (others.empty() ? "" : ", with " + others + " in proportion") + ": " +
         llvm::join(parts, "; ");
}

} // namespace verifold
