#pragma once

#include "proofs/report/verdict.h"

#include <optional>
#include <string>
#include <vector>

namespace verifold {

/// Neighbouring widths that fared alike.
struct WidthRange {
  unsigned from = 0;
  unsigned to = 0;
  std::optional<Verdict> verdict; ///< None where the pair has no form at these widths.
  std::string reason;             ///< That of the narrowest.
};

/// Where a pair holds.
struct WidthSurvey {
  /// As written. The first was varied, and the others kept in proportion.
  std::vector<std::string> types;
  std::vector<WidthRange> ranges;
};

/// Such as "varying i8: refuted at 1-2; proved at 3-16, 32".
std::string describeWidths(const WidthSurvey& survey);

} // namespace verifold
