#pragma once

// The table of operations. Each family's rows stand at the end of the file that defines them.

#include "encoder/semantics/site.h"

#include <llvm/IR/Intrinsics.h>

#include <span>

namespace verifold {

using Evaluator = Value (*)(Site& site, const llvm::Instruction& instruction);

struct OperationRow {
  /// An opcode of llvm::Instruction, or an llvm::Intrinsic::ID.
  unsigned id;
  Evaluator evaluate;
};

struct OperationFamily {
  const char* title;
  std::span<const OperationRow> instructions;
  std::span<const OperationRow> intrinsics;
};

OperationFamily integerInstructions();
OperationFamily integerIntrinsics();
OperationFamily vectorOperations();
OperationFamily floatArithmetic();
OperationFamily floatOrder();
OperationFamily floatConversions();
OperationFamily transcendentals();
OperationFamily x86Intrinsics();

std::span<const OperationFamily> operationFamilies();

/// These give null if there is no row.
Evaluator findInstruction(unsigned opcode);
Evaluator findIntrinsic(llvm::Intrinsic::ID id);

} // namespace verifold
