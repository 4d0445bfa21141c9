#pragma once

#include "folds/registry.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/ValueMap.h>

namespace verifold::folds {

/// A copy of a function as it was before the current step, and the steps rejected so far.
/// The copy lives in the function's module until the checkpoint is destroyed.
class Checkpoint {
public:
  explicit Checkpoint(llvm::Function& function);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  ~Checkpoint();

  const llvm::Function& saved() const { return *copy; }

  /// Takes the function's present body as the one to return to.
  void save();

  /// Returns to the saved body, and leaves none saved.
  void restore();

  /// Returns to the saved body. `root` is where the step was made, and may have been erased since; the
  /// result is the instruction that now stands for it.
  llvm::Instruction* reject(const llvm::Instruction* root, const Fold& fold);

  bool wasRejected(const llvm::Instruction& root, const Fold& fold) const;

private:
  /// An entry goes away with its instruction, and does not pass to a replacement.
  struct StayWithKey : llvm::ValueMapConfig<const llvm::Value*> {
    enum { FollowRAUW = false };
  };

  llvm::Function& function;
  llvm::Function* copy;
  std::vector<std::pair<const llvm::Instruction*, llvm::Instruction*>> twins;
  std::vector<std::pair<llvm::BasicBlock*, llvm::BasicBlock*>> addressedTwins;
  llvm::ValueMap<const llvm::Value*, llvm::SmallVector<const Fold*, 2>, StayWithKey> rejected;
};

} // namespace verifold::folds
