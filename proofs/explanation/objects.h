#pragma once

#include "proofs/explanation/scene.h"

namespace verifold {

/// The witness with an object of its own for each pointer argument that can have one and still show the
/// fault.
Witness withSeparateObjects(Scene& scene, llvm::function_ref<bool(const Witness&)> showsFault);

} // namespace verifold
