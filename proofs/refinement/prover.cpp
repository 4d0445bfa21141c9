#include "proofs/refinement/prover.h"

#include <llvm/IR/Function.h>

namespace verifold {

class Solver {};

std::optional<std::string> signatureMismatch(const llvm::Function& source, const llvm::Function& target) {
  if (source.getFunctionType() == target.getFunctionType()) return std::nullopt;
  return "the signatures differ";
}

Prover::Prover() = default;
Prover::~Prover() = default;

Outcome Prover::prove(const llvm::Function&, const llvm::Function&, const ProofOptions&) {
  return {.verdict = Verdict::Unsupported, .reason = "no instruction has semantics yet"};
}

std::string Prover::solverVersion() { return "none"; }

} // namespace verifold
