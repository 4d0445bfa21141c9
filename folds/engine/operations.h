#pragma once

// Questions about one value that several families ask.

#include <llvm/IR/Instruction.h>

namespace verifold::folds {

/// The operands of an instruction, without the callee of a call.
llvm::SmallVector<llvm::Value*, 3> inputsOf(const llvm::Instruction& instruction);

/// Whether the result is computed from the operands alone, so that Site::copy can repeat it. It may trap.
bool isPure(const llvm::Instruction& instruction);

/// Whether it is pure, and each lane of its vector result comes from the same lane of its vector operands.
bool isLaneWise(const llvm::Instruction& instruction);

/// Whether two executions on the same operands may give different bits.
bool makesChoice(const llvm::Instruction& instruction);

/// Whether both are scalars, or vectors with the same number of lanes.
bool haveSameShape(const llvm::Type* first, const llvm::Type* second);

/// Whether floats in its function round to nearest, raise nothing and keep their denormals.
bool hasDefaultFloatEnvironment(const llvm::Instruction& instruction);

/// The alignment that the pointer's own definition states. LLVM would add what it merely prefers for a global
/// or expects of an sret argument.
llvm::Align statedAlignment(const llvm::Value* pointer, const llvm::DataLayout& layout);

} // namespace verifold::folds
