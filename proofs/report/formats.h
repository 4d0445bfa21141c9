#pragma once

#include "proofs/report/report.h"

namespace verifold {

/// For a pull request's comment, and within GitHub's limit on its length.
std::string renderMarkdown(const Report& report);
/// SARIF 2.1.0, with a finding for each function that is not proved.
std::string renderSarif(const Report& report);
/// A test case for each function: failed if refuted, skipped if undecided.
std::string renderJunit(const Report& report);

std::vector<std::string> formatNames();
std::string render(const Report& report, std::string_view format);

} // namespace verifold
