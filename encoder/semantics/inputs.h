#pragma once

// What the environment supplies: arguments, the results of calls and the contents of unknown memory.

#include "encoder/semantics/lanes.h"

namespace verifold {

struct InputKinds {
  bool undef = true;
  bool poison = true;
};

/// A symbol that nearly always has one value in the inputs that the prover tries first.
Term typicalInput(Graph& graph, const std::string& name, unsigned width, uint64_t typical,
                  llvm::ArrayRef<Term> key = {});

/// One pick from the input `name` at `key`. Its provenance, if asked for, is raw: see `outsideProvenance`.
Scalar inputScalar(Graph& graph, Symbol symbol, llvm::ArrayRef<Term> key, InputKinds kinds,
                   bool withProvenance);

/// Bit `index` of a mask, and false past its end.
Term maskBit(Term mask, Term index);

/// Confines a raw provenance to what the environment can hold: objects that the function did not make, and
/// the locals and argument tags that have escaped. Each has a bit in its mask.
Term outsideProvenance(Term raw, Term escapedLocals, Term escapedTags);

} // namespace verifold
