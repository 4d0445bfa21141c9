#pragma once

// Guesses, from the shape and the names of the IR alone, at how the loops of two functions correspond. A
// wrong guess can only cost a proof.

#include "encoder/semantics/encoder.h"

namespace verifold {

struct LoopPairing {
  llvm::DenseMap<const llvm::Cycle*, LoopPlan> plans;
  llvm::DenseMap<const llvm::Cycle*, const llvm::Cycle*>
      partners; ///< The source's loop for each of the target's.

  /// Whether a partner of the source's loop makes fewer loads than it does.
  bool hoistsLoads(const llvm::Cycle* source) const;
  bool isPaired(const llvm::Cycle* source) const {
    return llvm::is_contained(llvm::make_second_range(partners), source);
  }
};

/// The likeliest first. None if a loop has several entries.
std::vector<LoopPairing> loopPairings(const Pair& pair);

/// The constant that each iteration adds to a phi of the loop, in bytes for a pointer.
std::optional<llvm::APInt> stepOf(const llvm::Instruction& phi, const llvm::Cycle& cycle);
/// The values from before the loop that it compares something with.
std::vector<const llvm::Value*> boundsOf(const llvm::Cycle& cycle);
/// How much the names of two carried values, and of what they become, say that they are the same.
unsigned resemblance(const llvm::Instruction& target, const llvm::Cycle& ofTarget,
                     const llvm::Instruction& source, const llvm::Cycle& ofSource);

} // namespace verifold
