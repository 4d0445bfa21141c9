#pragma once

#include <llvm/IR/Instruction.h>

#include <span>

namespace verifold {

struct InstructionFlag {
  const char* name;
  const char* breach; ///< What makes the result poison.
  bool (*fits)(const llvm::Instruction&);
  bool (*isSet)(const llvm::Instruction&);
  void (*set)(llvm::Instruction&, bool);
};
/// Those that can change a result. The fast-math licences, such as reassoc, only allow rewrites.
std::span<const InstructionFlag> instructionFlags();

} // namespace verifold
