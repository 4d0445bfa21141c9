// The worker's half of `fold`.

#include "server/ir/identity.h"
#include "server/jobs/fold.h"
#include "server/jobs/proving.h"

namespace verifold {

namespace {

std::string printExcerpt(const llvm::Function& function, GlobalNames& globals, llvm::StringRef name) {
  Excerpt excerpt(function, globals);
  excerpt.markStandIns();
  excerpt.function().setName(name);
  return printModule(excerpt.module());
}

std::string fingerprint(WholeModule& module, size_t index) {
  return digest(printModule(Excerpt(*module.functions[index].function, module.globals).module()));
}

class FoldSession final : public Session {
public:
  FoldSession(Request request, Prover& prover)
      : request(std::move(request)), prover(prover), working(this->request) {}

  Json perform(const Json& body, const TaskContext& task) override {
    if (body["do"] == "plan") return resultsFor(working.functions);
    if (body["do"] == "assemble") return assemble(body["replays"]);
    // Folding changes the function, so a task that comes again gets the first answer.
    Json& answer = answers[body["index"]];
    if (answer.is_null()) answer = fold(body["index"], task.deadline);
    return answer;
  }

private:
  Json fold(size_t index, Deadline deadline) {
    auto start = Clock::now();
    const ParsedModule::Definition& definition = working.functions.at(index);
    std::vector<Step> steps;
    std::vector<bool> kept;
    FoldOptions options = request.options.fold;
    options.deadline = deadline;
    foldFunction(*definition.function, options,
                 [&](std::string_view name, const llvm::Function& before, const llvm::Function& after) {
                   std::string subject =
                       std::to_string(index) + "-" + std::to_string(steps.size()) + "-" + definition.name;
                   Step& step = steps.emplace_back(
                       proveStep(prover, before, after, request.options, deadline, subject));
                   step.name = name;
                   if (step.outcome.verdict == Verdict::Refuted) {
                     step.sourceIr = printExcerpt(before, working.globals, after.getName());
                     step.targetIr = printExcerpt(after, working.globals, after.getName());
                   }
                   kept.push_back(step.outcome.verdict == Verdict::Proved);
                   return kept.back();
                 });
    while (!kept.empty() && !kept.back()) kept.pop_back();
    Json replay;
    if (!kept.empty()) replay = {{"kept", kept}, {"fingerprint", fingerprint(working, index)}};
    return {{"seconds", secondsSince(start)}, {"replay", std::move(replay)}, {"steps", steps}};
  }

  std::string assemble(const Json& replays) const {
    WholeModule fresh(request);
    for (auto [index, replay] : llvm::enumerate(replays)) {
      if (replay.is_null()) continue;
      std::vector<bool> kept = replay["kept"];
      size_t next = 0;
      FoldOptions options = request.options.fold;
      foldFunction(*fresh.functions.at(index).function, options, [&](auto, const auto&, const auto&) -> bool {
        if (next < kept.size()) return kept[next++];
        options.deadline = Deadline::min();
        return false;
      });
      if (replay["fingerprint"] != fingerprint(fresh, index))
        throw Error(codes::internal, "folding @" + fresh.functions[index].name + " twice gave two results");
    }
    return printModule(fresh.parsed.module());
  }

  const Request request;
  Prover& prover;
  WholeModule working;
  std::map<size_t, Json> answers;
};

} // namespace

std::unique_ptr<Session> openFold(Request request, Prover& prover) {
  return std::make_unique<FoldSession>(std::move(request), prover);
}

} // namespace verifold
