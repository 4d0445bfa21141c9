#pragma once

#include "encoder/semantics/site.h"

#include <optional>

namespace verifold {

/// The result of an instruction or intrinsic call that is a function of its operands alone: arithmetic,
/// comparisons (of pointers too), casts among numbers, select, and vector and aggregate operations.
/// Gives nothing for any other instruction.
std::optional<Value> evaluateOperation(Site& site, const llvm::Instruction& instruction);

/// What a floating-point atomicrmw stores, given what it loads.
Value updateFloats(Site& site, const llvm::Instruction& update, const Value& loaded);

/// Applies an instruction's nnan, ninf and nsz flags to its result, for phis and calls.
Value applyResultFlags(Site& site, const llvm::Instruction& instruction, Value result);

/// Whether the bits of a floating-point scalar are in one of the classes of an llvm::FPClassTest.
Term isInFloatClass(Term bits, llvm::Type* type, unsigned classes);

} // namespace verifold
