#include "server/jobs/loops.h"

#include "folds/loop/facts.h"
#include "server/jobs/proving.h"

namespace verifold {

namespace {

/// A field that does not apply is left out.
Json withoutBlanks(const Json& object) {
  Json kept = Json::object();
  for (const auto& field : object.items())
    if (!field.value().is_null() && field.value() != Json(std::string())) kept[field.key()] = field.value();
  return kept;
}

Json toJson(const LoopBounds& bounds) {
  return withoutBlanks({{"counter", bounds.counter},
                        {"start", bounds.start},
                        {"step", bounds.step},
                        {"final", bounds.end},
                        {"predicate", bounds.predicate},
                        {"direction", bounds.direction}});
}

Json toJson(const LoopFacts& loop) {
  return withoutBlanks({{"header", loop.header},
                        {"depth", loop.depth},
                        {"parent", loop.parent},
                        {"simplified", loop.simplified},
                        {"rotated", loop.rotated},
                        {"guarded", !loop.guard.empty()},
                        {"lcssa", loop.lcssa},
                        {"canonical", loop.canonical},
                        {"preheader", loop.preheader},
                        {"latch", loop.latch},
                        {"guard", loop.guard},
                        {"bounds", loop.bounds ? toJson(*loop.bounds) : Json()},
                        {"auxiliary_counters", loop.auxiliaryCounters},
                        {"exits", loop.exits},
                        {"non_latch_exits", loop.nonLatchExits}});
}

class LoopsSession final : public Session {
public:
  explicit LoopsSession(const Request& request) : module(request) {}

  Json perform(const Json& body, const TaskContext&) override {
    if (body["do"] == "plan") return resultsFor(module.functions);
    Json loops = Json::array();
    for (const LoopFacts& loop : loopFacts(*module.functions.at(body["index"]).function))
      loops.push_back(toJson(loop));
    return loops;
  }

private:
  WholeModule module;
};

} // namespace

Json runLoops(const Request& request, const Resources& resources) {
  validate(request.kind, request.options);
  Job job(request, resources);
  Json functions = Json::array();
  for (const Result& function : job.plan()) {
    try {
      Json loops = resources.workers.run(job.task({{"do", "survey"}, {"index", functions.size()}}));
      functions.push_back({{"function", function.function}, {"loops", std::move(loops)}});
    } catch (const TaskLost& lost) {
      throw Error(codes::internal, "LLVM could not analyse @" + function.function + ": " + lost.what());
    }
  }
  return {{"functions", std::move(functions)}};
}

std::unique_ptr<Session> openLoops(const Request& request) { return std::make_unique<LoopsSession>(request); }

} // namespace verifold
