#include "cli/backend.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/report_flags.h"
#include "server/http/body.h"
#include "server/jobs/kinds.h"

#include <iostream>

namespace verifold {

namespace {

class JobCommand final : public Command {
public:
  explicit JobCommand(JobKind kind) : kind(std::move(kind)) {
    request.kind = this->kind.name;
    // The module is what `fold` is for. What `opt` is for is the verdicts.
    if (request.kind == "fold") output = "-";
  }

  Usage usage() const override {
    return {kind.name, kind.summary, "FILE", 1, static_cast<unsigned>(kind.files.size())};
  }

  std::vector<Option> flags() override {
    std::vector<Option> flags = optionTable(kind.name, request.options);
    if (kind.rewrites)
      flags.push_back({"o", &output, "FILE", "Write the rewritten module here; - is standard output"});
    llvm::append_range(flags, format.flags());
    flags.push_back(failOn.flag());
    flags.push_back(repro.flag());
    flags.push_back(
        {"label", &labels, "K=V", "Tag the stored report, as with repo, commit or pr; repeatable"});
    llvm::append_range(flags, backend.flags());
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    failOn.validate();
    request.labels = parseLabels(labels);
    request.files = readInputs(paths);
    request.options.repro = request.options.repro || repro.isSet();
    Report report = backend.run(request);
    std::string rendered = format.render(report);
    // With the report as comments, the whole output is still a module.
    if (output == "-" && format.isText()) rendered = report.ir + '\n' + asComments(rendered);
    writeOutput("-", rendered);
    if (!output.empty() && output != "-") writeModule(report);
    repro.write(report);
    return failOn.statusOf(report);
  }

private:
  void writeModule(const Report& report) const {
    if (!report.ir.empty()) return writeOutput(output, report.ir);
    std::cerr << Error("", "not written, because the pipeline did not finish", {output}).describe("warning")
              << '\n';
  }

  JobKind kind;
  Request request;
  std::string output;
  std::vector<std::string> labels;
  FormatFlags format;
  FailOnFlag failOn;
  ReproFlag repro;
  Backend backend;
};

} // namespace

std::unique_ptr<Command> makeJobCommand(const JobKind& kind) { return std::make_unique<JobCommand>(kind); }

} // namespace verifold
