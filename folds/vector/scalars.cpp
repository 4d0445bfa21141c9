// Work on single lanes moves to whichever side, vector or scalar, needs fewer transfers between the two.

#include "folds/engine/operations.h"
#include "folds/families.h"
#include "folds/vector/lanes.h"

#include <llvm/Analysis/ConstantFolding.h>

namespace verifold::folds {
namespace {

/// Applies the scalar operation `root` to whole vectors, lined up at the lower lane, and extracts that lane.
Value* combineInVector(Instruction& root, Lane left, Lane right, Site& site) {
  const unsigned index = std::min(left.index, right.index), count = laneCount(left.vector);
  if (left.index != right.index && !count) return nullptr;
  for (Lane* lane : {&left, &right})
    if (lane->index != index) lane->vector = moveLane(*lane, index, count, site);
  Type* type = left.vector->getType()->getWithNewType(root.getType());
  return site.build.CreateExtractElement(site.copy(root, {left.vector, right.vector}, type), index);
}

constexpr Fold extractExtract{
    .name = "vector.extract-extract-binop",
    .identity = "op x[i], y[j] => (op x, (shuffle y, j to i))[i]",
    .conditions =
        "A binary operator that does not divide integers, or a compare. One vector type, and constant "
        "indices in range; different ones need a fixed width. Flags stay.",
    .profit = Profit::TargetCost,
    .covers = "vector.extract-extract-cmp vector.extract-extract-shift",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!isa<BinaryOperator, CmpInst>(root) || root.isIntDivRem()) return {};
      const auto left = extractedLane(root.getOperand(0)), right = extractedLane(root.getOperand(1));
      if (!left || !right || left->vector->getType() != right->vector->getType()) return {};
      return combineInVector(root, *left, *right, site);
    }};

/// `cmp predicate lane, bound`, with the operands in either order.
struct LaneTest {
  CmpInst::Predicate predicate;
  Lane lane;
  Constant* bound;
};

std::optional<LaneTest> matchLaneTest(Value* value) {
  if (auto* compare = dyn_cast<CmpInst>(value))
    for (unsigned side : {0, 1}) {
      const auto lane = extractedLane(compare->getOperand(side));
      if (Constant* bound = nullptr; lane && match(compare->getOperand(1 - side), m_ImmConstant(bound)))
        return LaneTest{side ? compare->getSwappedPredicate() : compare->getPredicate(), *lane, bound};
    }
  return std::nullopt;
}

constexpr Fold extractedCmps{
    .name = "vector.extracted-cmps",
    .identity =
        "op (cmp x[i], A), (cmp x[j], B) => c = cmp x, <A at i, B at j>; (op c, (shuffle c, j to i))[i]",
    .conditions = "One predicate, one fixed vector and two different lanes. `op` does not divide.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!root.isBinaryOp() || root.isIntDivRem()) return {};
      const auto left = matchLaneTest(root.getOperand(0)), right = matchLaneTest(root.getOperand(1));
      if (!left || !right || left->predicate != right->predicate) return {};
      Value* x = left->lane.vector;
      if (right->lane.vector != x || left->lane == right->lane || !laneCount(x)) return {};
      SmallVector<Constant*> bounds(laneCount(x), PoisonValue::get(left->bound->getType()));
      bounds[left->lane.index] = left->bound;
      bounds[right->lane.index] = right->bound;
      Value* tests = site.build.CreateCmp(left->predicate, x, ConstantVector::get(bounds));
      return combineInVector(root, {tests, left->lane.index}, {tests, right->lane.index}, site);
    }};

/// The one lane into which operands of `root` insert, if it is a constant in range.
std::optional<unsigned> insertedLane(Instruction& root) {
  std::optional<unsigned> lane;
  for (Value* operand : root.operands()) {
    uint64_t index;
    if (!match(operand, m_InsertElt(m_Value(), m_Value(), m_ConstantInt(index)))) continue;
    if (index >= laneCount(&root) || (lane && *lane != index)) return std::nullopt;
    lane = index;
  }
  return lane;
}

constexpr Fold scalarizeOp{
    .name = "vector.scalarize-op",
    .identity = "op (insert C0, a, i), (insert C1, b, i) => insert (op C0, C1), (op a, b), i",
    .conditions =
        "A binary operator, fneg, a compare or a lane-wise intrinsic. One constant index in range; an "
        "operand may be a plain constant. The other lanes fold to constants. Flags stay on the scalar.",
    .profit = Profit::TargetCost,
    .covers = "vector.scalarize-unary vector.scalarize-cmp vector.scalarize-intrinsic",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!laneCount(&root) || isa<CastInst, SelectInst>(root) || !isLaneWise(root)) return {};
      const auto lane = insertedLane(root);
      if (!lane || (isa<FPMathOperator>(root) && !hasDefaultFloatEnvironment(root))) return {};
      SmallVector<Constant*> bases;
      SmallVector<Value*> scalars;
      for (Value* operand : inputsOf(root)) {
        Constant* base;
        Value* scalar;
        if (match(operand, m_ImmConstant(base)))
          scalar = laneCount(base) ? base->getAggregateElement(*lane) : base;
        else if (!match(operand, m_InsertElt(m_ImmConstant(base), m_Value(scalar), m_ConstantInt())))
          return {};
        bases.push_back(base);
        scalars.push_back(scalar);
      }
      // The divisor in the replaced lane is never used, and a zero there would make every lane poison.
      if (root.isIntDivRem())
        bases[1] = cast<Constant>(
            site.build.CreateInsertElement(bases[1], ConstantInt::get(scalars[1]->getType(), 1), *lane));
      if (auto* call = dyn_cast<CallInst>(&root)) bases.push_back(call->getCalledFunction());
      Constant* others = ConstantFoldInstOperands(&root, bases, site.layout);
      if (!others || !match(others, m_ImmConstant())) return {};
      return site.build.CreateInsertElement(others, site.copy(root, scalars, root.getType()->getScalarType()),
                                            *lane);
    }};

} // namespace

std::vector<Fold> vectorScalarFolds() { return {extractedCmps, extractExtract, scalarizeOp}; }

} // namespace verifold::folds
