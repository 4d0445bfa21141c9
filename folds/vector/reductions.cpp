// A reduction does not care about the order of its lanes, or how they were grouped.

#include "folds/engine/operations.h"
#include "folds/families.h"
#include "folds/vector/lanes.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

namespace verifold::folds {
namespace {

/// The reduction that repeats this value's operation, if that may be regrouped.
Intrinsic::ID reductionOf(const Value* value) {
  if (const auto* extreme = dyn_cast<MinMaxIntrinsic>(value))
    return getMinMaxReductionIntrinsicID(extreme->getIntrinsicID());
  const auto* operation = dyn_cast<BinaryOperator>(value);
  if (!operation) return Intrinsic::not_intrinsic;
  if (!isa<FPMathOperator>(operation)) return getReductionForBinop(operation->getOpcode());
  if (!operation->hasAllowReassoc()) return Intrinsic::not_intrinsic;
  if (operation->getOpcode() == Instruction::FAdd) return Intrinsic::vector_reduce_fadd;
  return operation->getOpcode() == Instruction::FMul ? Intrinsic::vector_reduce_fmul
                                                     : Intrinsic::not_intrinsic;
}

bool isIdempotent(Intrinsic::ID reduction) {
  return reduction == Intrinsic::vector_reduce_and || reduction == Intrinsic::vector_reduce_or ||
         getMinMaxReductionRecurKind(reduction) != RecurKind::None;
}

bool isIntegerReduction(const Instruction& instruction) {
  const auto* call = dyn_cast<IntrinsicInst>(&instruction);
  if (!call || !call->getType()->isIntegerTy()) return false;
  return isIdempotent(call->getIntrinsicID()) ||
         is_contained(
             {Intrinsic::vector_reduce_add, Intrinsic::vector_reduce_mul, Intrinsic::vector_reduce_xor},
             call->getIntrinsicID());
}

constexpr Fold binopOfReductions{
    .name = "vector.binop-of-reductions",
    .identity = "op (reduce x), (reduce y) => reduce (op x, y)",
    .conditions =
        "Integer add, mul, and, or or xor with its own reduction, or sub with add's. One vector type. "
        "Only `disjoint` stays.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!root.isBinaryOp() || !root.getType()->isIntegerTy()) return {};
      const Intrinsic::ID reduction =
          root.getOpcode() == Instruction::Sub ? Intrinsic::vector_reduce_add : reductionOf(&root);
      auto *left = dyn_cast<IntrinsicInst>(root.getOperand(0)),
           *right = dyn_cast<IntrinsicInst>(root.getOperand(1));
      if (!left || !right || left->getIntrinsicID() != reduction ||
          right->getCalledFunction() != left->getCalledFunction())
        return {};
      Value *x = left->getArgOperand(0), *y = right->getArgOperand(0);
      Instruction* lanes = site.copy(root, {x, y}, x->getType());
      if (!isa<PossiblyDisjointInst>(lanes)) lanes->dropPoisonGeneratingFlags();
      return site.copy(*left, lanes);
    }};

/// The lanes that one lane of a ladder of shuffles and operations combines, traced from the last step back.
class Ladder {
public:
  Ladder(Lane result, Site& site) : reduction(reductionOf(result.vector)), site(site) { add(result, 1); }

  /// The vector whose reduction the lane is, if there is one.
  Value* reducedVector() {
    for (unsigned step = 0; step < site.maxScan && reduction && expandLatest(); ++step)
      if (terms.size() == 1 && all_of(terms.front().second, [&](unsigned times) { return isOnce(times); }))
        return terms.front().first;
    return nullptr;
  }

  const Intrinsic::ID reduction;

private:
  bool isOnce(unsigned times) const { return times == 1 || (times > 1 && isIdempotent(reduction)); }

  bool add(Lane lane, unsigned times) {
    if (!lane.vector) return false;
    SmallVector<unsigned>& counts = terms[lane.vector];
    counts.resize(laneCount(lane.vector));
    counts[lane.index] = std::min(2U, counts[lane.index] + times);
    return true;
  }

  /// Going latest first, the trace stops at the reduced vector even if that is itself such an operation.
  bool expandLatest() {
    Instruction* latest = nullptr;
    for (Value* vector : make_first_range(terms))
      if (auto* candidate = dyn_cast<Instruction>(vector))
        if (!latest || site.analyses.dominators().dominates(latest, candidate)) latest = candidate;
    auto* shuffle = dyn_cast_or_null<ShuffleVectorInst>(latest);
    if (!latest || (!shuffle && reductionOf(latest) != reduction)) return false;
    site.recomputes(*latest);
    const SmallVector<unsigned> counts = std::move(terms[latest]);
    terms.erase(latest);
    for (unsigned index : seq<unsigned>(counts.size())) {
      if (counts[index] == 0) continue;
      if (shuffle && !add(sourceOf(*shuffle, index), counts[index])) return false;
      if (!shuffle)
        for (Value* operand : inputsOf(*latest)) add({operand, index}, counts[index]);
    }
    return true;
  }

