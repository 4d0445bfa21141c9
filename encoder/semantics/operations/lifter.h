#pragma once

// Lifts a function of scalars to an operation on values. It reads each operand lane once for each result
// lane, and makes the result poison if an operand is.

#include "encoder/semantics/site.h"

#include <llvm/IR/Instructions.h>

namespace verifold {

/// One lane of one execution of an operation, as a scalar function sees it.
class LaneOperation {
public:
  LaneOperation(Site& site, const llvm::Instruction& instruction, llvm::Type* resultType,
                llvm::ArrayRef<Term> operandLanes);

  Site& site;
  const llvm::Instruction& instruction;
  llvm::Type* const resultType;

  Graph& graph() const { return site.graph(); }
  unsigned size() const { return operands.size(); }
  Term operator[](unsigned index) const { return operands[index].bits; }
  Term isPoison(unsigned index) const { return operands[index].poison; }
  llvm::Type* operandType(unsigned index) const;
  unsigned resultWidth() const { return resultType->getScalarSizeInBits(); }

  void poisonIf(Term condition) { poison |= condition; }
  Term choose(ChoiceKind kind, unsigned width) const { return site.choose(kind, width, lanes); }
  /// `usual`, unless the condition holds: then any value. No choice is made if it cannot hold.
  Term anyIf(Term condition, ChoiceKind kind, Term usual) const;

  Term finish(Term bits) const { return makeLane({bits, poison, {}}); }

private:
  Terms lanes;
  llvm::SmallVector<Scalar, 3> operands;
  Term poison;
};

using ScalarFunction = Term (*)(LaneOperation& op);

/// The operands of an instruction, or the arguments of a call.
llvm::SmallVector<Value, 3> operandsOf(Site& site, const llvm::Instruction& instruction);

/// One function for each field of the result. A scalar operand serves every lane.
Value mapLanes(Site& site, const llvm::Instruction& instruction, llvm::ArrayRef<ScalarFunction> fields);
/// Combines the lanes of all the operands from left to right, as scalar instructions would.
Value reduceLanes(Site& site, const llvm::Instruction& instruction, ScalarFunction combine);

template <ScalarFunction... Fields>
Value lanewise(Site& site, const llvm::Instruction& instruction) {
  return mapLanes(site, instruction, {Fields...});
}

/// The operand lanes that go into one lane of a result that has `length` of them.
using LaneSelector = Terms (*)(llvm::ArrayRef<Value> operands, size_t position, size_t length);
Value gatherLanes(Site& site, const llvm::Instruction& instruction, LaneSelector select,
                  ScalarFunction function);

template <LaneSelector Select, ScalarFunction Function>
Value gathered(Site& site, const llvm::Instruction& instruction) {
  return gatherLanes(site, instruction, Select, Function);
}

template <ScalarFunction Combine>
Value reduction(Site& site, const llvm::Instruction& instruction) {
  return reduceLanes(site, instruction, Combine);
}

} // namespace verifold
