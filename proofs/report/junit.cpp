#include "proofs/report/formats.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/raw_ostream.h>

namespace verifold {

namespace {

std::string xml(std::string_view raw) {
  std::string text;
  llvm::raw_string_ostream out(text);
  llvm::printHTMLEscaped(printableLines(raw), out);
  return text;
}

} // namespace

std::string renderJunit(const Report& report) {
  Tally tally = tallyResults(report);
  size_t total = report.results.size();
  std::string text;
  llvm::raw_string_ostream out(text);
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      << "  <testsuite name=\"verifold " << xml(report.kind) << "\" tests=\"" << total << "\" failures=\""
      << tally[Verdict::Refuted] << "\" errors=\"0\" skipped=\""
      << total - tally[Verdict::Refuted] - tally[Verdict::Proved] << "\">\n";
  for (const Result& result : report.results) {
    const Outcome& outcome = result.outcome;
    out << "    <testcase classname=\"" << xml(result.file) << "\" name=\"" << xml(result.function)
        << "\" time=\"" << llvm::format("%.6f", result.seconds) << "\">";
    if (outcome.verdict != Verdict::Proved) {
      const char* element = outcome.verdict == Verdict::Refuted ? "failure" : "skipped";
      out << '<' << element << " message=\"" << nameOf(outcome.verdict) << ": " << xml(explainVerdict(result))
          << "\">" << (outcome.counterexample ? xml(renderCounterexample(*outcome.counterexample)) : "")
          << "</" << element << '>';
    } else if (result.widths) {
      out << "<system-out>" << xml(explainVerdict(result)) << "</system-out>";
    }
    out << "</testcase>\n";
  }
  return text + "  </testsuite>\n</testsuites>\n";
}

} // namespace verifold
