#pragma once

#include <llvm/IR/Function.h>

namespace verifold::folds {

/// The width that a function is written at: that of its narrowest integer other than i1, or else of its
/// floats.
unsigned writtenWidth(const llvm::Function& function);

/// Adds to `module` the function as if it were written at `width`: other integer types keep their
/// proportions, and constants the pattern of their bits. With `lanes`, every number also becomes a vector.
/// Null if the function has no such form.
llvm::Function* retype(const llvm::Function& function, unsigned width, unsigned lanes, llvm::Module& module);

} // namespace verifold::folds
