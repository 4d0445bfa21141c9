#pragma once

// reassoc, arcp and afn give an instruction no other value: they allow rewrites. So a proof under them has
// two steps. The source is rewritten, as its own flags allow, to compute the way the target does, and the
// result is then checked against the target exactly. The target only suggests which rewrites to make.

#include <llvm/IR/Module.h>

#include <optional>

namespace verifold {

struct LicensedSource {
  std::unique_ptr<llvm::Module> module;
  const llvm::Function* function;
  /// The flags that the rewrites rest on, sorted.
  std::vector<std::string> licences;
};

/// Gives nothing if no rewrite applies.
std::optional<LicensedSource> rewriteUnderLicence(const llvm::Function& source, const llvm::Function& target);

constexpr unsigned licenceCount = 4;
/// A bit for each of reassoc, arcp, contract and afn, if the instruction has it and may round.
unsigned licencesOf(const llvm::Instruction& instruction);

/// Whether the target has one of those that some rounding in the source lacks. No value shows a gain, yet it
/// allows the target rewrites that are wrong for the source.
bool mayGainLicence(const llvm::Function& source, const llvm::Function& target);

} // namespace verifold
