#pragma once

#include <llvm/IR/Function.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace verifold {

/// A copy of a function to try edits on. It stands in the original's module while it lasts.
class Draft {
public:
  explicit Draft(const llvm::Function& original);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { copy->eraseFromParent(); }

  llvm::Function& function() { return *copy; }
  /// The copy of an instruction, an argument or the function itself.
  llvm::Value& operator[](const llvm::Value& original) {
    return llvm::isa<llvm::Function>(original) ? *copy : *copies.lookup(&original);
  }

private:
  llvm::ValueToValueMapTy copies;
  llvm::Function* copy;
};

} // namespace verifold
