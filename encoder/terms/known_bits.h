#pragma once

#include "encoder/terms/term.h"

namespace verifold {

/// The bits of a term that follow from its operator and the known bits of its arguments.
llvm::KnownBits deriveKnownBits(Term term);

} // namespace verifold
