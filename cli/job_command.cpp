#include "cli/commands.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "cli/report_flags.h"
#include "cli/workers.h"
#include "server/jobs/kinds.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace verifold {

namespace {

std::string asComments(llvm::StringRef lines) {
  std::string text;
  for (llvm::StringRef line : llvm::split(lines.drop_back(), '\n')) text += ("; " + line.str()) + '\n';
  return text;
}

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
    llvm::append_range(flags, reporting.flags());
    flags.push_back(workers.flag());
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    reporting.validate();
    request.files = readInputs(paths);
    Report report = runHere();
    std::string rendered = reporting.render(report);
    // With the report as comments, the whole output is still a module.
    if (output == "-" && reporting.isText()) rendered = report.ir + '\n' + asComments(rendered);
    writeOutput("-", rendered);
    if (!output.empty() && output != "-" && !report.ir.empty()) writeOutput(output, report.ir);
    return reporting.statusOf(report);
  }

private:
  Report runHere() {
    if (const std::string& folder = request.options.emitSmt; !folder.empty())
      if (std::error_code problem = llvm::sys::fs::create_directories(folder))
        throw Error("unwritable_file", "cannot make the folder: " + problem.message(), {folder});
    WorkerPool pool = workers.makePool();
    ProgressLine progress;
    return runJob(request, {.workers = pool, .onProgress = std::bind_front(&ProgressLine::show, &progress)})
        .report;
  }

  JobKind kind;
  Request request;
  std::string output;
  ReportFlags reporting;
  WorkerFlags workers;
};

} // namespace

std::unique_ptr<Command> makeJobCommand(const JobKind& kind) { return std::make_unique<JobCommand>(kind); }

} // namespace verifold
