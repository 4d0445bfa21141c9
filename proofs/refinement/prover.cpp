#include "proofs/refinement/prover.h"

#include "proofs/refinement/attempt.h"
#include "proofs/refinement/licensed.h"
#include "proofs/refinement/scalable.h"

namespace verifold {
namespace {

/// Each module has its own named structs, so types are compared by structure.
bool sameType(llvm::Type* a, llvm::Type* b) {
  if (a == b) return true;
  if (a->getTypeID() != b->getTypeID() || a->getNumContainedTypes() != b->getNumContainedTypes())
    return false;
  if (a->isArrayTy() && a->getArrayNumElements() != b->getArrayNumElements()) return false;
  if (a->isStructTy() &&
      llvm::cast<llvm::StructType>(a)->isPacked() != llvm::cast<llvm::StructType>(b)->isPacked())
    return false;
  if (a->isFunctionTy() && a->isFunctionVarArg() != b->isFunctionVarArg()) return false;
  return (a->isAggregateType() || a->isFunctionTy()) &&
         std::ranges::equal(a->subtypes(), b->subtypes(), sameType);
}

} // namespace

std::optional<std::string> signatureMismatch(const llvm::Function& source, const llvm::Function& target) {
  if (sameType(source.getFunctionType(), target.getFunctionType())) return std::nullopt;
  std::string text;
  llvm::raw_string_ostream(text) << "the signatures differ: the source is " << *source.getFunctionType()
                                 << " and the target is " << *target.getFunctionType();
  return text;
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
