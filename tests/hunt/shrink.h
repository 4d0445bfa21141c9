#pragma once

#include "tests/hunt/brute_force.h"

namespace verifold::testing {

/// Takes instructions, branches, flags and attributes out of a pair for as long as `persists` holds. It does
/// not use the prover's own reducer, since the prover is what is in doubt.
void shrink(FunctionPair& pair, llvm::function_ref<bool(const FunctionPair&)> persists);

/// The pair as a file with @src and @tgt.
std::string textOf(const FunctionPair& pair);

} // namespace verifold::testing
