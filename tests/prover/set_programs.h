#pragma once

// Small programs at one narrow width, and their meaning by brute force over sets of values. Nothing here is
// shared with the encoder.

#include "proofs/report/counterexample.h"

#include <array>
#include <optional>
#include <random>

namespace verifold::testing {

struct Operand {
  enum Kind : uint8_t { Value, Constant, Undef, Poison } kind = Value;
  unsigned number = 0; ///< The two arguments come first, then each step's value.
};

struct Step {
  /// Select and Branch give operand 2 if operand 0 is below operand 1, and otherwise operand 3.
  enum Kind : uint8_t {
    Add,
    Sub,
    Mul,
    Shl,
    And,
    Or,
    Xor,
    UDiv,
    URem,
    Freeze,
    Select,
    Branch,
    KindCount
  } kind;
  std::array<Operand, 4> operands;
  bool noUnsignedWrap = false; ///< For the first four kinds.
};

struct SetProgram {
  unsigned width;
  std::vector<Step> steps;       ///< The last gives the result.
  std::array<bool, 3> noundef{}; ///< On the two arguments, and on the result.

  /// As LLVM IR. `padding` more instructions compute a second result, from a third argument.
  std::string text(const std::string& name, unsigned padding) const;
};

SetProgram randomProgram(unsigned width, std::mt19937& random);
SetProgram mutated(SetProgram program, std::mt19937& random);

/// The least exotic kind of input on which the target does not refine the source, if there is any.
std::optional<Needs> findFault(const SetProgram& source, const SetProgram& target);

} // namespace verifold::testing
