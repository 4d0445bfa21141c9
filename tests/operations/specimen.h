#pragma once

// Runs the semantics of one instruction on constants, with no executor and no prover.

#include <llvm/IR/Module.h>

namespace verifold::testing {

using Inputs = llvm::SmallVector<llvm::Constant*, 3>;
/// The bits of each lane, or nothing for poison.
using Lanes = std::vector<std::optional<llvm::APInt>>;

struct Behaviour {
  bool undefined = false;
  bool approximate = false;
  /// One for each way to make the choices, without repeats.
  std::vector<Lanes> results;
};

Lanes lanesOf(const llvm::Constant* constant);
std::string show(const Lanes& lanes);

class Specimen {
public:
  /// `text` is an instruction in which each of %a, %b and %c first appears after its type in brackets, as in
  /// "add [i8] %a, [i8]%b". With no space after the brackets, the type is left out of the instruction.
  /// `extra` is more of the module, which may define the function's attributes as #0.
  Specimen(llvm::LLVMContext& context, const std::string& text, const std::string& extra = "");

  const std::string& text() const { return source; }
  llvm::Module& module() const { return *owner; }
  llvm::Function& function() const { return *owner->getFunction("specimen"); }
  llvm::Instruction& instruction() const { return function().front().front(); }

  /// Arguments whose bit is set in `variables` reach the semantics as variables, and get their values
  /// afterwards. One-bit choices are tried both ways, and wider ones with zero and with each of `hints`.
  Behaviour run(const Inputs& inputs, unsigned variables = ~0U, const Lanes& hints = {}) const;
  Inputs parseInputs(const std::vector<std::string>& constants) const;
  std::string describe(const Inputs& inputs) const;

private:
  std::string source;
  std::unique_ptr<llvm::Module> owner;
};

} // namespace verifold::testing
