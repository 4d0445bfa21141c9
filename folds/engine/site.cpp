#include "folds/engine/site.h"

#include <llvm/Analysis/InstructionSimplify.h>

namespace verifold::folds {

Site::Site(Analyses& analyses, bool ignoreCost, unsigned maxScan)
    : analyses(analyses), layout(analyses.function().getDataLayout()), ignoreCost(ignoreCost),
      maxScan(maxScan),
      build(analyses.function().getContext(), TargetFolder(layout),
            IRBuilderCallbackInserter([this](Instruction* added) { built.push_back(added); })) {}

bool Site::isWellDefined(const Value* value) {
  return isGuaranteedNotToBeUndefOrPoison(value, &analyses.assumptions(), root, &analyses.dominators());
}

Instruction* Site::copy(Instruction& model, ArrayRef<Value*> operands, Type* type) {
  recomputes(model);
  if (!type) type = model.getType();
  Instruction* result = nullptr;
  if (auto* intrinsic = dyn_cast<IntrinsicInst>(&model)) {
    // A new call has none of the old one's attributes, which spoke of the old operands.
    result = build.CreateIntrinsic(type, intrinsic->getIntrinsicID(), operands);
    result->copyIRFlags(&model);
  } else {
    result = model.clone();
    result->mutateType(type);
    for (auto [index, operand] : enumerate(operands)) result->setOperand(index, operand);
    result->dropUnknownNonDebugMetadata();
    build.Insert(result);
  }
  return result;
}

Instruction* Site::copyCommon(ArrayRef<Value*> models, ArrayRef<Value*> operands, Type* type) {
  Instruction* result = copy(*cast<Instruction>(models.front()), operands, type);
  for (Value* model : models.drop_front()) {
    recomputes(*cast<Instruction>(model));
    result->andIRFlags(model);
  }
  return result;
}

Value* Site::simplified(Instruction* instruction) {
  Value* simpler = simplifyInstruction(instruction, SimplifyQuery(layout).getWithoutUndef());
  return simpler ? simpler : instruction;
}

Value* Site::invert(Value* condition) {
  if (Value* negated = nullptr; match(condition, m_Not(m_Value(negated)))) return negated;
  auto* compare = dyn_cast<CmpInst>(condition);
  if (!compare || !compare->hasOneUse()) return build.CreateNot(condition);
  return build.CreateCmp(compare->getInversePredicate(), compare->getOperand(0), compare->getOperand(1));
}

} // namespace verifold::folds
