#include "proofs/explanation/flag_suggestions.h"

#include "proofs/explanation/draft.h"
#include "proofs/flags/flags.h"
#include "proofs/solver/decider.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ModuleSlotTracker.h>

namespace verifold {

void suggestFlags(Prover& prover, const llvm::Function& source, const llvm::Function& target,
                  const ProofOptions& options, Outcome& outcome) {
  // Any flag at all would be proved.
  if (outcome.sourceAlwaysUb) return;
  Draft draft(target);
  llvm::ModuleSlotTracker slots(target.getParent(), false);
  slots.incorporateFunction(target);
  for (const llvm::Instruction& original : llvm::instructions(target)) {
    auto& instruction = llvm::cast<llvm::Instruction>(draft[original]);
    std::vector<llvm::StringRef> gained;
    for (const InstructionFlag& flag : instructionFlags()) {
      if (instruction.use_empty() || !flag.fits(instruction) || flag.isSet(instruction)) continue;
      const std::unique_ptr<llvm::Instruction, llvm::ValueDeleter> before(instruction.clone());
      flag.set(instruction, true);
      // One hard question must leave time for the rest.
      ProofOptions limited = options;
      limited.deadline = Clock::now() + (options.deadline - Clock::now()) / 4;
      const Outcome trial = prover.prove(source, draft.function(), limited);
      outcome.cutShort = outcome.cutShort || trial.verdict == Verdict::Bounded || trial.reason == "timeout";
      if (trial.verdict == Verdict::Proved && trial.assumes == outcome.assumes)
        gained.emplace_back(flag.name);
      else
        instruction.andIRFlags(before.get());
    }
    if (gained.empty()) continue;
    llvm::raw_string_ostream text(outcome.suggestedFlags.emplace_back(llvm::join(gained, " ") + " on "));
    original.printAsOperand(text, false, slots);
  }
}

} // namespace verifold
