#include "server/jobs/kinds.h"

#include "proofs/refinement/prover.h"
#include "server/jobs/check.h"
#include "server/jobs/fold.h"
#include "server/jobs/fuzz.h"
#include "server/jobs/listing.h"
#include "server/jobs/loops.h"
#include "server/jobs/opt.h"
#include "server/jobs/versions.h"

namespace verifold {

std::vector<JobKind> jobKinds() {
  return {
      {"check", "Prove that the target refines the source", {"source", "target"}, false, runCheck, openCheck},
      {"fold", "Apply the built-in folds, and prove each step", {"ir"}, true, runFold, openFold},
      {"opt",
       "Run LLVM's passes, prove each step, and name the pass at fault",
       {"ir"},
       true,
       runOpt,
       openOpt},
  };
}

JobKind jobKind(std::string_view name) {
  for (JobKind& kind : jobKinds())
    if (kind.name == name) return std::move(kind);
  throw Error(codes::internal, "there is no kind of job named " + std::string(name));
}

Finished runJob(const Request& request, const Resources& resources) {
  validate(request.kind, request.options);
  Report report{.kind = request.kind,
                .versions = versions(),
                .options = optionValues(request.kind, request.options),
                .labels = request.labels};
  Job job(request, resources);
  jobKind(request.kind).run(job, report);
  report.verdict = worstVerdict(report.results);
  return job.finish(std::move(report));
}

SessionOpener sessionOpener() {
  return [prover = std::shared_ptr<Prover>()](std::string_view workload) mutable {
    if (!prover) prover = std::make_shared<Prover>();
    Request request = decodeRequest(workload);
    if (request.kind == loopsKind) return openLoops(request);
    if (request.kind == listingKind) return openListing(std::move(request));
    if (request.kind == fuzzKind) return openFuzz(std::move(request), *prover);
    auto open = jobKind(request.kind).open;
    return open(std::move(request), *prover);
  };
}

} // namespace verifold
