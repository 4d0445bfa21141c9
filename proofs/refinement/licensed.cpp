#include "proofs/refinement/licensed.h"

#include "encoder/semantics/licence/licence.h"

namespace verifold {
namespace {

bool holds(const Outcome& outcome) {
  return outcome.verdict == Verdict::Proved || outcome.verdict == Verdict::Bounded;
}

Outcome proveKeepingLicences(const llvm::Function& source, const llvm::Function& target,
                             const ProofOptions& options, ExactProof prove) {
  Outcome outcome = prove(source, options, false);
  if (!holds(outcome) || !mayGainLicence(source, target) ||
      prove(source, options, true).verdict == outcome.verdict)
    return outcome;
  return {.verdict = Verdict::Unknown,
          .reason = "the target has reassoc, arcp, contract or afn where the source may not"};
}

} // namespace

Outcome proveWithLicences(const llvm::Function& source, const llvm::Function& target,
                          const ProofOptions& options, ExactProof prove) {
  const std::optional<LicensedSource> rewritten = rewriteUnderLicence(source, target);
  if (!rewritten) return proveKeepingLicences(source, target, options, prove);

  // A pair that needs the licence gives the exact proof a hard question, with no use for the answer.
  const auto now = std::chrono::steady_clock::now();
  ProofOptions brief = options;
  brief.deadline =
      now + std::min<std::chrono::nanoseconds>((options.deadline - now) / 8, std::chrono::milliseconds(100));
  Outcome exact = proveKeepingLicences(source, target, brief, prove);
  if (exact.verdict != Verdict::Unknown) return exact;

  Outcome licensed = proveKeepingLicences(*rewritten->function, target, options, prove);
  // The rewritten source is only one of the things that the source may do, so it refutes nothing.
  if (!holds(licensed)) return proveKeepingLicences(source, target, options, prove);
  licensed.assumes = rewritten->licences;
  return licensed;
}

} // namespace verifold
