#include "cli/commands.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "cli/report_flags.h"
#include "cli/workers.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"
#include "server/jobs/reduce.h"

#include <llvm/Support/FormatVariadic.h>

namespace verifold {

namespace {

class ReduceCommand final : public Command {
public:
  /// With the last check of the result, a run ends within a minute.
  ReduceCommand() { request.options.totalTimeout = 45; }

  Usage usage() const override { return {"reduce", "Shrink a refuted pair", "FILE", 1, 2}; }

  std::vector<Option> flags() override {
    std::vector<Option> flags =
        optionsNamed({"source-prefix", "target-prefix", "function", "timeout", "memory-limit",
                      "no-undef-inputs", "no-poison-inputs", "engine"},
                     request.options, request.kind);
    flags.push_back({"total-timeout", &request.options.totalTimeout, "SECONDS",
                     "Print the smallest pair so far after this long, or 0 for no limit"});
    flags.push_back({"o", &output, "FILE", "Write the reduced pair here; - is standard output"});
    flags.push_back(jsonFlag(json));
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    request.files = readInputs(paths);
    Reduced reduced = reduce();
    const std::string& ir = reduced.report.ir;
    if (output != "-") reduced.report.results.at(0).file = output;
    writeOutput("-", json            ? dumpJson(toJson(reduced), 2) + '\n'
                     : output == "-" ? ir + '\n' + asComments(toText(reduced))
                                     : toText(reduced));
    if (output != "-") writeOutput(output, ir);
    return status::success;
  }

private:
  Reduced reduce() const {
    WorkerPool pool = WorkerFlags{1}.makePool();
    ProgressLine progress;
    return runReduce(request,
                     {.workers = pool, .onProgress = std::bind_front(&ProgressLine::show, &progress)});
  }

  static Json toJson(const Reduced& reduced) {
    Json report = reduced.report;
    report["reduction"] = {{"function", reduced.function},
                           {"instructions_before", reduced.instructionsBefore},
                           {"instructions_after", reduced.instructionsAfter},
                           {"complete", reduced.isComplete}};
    return report;
  }

  static std::string toText(const Reduced& reduced) {
    return llvm::formatv(
        "{0}Reduced @{1} from {2} instructions to {3}{4}\n", renderResult(reduced.report.results.at(0)),
        printable(reduced.function), reduced.instructionsBefore, reduced.instructionsAfter,
        reduced.isComplete ? "." : ", and stopped early; reducing this again may get further.");
  }

  Request request{.kind = "check"};
  std::string output = "-";
  bool json = false;
};

} // namespace

std::unique_ptr<Command> makeReduceCommand() { return std::make_unique<ReduceCommand>(); }

} // namespace verifold
