#include "cli/job_command.h"

#include "cli/files.h"
#include "cli/workers.h"
#include "proofs/report/text.h"
#include "server/jobs/kinds.h"

#include <llvm/Support/FileSystem.h>

namespace verifold {

namespace {

class JobCommand final : public Command {
public:
  explicit JobCommand(JobKind kind) : kind(std::move(kind)) {}

  Usage usage() const override {
    return {kind.name, kind.summary, "FILE", 1, static_cast<unsigned>(kind.files.size())};
  }

  std::vector<Option> flags() override {
    std::vector<Option> flags = optionTable(kind.name, request.options);
    flags.insert(flags.end(), {jsonFlag(json), workers.flag()});
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    request.kind = kind.name;
    for (const std::string& path : paths) request.files.push_back(readInput(path));
    if (const std::string& folder = request.options.emitSmt; !folder.empty())
      if (std::error_code problem = llvm::sys::fs::create_directories(folder))
        throw Error("unwritable_file", "cannot make the folder: " + problem.message(), {folder});
    WorkerPool pool = workers.makePool();
    Report report = runJob(request, {pool});
    writeOutput("-", json ? dumpJson(report, 2) + "\n" : renderText(report));
    return report.verdict == Verdict::Proved    ? status::success
           : report.verdict == Verdict::Refuted ? status::refuted
                                                : status::undecided;
  }

private:
  JobKind kind;
  Request request;
  WorkerFlags workers;
  bool json = false;
};

} // namespace

std::unique_ptr<Command> makeJobCommand(const JobKind& kind) { return std::make_unique<JobCommand>(kind); }

} // namespace verifold
