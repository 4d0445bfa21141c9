#include "proofs/report/formats.h"
#include "proofs/report/json.h"
#include "proofs/report/text.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

namespace {

/// In the order of `Verdict`.
constexpr const char* meanings[] = {"The target does not refine the source", "A construct is not supported",
                                    "No verdict was reached",
                                    "No counterexample within a bound, and no proof"};

std::string uriOf(llvm::StringRef path) {
  std::string uri = path.starts_with("/") ? "file://" : "";
  for (char c : path)
    uri += llvm::isAlnum(c) || llvm::StringRef("/-._~").contains(c)
               ? std::string(1, c)
               : "%" + llvm::toHex(llvm::StringRef(&c, 1));
  return uri;
}

/// In a message, brackets make links and braces make placeholders.
std::string messageText(const std::string& raw) {
  std::string text;
  for (char c : raw) {
    if (c == '[' || c == ']' || c == '\\') text += '\\';
    if (c == '{' || c == '}') text += c;
    text += c;
  }
  return text;
}

Json finding(const Result& result) {
  Verdict verdict = result.outcome.verdict;
  Json place = {{"artifactLocation", {{"uri", uriOf(result.file)}}}};
  if (result.line) place["region"] = {{"startLine", result.line}};
  std::string message =
      "@" + result.function + " is " + std::string(nameOf(verdict)) + ": " + explainVerdict(result);
  if (result.outcome.counterexample) message += "\n" + renderCounterexample(*result.outcome.counterexample);
  Json location = {{"physicalLocation", std::move(place)},
                   {"logicalLocations", Json::array({{{"name", result.function}, {"kind", "function"}}})}};
  return {{"ruleId", nameOf(verdict)},
          {"level", verdict == Verdict::Refuted ? "error" : "warning"},
          {"message", {{"text", messageText(message)}}},
          {"locations", Json::array({std::move(location)})}};
}

} // namespace

std::string renderSarif(const Report& report) {
  Json rules = Json::array(), findings = Json::array();
  for (auto [name, meaning] : llvm::zip(verdictNames, meanings))
    rules.push_back({{"id", name}, {"shortDescription", {{"text", meaning}}}});
  for (const Result& result : report.results)
    if (result.outcome.verdict != Verdict::Proved) findings.push_back(finding(result));
  Json driver = {{"name", "Verifold"},
                 {"version", Json(report.versions).value("verifold", "")},
                 {"rules", std::move(rules)}};
  Json run = {{"tool", {{"driver", std::move(driver)}}}, {"results", std::move(findings)}};
  return dumpJson({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", Json::array({std::move(run)})}},
                  2) +
         '\n';
}

} // namespace verifold
