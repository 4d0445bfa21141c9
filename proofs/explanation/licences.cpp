#include "proofs/explanation/licences.h"

#include "encoder/semantics/licence/licence.h"
#include "proofs/explanation/draft.h"

#include <llvm/IR/Operator.h>

namespace verifold {

std::string missingLicences(Prover& prover, Scene& scene, const Slice& live, const ProofOptions& options) {
  llvm::SetVector<const llvm::Instruction*> operations;
  for (const Moment* moment : scene.source.moments)
    if (live.contains(moment) && llvm::isa<llvm::FPMathOperator>(moment->what))
      operations.insert(moment->instruction());
  const auto licenceCountOf = [](const llvm::Instruction* one) { return std::popcount(licencesOf(*one)); };
  const auto freest = std::ranges::max_element(operations, {}, licenceCountOf);
  if (freest == operations.end() || !licencesOf(**freest)) return "";

  Draft draft(scene.pair.source);
  std::vector<std::string> lacking;
  for (const llvm::Instruction* operation : operations) {
    auto& copy = llvm::cast<llvm::Instruction>(draft[*operation]);
    copy.copyFastMathFlags(operation->getFastMathFlags() | (*freest)->getFastMathFlags());
    if (licencesOf(copy) != licencesOf(*operation))
      lacking.push_back(scene.source.nameOf(*operation));
    else
      copy.copyFastMathFlags(operation);
  }
  if (lacking.empty()) return "";
  const Outcome trial = prover.prove(draft.function(), scene.pair.target, options);
  if (trial.verdict != Verdict::Proved || trial.assumes.empty()) return "";
  return listed(trial.assumes) + " would allow this if the source's " + listed(lacking) +
         " had the flags of " + scene.source.nameOf(**freest);
}

} // namespace verifold
