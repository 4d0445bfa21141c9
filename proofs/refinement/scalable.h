#pragma once

#include "encoder/semantics/setting.h"
#include "proofs/report/outcome.h"

namespace verifold {

/// Decides a pair with scalable vectors from its verdicts at single values of vscale, which is a power of
/// two.
Outcome proveScalable(const Pair& pair, llvm::function_ref<Outcome(unsigned vscale)> atVscale);

} // namespace verifold
