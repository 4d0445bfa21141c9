#pragma once

// Each mutation changes a function at or near one instruction, and returns false if it cannot. None knows of
// any pass or bug. The result may be invalid, and is then thrown away.

#include "server/fuzz/dice.h"

namespace verifold::fuzz {

struct Spot {
  Dice& dice;
  reduce::Draft& draft;
  llvm::Instruction& instruction;

  llvm::Function& function() const { return *instruction.getFunction(); }
};

bool changeConstant(Spot spot);
bool replaceOperand(Spot spot);
bool swapOperands(Spot spot);
/// Puts a new instruction between an operand and its user.
bool wrapOperand(Spot spot);
/// Computes an index, or the operands of a cast or a comparison, at another width.
bool retypeOperand(Spot spot);

bool changeOperation(Spot spot);
bool changeShuffleMask(Spot spot);
bool moveUp(Spot spot);
bool addOrRemoveUse(Spot spot);
// These two may throw CannotRetype.
bool repeatLanes(Spot spot);
bool retypeFunction(Spot spot);

bool toggleFlag(Spot spot);
bool changeAttribute(Spot spot);
bool addAssumption(Spot spot);

/// Adds, before `user`, some operation that takes two values of one numeric type and gives a third.
llvm::Value* randomBinary(Dice& dice, llvm::Value* left, llvm::Value* right, llvm::Instruction& user);
llvm::Value* randomComparison(Dice& dice, llvm::Value* left, llvm::Value* right, llvm::Instruction& user);

} // namespace verifold::fuzz
