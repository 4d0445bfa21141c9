// The worker's half of `opt`: runs the pipeline, and tells the parent of each pass and each change as it
// goes.

#include "server/jobs/opt.h"
#include "server/jobs/proving.h"
#include "server/passes/pipeline.h"

namespace verifold {

namespace {

class OptSession final : public Session {
public:
  explicit OptSession(Request request) : request(std::move(request)) {}

  Json perform(const Json& body, const TaskContext& task) override {
    WholeModule input(request, Layout::FromTarget);
    if (body["do"] == "plan") return resultsFor(input.functions);

    ChangeTracker tracker(input.functions, !request.options.functions.empty(), input.globals,
                          [&](const Change& change) {
                            task.note({{"pass", change.pass},
                                       {"function", change.function},
                                       {"interprocedural", change.interprocedural},
                                       {"depends_on_module", change.dependsOnModule},
                                       {"problem", change.problem},
                                       {"before", change.before},
                                       {"after", change.after}});
                          });
    Pipeline pipeline{.passes = request.options.passes,
                      .skipped = body["skip"],
                      .onPass = [&](const PassRun& run) { task.note({{"running", run}}); },
                      .onSurvey = [&] { task.note({{"survey", true}}); }};
    if (request.options.optProgram.empty())
      return runInProcess(pipeline, input.parsed.module(), input.globals, tracker);
    return runWithProgram(pipeline, request.options.optProgram, input.parsed.module(), tracker);
  }

private:
  const Request request;
};

} // namespace

std::unique_ptr<Session> openOpt(Request request, Prover&) {
  return std::make_unique<OptSession>(std::move(request));
}

} // namespace verifold
