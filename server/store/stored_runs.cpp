#include "server/store/stored_runs.h"

#include "server/ir/identity.h"
#include "server/jobs/kinds.h"
#include "server/jobs/versions.h"

namespace verifold {

namespace {

Report markedCached(Report report) {
  for (Result& result : report.results) result.cached = true;
  return report;
}

/// Whether the report is about the same functions, under the same assumptions.
bool answersSameQuestion(const Report& report, const Request& request) {
  auto asked = optionValues(request.kind, request.options), answered = report.options;
  return report.kind == request.kind &&
         llvm::all_of(std::array{"function", "source_prefix", "target_prefix", "widths", "no_undef_inputs",
                                 "no_poison_inputs"},
                      [&](const char* key) { return asked[key] == answered[key]; });
}

} // namespace

Report runStored(const Request& request, Resources resources, Store* store, Keep keep) {
  const Options& options = request.options;
  if (!store || (options.noCache && keep != Keep::Always)) return runJob(request, resources).report;

  // Whoever asks for the queries wants the solver to run.
  if (!options.noCache && options.emitSmt.empty()) resources.cache = store;
  std::string key;
  // Another program may have changed since the last time.
  if (resources.cache && options.optProgram.empty()) {
    key = digest(dumpJson(versions()) + encodeRequest(request));
    if (std::optional<Report> report = store->findRepeat(key)) return markedCached(std::move(*report));
  }
  Finished finished = runJob(request, resources);
  store->save(finished, request.files, finished.repeatable ? key : "");
  return std::move(finished.report);
}

Report lookUp(const Request& request, Resources resources, Store& store) {
  // A counterexample stands, whatever it was found under, unless that was another width.
  auto fits = [&](const Report& report) {
    return (report.verdict == Verdict::Refuted && !report.options.contains("widths")) ||
           answersSameQuestion(report, request);
  };
  if (std::optional<Report> report = store.findByFiles(request.files, fits))
    return markedCached(std::move(*report));

  resources.cache = &store;
  resources.provers = nullptr;
  Finished finished = runJob(request, resources);
  if (finished.firstCachedReport.empty()) throw Error("not_found", "no stored report covers this IR");
  finished.report.id = finished.firstCachedReport;
  return std::move(finished.report);
}

} // namespace verifold
