#include "proofs/report/text.h"

#include "proofs/report/printable.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/raw_ostream.h>

namespace verifold {

namespace {

bool isSet(const Report& report, const char* option) {
  auto found = report.options.find(option);
  return found != report.options.end() && found->second == OptionValue(true);
}

std::string remarksOn(const Result& result, const std::string& reason) {
  const Outcome& outcome = result.outcome;
  std::vector<std::string> parts;
  auto decider =
      llvm::find_if(result.steps, [&](const Step& step) { return step.outcome.verdict == outcome.verdict; });
  std::string step = decider == result.steps.end() ? result.blame : decider->name;
  if (!outcome.reason.empty() && !step.empty())
    parts.push_back("at " + step + (reason.empty() ? "" : ": " + reason));
  else if (!reason.empty())
    parts.push_back(reason);
  if (result.widths) parts.push_back(describeWidths(*result.widths));
  if (outcome.bound)
    parts.push_back("holds for " + std::to_string(*outcome.bound) + " iterations of each loop");
  if (outcome.vscaleBound) parts.push_back("holds up to vscale " + std::to_string(*outcome.vscaleBound));
  if (!outcome.assumes.empty()) parts.push_back("assumes " + llvm::join(outcome.assumes, ", "));
  if (outcome.sourceAlwaysUb)
    parts.emplace_back("WARNING: the source has undefined behaviour on every input, so anything refines it");
  if (!result.folds.empty()) parts.push_back("applied " + llvm::join(result.folds, ", "));
  if (!outcome.suggestedFlags.empty())
    parts.push_back("the target could also have " + llvm::join(outcome.suggestedFlags, ", "));
  if (outcome.cutShort) parts.emplace_back("a longer timeout may find more to suggest");
  if (outcome.method == "unchanged") parts.emplace_back("unchanged");
  return printable(llvm::join(parts, "; "));
}

} // namespace

std::string explainVerdict(const Result& result) { return remarksOn(result, result.outcome.reason); }

std::string summarize(const Report& report) {
  size_t count = report.results.size();
  std::string text =
      std::to_string(count) + (count == 1 ? " function: " : " functions: ") + tallyResults(report).describe();
  if (isSet(report, "no_undef_inputs")) text += "; inputs are never undef";
  if (isSet(report, "no_poison_inputs")) text += "; inputs are never poison";
  return text;
}

std::string renderStepTable(const Report& report, std::string_view heading) {
  constexpr unsigned columnWidth = 13;
  auto tallies = tallySteps(report);
  size_t width = heading.size();
  for (const auto& [name, tally] : tallies) width = std::max(width, name.size());
  std::string text;
  llvm::raw_string_ostream out(text);
  out << llvm::left_justify(heading, width);
  for (std::string_view verdict : llvm::reverse(verdictNames))
    out << llvm::right_justify(verdict, columnWidth);
  for (const auto& [name, tally] : tallies) {
    out << '\n' << llvm::left_justify(printable(name), width);
    for (size_t verdict = verdictNames.size(); verdict-- > 0;)
      out << llvm::format_decimal(tally[Verdict(verdict)], columnWidth);
  }
  return text + '\n';
}

std::string renderResult(const Result& result, Palette paint) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << printable(result.file);
  if (result.line) out << ':' << result.line;
  const std::string verdict(nameOf(result.outcome.verdict));
  out << ": @" << printable(result.function) << ": "
      << (result.outcome.verdict == Verdict::Proved    ? paint.good(verdict)
          : result.outcome.verdict == Verdict::Refuted ? paint.bad(verdict)
                                                       : paint.doubtful(verdict));
  // The counterexample's opening sentence says more than the reason does.
  const bool hasSummary = result.outcome.counterexample && !result.outcome.counterexample->summary.empty();
  if (std::string remarks = remarksOn(result, hasSummary ? "" : result.outcome.reason); !remarks.empty())
    out << ": " << remarks;
  out << (result.cached ? " (cached)\n" : "\n");
  if (result.outcome.counterexample)
    out << renderCounterexample(*result.outcome.counterexample, paint) << '\n';
  return text;
}

std::string renderText(const Report& report, Palette paint) {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const Result& result : report.results) out << renderResult(result, paint);
  if (report.kind == "opt") out << '\n' << renderStepTable(report, "pass") << '\n';
  if (isSet(report, "stats")) out << '\n' << renderStepTable(report, "fold") << '\n';
  out << summarize(report);
  if (!report.id.empty()) out << " (report " << printable(report.id) << ')';
  return text + '\n';
}

} // namespace verifold
