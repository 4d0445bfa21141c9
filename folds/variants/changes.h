#pragma once

// Changes that keep a function close to its pattern.

#include "proofs/retype/retyper.h"

namespace verifold {

/// Changes that can be made independently of each other.
using Toggles = std::vector<std::function<void()>>;

/// Adds one toggle for each flag that the instruction can have, apart from the fast-math licences and
/// those of getelementptr.
void addFlags(llvm::Instruction& instruction, Toggles& toggles);

/// The function as if it were written at `width`: other types and sizes in memory keep their proportions, and
/// constants the pattern of their bits. With `lanes`, every number also becomes a vector. Throws
/// CannotRetype.
Retyping stretching(const llvm::Function& function, unsigned width, unsigned lanes);

} // namespace verifold
