#include "folds/engine/operations.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace verifold::folds {

SmallVector<Value*, 3> inputsOf(const Instruction& instruction) {
  const auto* call = dyn_cast<CallBase>(&instruction);
  return SmallVector<Value*, 3>(call ? call->args() : instruction.operands());
}

bool isPure(const Instruction& instruction) {
  if (const auto* call = dyn_cast<IntrinsicInst>(&instruction))
    return call->getCalledFunction()->isSpeculatable() && call->doesNotAccessMemory() &&
           !call->isConvergent() && !call->hasOperandBundles() && !call->getType()->isVoidTy();
  return isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst, GetElementPtrInst,
             ExtractElementInst, InsertElementInst, ShuffleVectorInst>(instruction);
}

bool isLaneWise(const Instruction& instruction) {
  if (!instruction.getType()->isVectorTy() || !isPure(instruction)) return false;
  if (const auto* call = dyn_cast<IntrinsicInst>(&instruction))
    return isTriviallyVectorizable(call->getIntrinsicID());
  if (const auto* cast = dyn_cast<CastInst>(&instruction))
    return haveSameShape(cast->getSrcTy(), cast->getDestTy());
  return isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst>(instruction);
}

bool makesChoice(const Instruction& instruction) {
  if (!isa<FPMathOperator>(instruction) || isa<FCmpInst>(instruction)) return isa<FreezeInst>(instruction);
  const bool keepsBits = isa<UnaryOperator, SelectInst, PHINode>(instruction) || instruction.hasNoNaNs();
  return !keepsBits || instruction.hasNoSignedZeros();
}

bool haveSameShape(const Type* first, const Type* second) {
  const auto* firstVector = dyn_cast<VectorType>(first);
  const auto* secondVector = dyn_cast<VectorType>(second);
  if (!firstVector || !secondVector) return !firstVector && !secondVector;
  return firstVector->getElementCount() == secondVector->getElementCount();
}

bool hasDefaultFloatEnvironment(const Instruction& instruction) {
  const Function& function = *instruction.getFunction();
  return !function.hasFnAttribute(Attribute::StrictFP) &&
         function.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getIEEE() &&
         function.getDenormalMode(APFloat::IEEEdouble()) == DenormalMode::getIEEE();
}

Align statedAlignment(const Value* pointer, const DataLayout& layout) {
  if (const auto* argument = dyn_cast<Argument>(pointer)) return argument->getParamAlign().valueOrOne();
  if (const auto* global = dyn_cast<GlobalVariable>(pointer)) return global->getAlign().valueOrOne();
  return isa<Instruction>(pointer) ? pointer->getPointerAlignment(layout) : Align();
}

} // namespace verifold::folds
