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

/// Whether the report is about the same pairs, under the same assumptions. A counterexample also stands if
/// it was found among fewer functions or fewer inputs.
bool answers(const Report& report, const Request& request) {
  auto asked = optionValues(request.kind, request.options), answered = report.options;
  auto isSame = [&](const char* key) { return asked[key] == answered[key]; };
  auto isAskedWider = [&](const char* key) { return asked[key] == OptionValue(false); };
  auto fits = [&](const char* key) {
    return isSame(key) || (report.verdict == Verdict::Refuted && isAskedWider(key));
  };
  return (report.kind != request.kind || (isSame("source_prefix") && isSame("target_prefix"))) &&
         isSame("widths") &&
         llvm::all_of(std::array{"function", "no_undef_inputs", "no_poison_inputs"}, fits);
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
  // A pass or a fold that went wrong on these files is of interest too, but says nothing of their pairs.
  for (const bool isSameKind : {true, false})
    if (std::optional<Report> report = store.findByFiles(request.files, [&](const Report& found) {
          return (isSameKind ? found.kind == request.kind : found.verdict == Verdict::Refuted) &&
                 answers(found, request);
        }))
      return markedCached(std::move(*report));

  resources.cache = &store;
  resources.provers = nullptr;
  Finished finished = runJob(request, resources);
  if (finished.firstCachedReport.empty()) throw Error("not_found", "no stored report covers this IR");
  finished.report.id = finished.firstCachedReport;
  return std::move(finished.report);
}

} // namespace verifold
