#pragma once

#include "tests/hunt/sets.h"

#include <llvm/IR/Instruction.h>

namespace verifold::testing {

/// All that an operation may do on scalars.
struct Results {
  /// The worst that happened. `Unknown` is an operation that the oracle lacks.
  enum Status : uint8_t { Fine, Poison, Undefined, Unknown } status = Fine;
  Members values;
};

/// Adds the results of a lane-wise instruction or intrinsic on one member of each operand. A reduction takes
/// two elements at a time, and `with.overflow` gives the field that is asked for.
void addResults(const llvm::Instruction& instruction, llvm::ArrayRef<uint64_t> operands, unsigned field,
                Results& results);

/// Applies nnan, ninf and nsz to an operand or a result.
void applyFloatFlags(const llvm::Instruction& instruction, llvm::Type* type, Set& set);

} // namespace verifold::testing
