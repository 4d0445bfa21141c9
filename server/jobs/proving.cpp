#include "server/jobs/proving.h"

#include "proofs/explanation/explanation.h"
#include "server/jobs/check.h"

#include <llvm/ADT/StringExtras.h>

#include <filesystem>

namespace verifold {

namespace {

bool isNamed(const ParsedModule::Definition& definition, llvm::StringRef name) {
  auto matches = [&](llvm::StringRef text) {
    return text == definition.name || (!text.empty() && text == definition.function->getName());
  };
  return matches(name) || (name.consume_front("@") && matches(name));
}

} // namespace

ProofOptions proofOptions(const Options& options, Deadline deadline, std::string_view subject) {
  ProofOptions proof{.deadline = deadline,
                     .undefInputs = !options.noUndefInputs,
                     .poisonInputs = !options.noPoisonInputs,
                     .engine = options.engine == "z3" ? Engine::Z3 : Engine::Auto};
  if (!options.emitSmt.empty()) {
    constexpr size_t longestName = 100;
    std::string name(subject.substr(0, longestName));
    std::replace_if(name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c) && c != '-'; }, '_');
    proof.smtPrefix = std::filesystem::path(options.emitSmt) / (name + ".");
  }
  return proof;
}

Step proveStep(Prover& prover, const llvm::Function& source, const llvm::Function& target,
               const Options& options, Deadline deadline, std::string_view subject) {
  auto start = Clock::now();
  if (start >= deadline) return {.outcome = {.verdict = Verdict::Unknown, .reason = "timeout"}};
  Outcome outcome =
      proveAndExplain(prover, source, target, proofOptions(options, deadline, subject),
                      {.repairs = !options.noRepairs, .repro = options.repro, .flags = options.suggestFlags});
  return {.outcome = std::move(outcome), .seconds = secondsSince(start)};
}

bool selects(const Options& options, const ParsedModule::Definition& definition) {
  return options.functions.empty() ||
         llvm::any_of(options.functions, [&](const std::string& name) { return isNamed(definition, name); });
}

void requireSelected(const Options& options, const std::vector<const ParsedModule*>& modules) {
  for (const std::string& name : options.functions)
    if (llvm::none_of(modules, [&](const ParsedModule* module) {
          return llvm::any_of(module->definitions(), [&](const auto& found) { return isNamed(found, name); });
        }))
      throw Error("no_such_function", noSuchFunction(name));
}

WholeModule::WholeModule(const Request& request, Layout layout)
    : parsed(request.files.front(), context, layout), globals(parsed.module()) {
  requireSelected(request.options, {&parsed});
  llvm::copy_if(parsed.definitions(), std::back_inserter(functions),
                [&](const auto& definition) { return selects(request.options, definition); });
  if (functions.empty())
    throw Error("nothing_to_compare", "no function is defined", {request.files.front().name});
}

Json resultsFor(const std::vector<ParsedModule::Definition>& functions) {
  Json results = Json::array();
  for (const ParsedModule::Definition& function : functions) results.push_back(function.result());
  return results;
}

} // namespace verifold
