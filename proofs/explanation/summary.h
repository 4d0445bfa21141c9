#pragma once

#include "proofs/explanation/scene.h"

namespace verifold {

/// One sentence: for which input, what the source does, and what the target does.
std::string summaryOf(Scene& scene, llvm::ArrayRef<NamedValue> inputs, const Slice& live,
                      const std::string& missingLicences);

} // namespace verifold
