#include "cli/commands.h"
#include "cli/files.h"
#include "cli/workers.h"
#include "server/jobs/loops.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace verifold {

namespace {

std::string asText(const Json& fact) {
  if (fact.is_boolean()) return fact ? "yes" : "no";
  if (fact.is_primitive()) return fact.is_string() ? fact.get<std::string>() : fact.dump();
  std::vector<std::string> parts;
  for (const auto& part : fact.items())
    parts.push_back((fact.is_object() ? part.key() + " " : "") + asText(part.value()));
  return parts.empty() ? "none" : llvm::join(parts, ", ");
}

std::string renderLoops(const Json& survey) {
  std::string text;
  for (const Json& function : survey["functions"]) {
    const std::string name = function["function"];
    if (function["loops"].empty()) text += "@" + name + ": no loops\n";
    for (const Json& loop : function["loops"]) {
      text += "@" + name + ": loop " + asText(loop["header"]) + '\n';
      for (const auto& fact : loop.items()) {
        std::string label = fact.key();
        std::ranges::replace(label, '_', ' ');
        if (label != "header") text += llvm::formatv("  {0,-19} {1}\n", label, asText(fact.value()));
      }
    }
  }
  return text;
}

class LoopsCommand final : public Command {
public:
  Usage usage() const override {
    return {loopsKind, "Print the shape and bounds of each loop", "FILE", 1, 1};
  }

  std::vector<Option> flags() override {
    std::vector<Option> flags = optionsNamed({"function", "timeout", "memory-limit"}, request.options);
    flags.push_back(jsonFlag(json));
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    request.files = readInputs(paths);
    WorkerPool pool = WorkerFlags{1}.makePool();
    const Json survey = runLoops(request, {.workers = pool});
    writeOutput("-", json ? dumpJson(survey, 2) + '\n' : renderLoops(survey));
    return status::success;
  }

private:
  Request request{.kind = loopsKind};
  bool json = false;
};

} // namespace

std::unique_ptr<Command> makeLoopsCommand() { return std::make_unique<LoopsCommand>(); }

} // namespace verifold
