#include "proofs/explanation/draft.h"

#include <llvm/Transforms/Utils/Cloning.h>

namespace verifold {

Draft::Draft(const llvm::Function& original)
    : copy(llvm::CloneFunction(const_cast<llvm::Function*>(&original), copies)) {}

} // namespace verifold
