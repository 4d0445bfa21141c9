#pragma once

#include "folds/registry.h"

namespace verifold::folds {

/// Makes the fold's rewrite at this root if it applies and pays, and erases what that leaves dead, which may
/// include the root. Otherwise the function stays as it was, and the result is false.
bool applyStep(const Fold& fold, llvm::Instruction& root, Site& site);

} // namespace verifold::folds
