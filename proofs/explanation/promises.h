#pragma once

// Flags, attributes and metadata that IR can do without, and whose breach has a consequence.

#include "proofs/explanation/draft.h"

namespace verifold {

struct Promise {
  const llvm::Value* holder; ///< An instruction, an argument or a function.
  std::string name;          ///< As IR spells it.
  std::string part;          ///< Such as "argument 2", if it is not on the holder as a whole.
  std::string breach;        ///< Empty if the name says it all.
  std::function<void(llvm::Value&)> remove;
  std::string instead; ///< What takes its place, if it cannot just be left out.

  void dropIn(Draft& draft) const { remove(draft[*holder]); }
};

/// An access falls back to the alignment of its `original`, if that is less, and otherwise to none.
std::vector<Promise> promisesOf(const llvm::Instruction& instruction, const llvm::Value* original = nullptr);
std::vector<Promise> promisesOf(const llvm::Function& function);
/// Those of the target's signature that the source's lacks.
std::vector<Promise> promisesGained(const llvm::Function& source, const llvm::Function& target);

} // namespace verifold
