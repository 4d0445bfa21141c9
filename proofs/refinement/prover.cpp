#include "proofs/refinement/prover.h"

#include "encoder/semantics/text.h"
#include "proofs/refinement/attempt.h"
#include "proofs/refinement/licensed.h"
#include "proofs/refinement/scalable.h"

namespace verifold {

std::optional<std::string> signatureMismatch(const llvm::Function& source, const llvm::Function& target) {
  llvm::Type *before = source.getFunctionType(), *after = target.getFunctionType();
  if (before == after || structureOf(before) == structureOf(after)) return std::nullopt;
  return "the signatures differ: the source is " + textOf(*before) + " and the target is " + textOf(*after);
}

Prover::Prover() : solver(std::make_unique<Solver>()) {}
Prover::~Prover() = default;

Outcome Prover::prove(const llvm::Function& source, const llvm::Function& target,
                      const ProofOptions& options) {
  return proveWithLicences(source, target, options,
                           [&](const llvm::Function& exact, const ProofOptions& limits, bool marksLicences) {
                             return proveExactly(exact, target, limits, marksLicences);
                           });
}

Outcome Prover::proveExactly(const llvm::Function& source, const llvm::Function& target,
                             const ProofOptions& options, bool marksLicences) {
  try {
    Pair pair(source, target);
    pair.marksLicences = marksLicences;
    const auto atVscale = [&](unsigned vscale) { return Attempt(pair, *solver, options, vscale).run(); };
    return pair.hasScalableVectors ? proveScalable(pair, atVscale) : atVscale(1);
  } catch (const Unsupported& construct) {
    return {.verdict = Verdict::Unsupported, .reason = construct.what()};
  } catch (const LimitReached& limit) {
    return {.verdict = Verdict::Unknown, .reason = limit.what()};
  }
}

std::string Prover::solverVersion() { return Solver::version(); }

} // namespace verifold
