#include "server/jobs/kinds.h"

#include "proofs/refinement/prover.h"
#include "server/jobs/check.h"

#include <llvm/Config/llvm-config.h>

namespace verifold {

std::vector<JobKind> jobKinds() {
  return {
      {"check", "Prove that the target refines the source", {"source", "target"}, runCheck, openCheck},
  };
}

JobKind jobKind(std::string_view name) {
  for (JobKind& kind : jobKinds())
    if (kind.name == name) return std::move(kind);
  throw Error(codes::internal, "there is no kind of job named " + std::string(name));
}

std::map<std::string, std::string> versions() {
  return {{"verifold", VERIFOLD_VERSION}, {"llvm", LLVM_VERSION_STRING}, {"z3", Prover::solverVersion()}};
}

Report runJob(const Request& request, const Resources& resources) {
  validate(request.kind, request.options);
  Report report{.kind = request.kind,
                .versions = versions(),
                .options = optionValues(request.kind, request.options),
                .labels = request.labels};
  Job job(request, resources);
  jobKind(request.kind).run(job, report);
  report.verdict = worstVerdict(report.results);
  return report;
}

SessionOpener sessionOpener() {
  return [prover = std::shared_ptr<Prover>()](std::string_view workload) mutable {
    if (!prover) prover = std::make_shared<Prover>();
    Request request = decodeRequest(workload);
    auto open = jobKind(request.kind).open;
    return open(std::move(request), *prover);
  };
}

} // namespace verifold
