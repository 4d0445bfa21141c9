#pragma once

// A tree of floating-point instructions, read as algebra on real numbers.

#include <llvm/ADT/APFloat.h>
#include <llvm/IR/Instructions.h>

#include <map>
#include <optional>
#include <set>

namespace verifold {

/// The exponent of each leaf.
using Monomial = std::map<const llvm::Value*, double>;
/// Coefficients have quadruple precision.
using Polynomial = std::map<Monomial, llvm::APFloat>;

struct Expression {
  std::vector<Polynomial> lanes;
  std::vector<const llvm::Instruction*> instructions;
  /// The flags that all of them have.
  llvm::FastMathFlags flags = llvm::FastMathFlags::getFast();
  /// Leaves that must not be zero, and that must not be negative, for the algebra to hold.
  std::set<const llvm::Value*> divisors, radicands;
  bool adds = false;
  bool takesPowers = false;
  /// Some part is zero, or has no leaf left.
  bool erasesLeaves = false;
};

/// The leaf that a value stands for, or null to look inside it.
using LeafTest = llvm::function_ref<const llvm::Value*(const llvm::Value*)>;

/// Whether readExpression can look inside an instruction.
bool isAlgebraic(const llvm::Value& value);
bool isPower(const llvm::Value& value);

/// Gives nothing for a tree that is too large, has other parts, or divides by a sum.
std::optional<Expression> readExpression(const llvm::Value& root, LeafTest leafOf);

/// Whether the two are the same polynomials, once coefficients are rounded to the type.
bool areEqual(const Expression& a, const Expression& b, const llvm::fltSemantics& type);

} // namespace verifold