  Site& site;
  MapVector<Value*, SmallVector<unsigned>> terms; ///< How often each lane counts: 0, 1, or 2 for more.
};

constexpr Fold shuffleChainToReduce{
    .name = "vector.shuffle-chain-to-reduce",
    .identity = "(ladder of shuffles and ops on x)[i] => reduce x",
    .conditions =
        "Each lane of `x` counts exactly once, or at least once for and, or, min and max. Floats need "
        "reassoc on every step. At most `--max-scan` steps.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      const auto result = extractedLane(&root);
      if (!result || !laneCount(result->vector)) return {};
      Ladder ladder(*result, site);
      Value* x = ladder.reducedVector();
      if (!x) return {};
      if (root.getType()->isIntegerTy()) return site.build.CreateUnaryIntrinsic(ladder.reduction, x);
      FastMathFlags anyOrder;
      anyOrder.setAllowReassoc();
      Value* start = getReductionIdentity(ladder.reduction, root.getType(), anyOrder);
      return site.build.CreateIntrinsic(root.getType(), ladder.reduction, {start, x}, anyOrder);
    }};

constexpr Fold reduceAddCmpZero{
    .name = "vector.reduce-add-cmp-zero",
    .identity = "reduce.add x == 0 => reduce.or x == 0",
    .conditions =
        "No lane is negative, or none is positive, and each has more than log2(lanes) sign bits. Any "
        "predicate will do; a signed one needs one more sign bit.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* x;
      CmpPredicate predicate;
      if (!match(&root,
                 m_c_ICmp(predicate, m_Intrinsic<Intrinsic::vector_reduce_add>(m_Value(x)), m_ZeroInt())))
        return {};
      const unsigned signBits = ComputeNumSignBits(x, site.layout);
      if (!laneCount(x) || signBits <= Log2_32(laneCount(x)) + ICmpInst::isSigned(predicate)) return {};
      const ConstantRange range = computeConstantRangeIncludingKnownBits(x, true, site.query());
      const bool nonePositive = signBits == range.getBitWidth() || range.getSignedMax().isNonPositive();
      if (!nonePositive && !range.isAllNonNegative()) return {};
      Value* any = site.build.CreateOrReduce(x);
      return site.build.CreateICmp(predicate, any, Constant::getNullValue(any->getType()));
    }};

/// Rebuilds a lane-wise tree over one shuffle and splats, with the mask of that shuffle sorted.
class MaskSorter {
public:
  explicit MaskSorter(Site& site) : site(site) {}

  /// Null if the tree has another form, or if its mask is sorted already.
  Value* rebuild(Value* value) {
    if (isSameInEveryLane(value)) return value;
    if (Value* known = rebuilt.lookup(value)) return known;
    auto* node = dyn_cast<Instruction>(value);
    if (!node || ++visited > site.maxScan) return nullptr;
    Value* made =
        isa<ShuffleVectorInst>(node) ? sorted(cast<ShuffleVectorInst>(*node)) : rebuildOperation(*node);
    return rebuilt[value] = made;
  }

  bool foundShuffle = false;

private:
  static bool isSameInEveryLane(Value* value) {
    if (auto* shuffle = dyn_cast<ShuffleVectorInst>(value)) return all_equal(shuffle->getShuffleMask());
    return !value->getType()->isVectorTy() || (isa<Constant>(value) && getSplatValue(value));
  }

  Value* sorted(ShuffleVectorInst& shuffle) {
    SmallVector<int> mask(shuffle.getShuffleMask());
    sort(mask, std::less<unsigned>());
    if (std::exchange(foundShuffle, true) || equal(mask, shuffle.getShuffleMask())) return nullptr;
    return shuffleOrSame(shuffle.getOperand(0), shuffle.getOperand(1), mask, site);
  }

  Value* rebuildOperation(Instruction& operation) {
    if (!isLaneWise(operation)) return nullptr;
    SmallVector<Value*, 3> operands = inputsOf(operation);
    for (Value*& operand : operands) {
      operand = rebuild(operand);
      if (!operand) return nullptr;
    }
    if (operands == inputsOf(operation)) return makesChoice(operation) ? nullptr : &operation;
    return site.copy(operation, operands);
  }

  Site& site;
  SmallDenseMap<Value*, Value*> rebuilt;
  unsigned visited = 0;
};

constexpr Fold reduceOfShuffle{
    .name = "vector.reduce-of-shuffle",
    .identity = "reduce (shuffle x, M) => reduce (shuffle x, sorted M)",
    .conditions = "An integer reduction. Between the two are only lane-wise operations with splats, at most "
                  "`--max-scan` of them. Other users keep the old order.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!isIntegerReduction(root) || !laneCount(root.getOperand(0))) return {};
      MaskSorter sorter(site);
      Value* lanes = sorter.rebuild(root.getOperand(0));
      return lanes && sorter.foundShuffle ? site.copy(root, lanes) : nullptr;
    }};

} // namespace

std::vector<Fold> vectorReductionFolds() {
  return {shuffleChainToReduce, binopOfReductions, reduceAddCmpZero, reduceOfShuffle};
}

} // namespace verifold::folds
