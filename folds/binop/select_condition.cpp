// On each side of a select its condition is a constant, and so is any cast of that condition.

#include "folds/engine/operations.h"
#include "folds/engine/site.h"
#include "folds/families.h"

#include <llvm/Analysis/ConstantFolding.h>

namespace verifold::folds {
namespace {

/// If `value` is a cast of `condition` or of its negation, its value when the condition is as given.
Constant* castOfCondition(Value* value, Value* condition, bool holds, const DataLayout& layout) {
  if (!isa<ZExtInst, SExtInst, UIToFPInst, SIToFPInst>(value)) return nullptr;
  auto* extension = cast<CastInst>(value);
  Value* bit = extension->getOperand(0);
  const bool negated = match(bit, m_Not(m_Specific(condition))) || match(condition, m_Not(m_Specific(bit)));
  if (bit != condition && !negated) return nullptr;
  return ConstantFoldCastOperand(extension->getOpcode(),
                                 ConstantInt::getBool(bit->getType(), holds != negated), value->getType(),
                                 layout);
}

/// Whether what the condition says of a lane holds for everything that the lane is computed from.
bool followsCondition(const Instruction& operation, const Value* condition) {
  if (isa<FPMathOperator>(operation) && !hasDefaultFloatEnvironment(operation)) return false;
  if (!condition->getType()->isVectorTy()) return isPure(operation);
  return isLaneWise(operation) && haveSameShape(operation.getType(), condition->getType());
}

/// Ask before building the division: ValueTracking would take it as evidence that its divisor is safe.
bool cannotTrap(unsigned opcode, Value* dividend, Value* divisor, Site& site) {
  if (!site.isWellDefined(divisor) || !isKnownNonZero(divisor, site.query())) return false;
  if (opcode == Instruction::UDiv || opcode == Instruction::URem) return true;
  if (!site.knownBits(divisor).Zero.isZero()) return true;
  return site.isWellDefined(dividend) && !site.knownBits(dividend).getSignedMinValue().isMinSignedValue();
}

/// Builds the operation where it runs whichever way the condition goes. Null if it could trap there.
Value* speculate(Instruction& operation, ArrayRef<Value*> operands, Site& site) {
  if (operation.isIntDivRem() && !cannotTrap(operation.getOpcode(), operands[0], operands[1], site))
    return nullptr;
  return site.simplified(site.copy(operation, operands));
}

/// The operands of `root` on one side of `select`.
SmallVector<Value*, 3> operandsGiven(Instruction& root, SelectInst& select, bool holds, Site& site) {
  SmallVector<Value*, 3> operands = inputsOf(root);
  for (Value*& operand : operands) {
    if (operand == &select)
      operand = holds ? select.getTrueValue() : select.getFalseValue();
    else if (Constant* known = castOfCondition(operand, select.getCondition(), holds, site.layout))
      operand = known;
  }
  return operands;
}

/// A select among the operands whose condition, cast, is another operand.
SelectInst* selectBesideItsCondition(Instruction& root, const DataLayout& layout) {
  for (Use& use : root.operands())
    if (auto* select = dyn_cast<SelectInst>(use))
      for (Use& other : root.operands())
        // The new select is poison when its condition is, so the old operation must have been.
        if (castOfCondition(other, select->getCondition(), true, layout) &&
            (propagatesPoison(use) || propagatesPoison(other)))
          return select;
  return nullptr;
}

constexpr Fold selectCond{
    .name = "binop.select-zext-cond",
    .identity = "op (select c, t, f), (ext c) => select c, (op t, 1), (op f, 0)",
    .conditions = "`op` is any operation that is safe to speculate on both arms, and lane-wise if `c` is a "
                  "vector. `ext` is zext, sext, uitofp or sitofp, of `c` or `!c`, in any operand. A division "
                  "by `ext c` keeps only its defined arm. Floats need the default environment. Flags stay.",
    .covers =
        "binop.select-sext-cond binop.select-not-cond binop.select-cond-swapped binop.select-cond-vector "
        "binop.select-cond-any-binop binop.select-cond-div binop.select-cond-fp binop.select-cond-any-op",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      SelectInst* select = selectBesideItsCondition(root, site.layout);
      if (!select || !followsCondition(root, select->getCondition())) return {};
      const auto ifTrue = operandsGiven(root, *select, true, site);
      const auto ifFalse = operandsGiven(root, *select, false, site);
      if (root.isIntDivRem() && root.getOperand(1) != select) {
        const auto& defined = match(ifTrue[1], m_Zero()) ? ifFalse : ifTrue;
        if (root.getOpcode() == Instruction::SDiv && match(defined[1], m_AllOnes()))
          return site.build.CreateNeg(defined[0]);
        return site.simplified(site.copy(root, defined));
      }
      Value* trueArm = speculate(root, ifTrue, site);
      Value* falseArm = speculate(root, ifFalse, site);
      if (!trueArm || !falseArm) return {};
      return site.build.CreateSelect(select->getCondition(), trueArm, falseArm, "", select);
    }};

/// The arm with each cast of the condition made a constant, or the arm itself if that cannot be done.
Value* armGiven(Value* arm, Value* condition, bool holds, Site& site, unsigned depth = 3) {
  if (Constant* known = castOfCondition(arm, condition, holds, site.layout)) return known;
  auto* operation = dyn_cast<Instruction>(arm);
  if (!operation || depth == 0 || !followsCondition(*operation, condition)) return arm;
  SmallVector<Value*, 3> operands = inputsOf(*operation);
  for (Value*& operand : operands) operand = armGiven(operand, condition, holds, site, depth - 1);
  Value* rebuilt = operands == inputsOf(*operation) ? nullptr : speculate(*operation, operands, site);
  return rebuilt ? rebuilt : arm;
}

constexpr Fold condIntoArms{
    .name = "binop.cond-into-arms",
    .identity = "select c, f(ext c), g(ext c) => select c, f(1), g(0)",
    .conditions = "The arm is safe to speculate with the constant, and lane-wise if `c` is a vector. An arm "
                  "with other users is copied.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *c, *t, *f;
      if (!match(&root, m_Select(m_Value(c), m_Value(t), m_Value(f)))) return {};
      Value* trueArm = armGiven(t, c, true, site);
      Value* falseArm = armGiven(f, c, false, site);
      if (trueArm == t && falseArm == f) return {};
      return site.build.CreateSelect(c, trueArm, falseArm, "", &root);
    }};

