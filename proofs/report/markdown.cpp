// Users' text appears only in code spans and blocks, where nothing is markup and nobody is @mentioned.

#include "proofs/report/formats.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"

#include <llvm/ADT/STLExtras.h>

namespace verifold {

namespace {

/// GitHub refuses a comment of more than 65,536 characters.
constexpr size_t longestComment = 60000;

std::string fenceFor(std::string_view text, size_t least) {
  size_t run = 0;
  for (char c : text) least = std::max(least, (run = c == '`' ? run + 1 : 0) + 1);
  return std::string(least, '`');
}

std::string span(std::string_view raw) {
  std::string text = printable(raw), fence = fenceFor(text, 1),
              padding(fence.size() > 1 || text.empty(), ' ');
  return fence + padding + text + padding + fence;
}

std::string block(const std::string& lines) {
  std::string fence = fenceFor(lines, 3);
  return "\n" + fence + "text\n" + lines + fence + "\n";
}

std::string headline(const Result& result) {
  std::string place = result.file + (result.line ? ":" + std::to_string(result.line) : "");
  std::string text = "\n**" + std::string(nameOf(result.outcome.verdict)) + "** " +
                     span("@" + result.function) + " in " + span(place);
  if (std::string explanation = explainVerdict(result); !explanation.empty())
    text += ": " + span(explanation);
  return text + '\n';
}

} // namespace

std::string renderMarkdown(const Report& report) {
  std::string text =
      "### Verifold: " + std::string(nameOf(report.verdict)) + "\n\n" + summarize(report) + ".";
  if (!report.id.empty()) text += " Report " + span(report.id) + ".";
  text += '\n';

  std::vector<const Result*> notable;
  for (const Result& result : report.results)
    if (result.outcome.verdict != Verdict::Proved || result.outcome.sourceAlwaysUb || result.widths ||
        !result.outcome.assumes.empty() || !result.outcome.suggestedFlags.empty())
      notable.push_back(&result);
  llvm::sort(notable, [](const Result* a, const Result* b) {
    return std::pair(a->outcome.verdict, a) < std::pair(b->outcome.verdict, b);
  });
  size_t omitted = 0;
  const auto add = [&](const std::string& part) {
    const bool fits = text.size() + part.size() <= longestComment;
    if (fits) text += part;
    return fits;
  };
  for (const Result* result : notable) {
    const std::string head = headline(*result);
    const std::optional<Counterexample>& example = result->outcome.counterexample;
    if (example && add(head + block(renderCounterexample(*example)))) continue;
    if (!add(example ? head + "\nIts counterexample is in the JSON report.\n" : head)) ++omitted;
  }
  if (omitted)
    text +=
        "\n" + std::to_string(omitted) + " more did not fit in a comment; the JSON report has them all.\n";
  return text;
}

} // namespace verifold
