#pragma once

#include "encoder/semantics/lanes.h"

#include <stdexcept>

namespace llvm {
class Function;
class Instruction;
class Type;
class Value;
} // namespace llvm

namespace verifold {

/// The IR uses something that has no semantics here. The message names it.
struct Unsupported : std::runtime_error {
  using runtime_error::runtime_error;
};

/// What a nondeterministic choice is for. The prover uses it to guess the source's choices.
enum class ChoiceKind : uint8_t { Freeze, Sign, NaNPayload, Other };

/// One execution of one instruction, as its semantics sees it. Conditions apply only where it is reached.
/// Texts must outlive the encoding, as string literals do.
class Site {
public:
  virtual ~Site() = default;

  virtual Graph& graph() const = 0;
  virtual const llvm::Function& function() const = 0;
  /// For a call, an argument comes with its attributes applied, and so will the result.
  virtual Value operand(unsigned index) = 0;
  /// The scalar type of each lane. A scalable vector has its length at this encoding's vscale.
  virtual llvm::SmallVector<llvm::Type*, 4> laneTypes(llvm::Type* type) const = 0;
  virtual unsigned vscale() const = 0;

  /// Behaviour is undefined if the condition holds for some pick of the lanes that it reads.
  virtual void undefinedIf(Term condition, const char* why) = 0;
  /// Behaviour is undefined if the lane is poison or undef. Otherwise this is its value.
  virtual Scalar requireDefined(Term lane, const char* why) = 0;
  /// A nondeterministic choice that the instruction makes for the given operand lanes.
  virtual Term choose(ChoiceKind kind, unsigned width, llvm::ArrayRef<Term> operands) = 0;
  /// Where the condition holds, the encoding allows more than LLVM does (an uninterpreted function stands
  /// for a known one, say), so a counterexample from there is not trusted. Proofs are.
  virtual void approximateIf(Term condition, const char* why) = 0;
};

} // namespace verifold