/// The extension of true that, added to `base`, gives `stepped`.
std::optional<Instruction::CastOps> unitStep(Value* stepped, Value* base) {
  const auto x = m_Specific(base);
  if (match(stepped, m_c_Add(x, m_One())) || match(stepped, m_c_DisjointOr(x, m_One())))
    return Instruction::ZExt;
  if (match(stepped, m_c_Add(x, m_AllOnes())) || match(stepped, m_Sub(x, m_One()))) return Instruction::SExt;
  return std::nullopt;
}

constexpr Fold selectIncToAdd{
    .name = "binop.select-inc-to-add",
    .identity = "select c, x + 1, x => x + zext c",
    .conditions = "`c` has the shape of `x`. A decrement gives sext, and swapped arms give `!c`.",
    .profit = Profit::Always,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *c, *stepped, *x;
      if (!match(&root, m_Select(m_Value(c), m_Value(stepped), m_Value(x)))) return {};
      const bool swapped = !unitStep(stepped, x);
      if (swapped) std::swap(stepped, x);
      const auto extension = unitStep(stepped, x);
      if (!extension || !haveSameShape(c->getType(), x->getType()) || !site.hasOneUser(stepped)) return {};
      return site.build.CreateAdd(
          x, site.build.CreateCast(*extension, swapped ? site.invert(c) : c, x->getType()));
    }};

} // namespace

std::vector<Fold> binopSelectFolds() { return {selectCond, condIntoArms, selectIncToAdd}; }

} // namespace verifold::folds
