#pragma once

#include "tests/hunt/dice.h"

#include <llvm/IR/Module.h>

namespace verifold::testing {

enum class Family : uint8_t { Integers, Undef, Vectors, Floats, Memory, Calls, Loops, Large };
constexpr std::array familyNames{"integers", "undef", "vectors", "floats",
                                 "memory",   "calls", "loops",   "large"};

/// Adds a function to a module that has the interpreter's prelude.
llvm::Function* randomFunction(llvm::Module& module, Family family, Dice& dice);

llvm::Constant* randomConstant(llvm::Type* type, Dice& dice);
/// Sets or clears one of the flags that make the instruction poison, if it has any.
void toggleFlag(llvm::Instruction& instruction, Dice& dice);
/// Adds or removes a promise about the function, an argument or the result.
void togglePromise(llvm::Function& function, Dice& dice);

} // namespace verifold::testing
