// Vectorisers leave trees whose shuffles only undo each other. Tracing every lane of the result back through
// the shuffles shows whether the lanes all went the same way, in which case the tree needs none of them.

#include "folds/engine/operations.h"
#include "folds/families.h"
#include "folds/vector/lanes.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/VectorUtils.h>

namespace verifold::folds {
namespace {

using Lanes = SmallVector<Lane, 8>;

/// Each lane of the vector where it was before any shuffle.
Lanes traced(Lanes lanes) {
  for (Lane& lane : lanes)
    while (auto* shuffle = dyn_cast_or_null<ShuffleVectorInst>(lane.vector))
      lane = sourceOf(*shuffle, lane.index);
  return lanes;
}

auto definedLanes(const Lanes& lanes) {
  return make_filter_range(lanes, [](const Lane& lane) { return lane.vector != nullptr; });
}

/// The vectors that the lanes are, whole and side by side, if there is a power of two of them.
SmallVector<Value*> slicesOf(const Lanes& lanes) {
  Type* type = definedLanes(lanes).begin()->vector->getType();
  const unsigned size = cast<FixedVectorType>(type)->getNumElements();
  if (lanes.size() % size != 0 || !isPowerOf2_64(lanes.size() / size)) return {};
  SmallVector<Value*> slices(lanes.size() / size);
  for (auto [index, lane] : enumerate(lanes)) {
    if (!lane.vector) continue;
    Value*& slice = slices[index / size];
    if (lane.index != index % size || lane.vector->getType() != type || (slice && slice != lane.vector))
      return {};
    slice = lane.vector;
  }
  return is_contained(slices, nullptr) ? SmallVector<Value*>() : slices;
}

/// Whether two instructions do the same to a lane, whatever their number of lanes.
bool doTheSame(const Instruction& first, const Instruction& second) {
  if (!first.isSameOperationAs(&second, Instruction::CompareUsingScalarTypes |
                                            Instruction::CompareUsingIntersectedAttrs))
    return false;
  const auto* call = dyn_cast<IntrinsicInst>(&first);
  return !call || call->getIntrinsicID() == cast<CallInst>(second).getIntrinsicID();
}

class Unshuffler {
public:
  explicit Unshuffler(Site& site) : site(site) {}

  /// Builds a vector of these traced lanes without permuting any. Null if that cannot be done.
  Value* gather(const Lanes& lanes, bool isRoot = false) {
    if (definedLanes(lanes).empty() || ++visited > site.maxScan) return nullptr;
    const auto slices = slicesOf(lanes);
    if (slices.size() == 1) return slices.front();
    if (all_of(definedLanes(lanes), [](const Lane& lane) { return isa<Constant>(lane.vector); }))
      return constantOf(lanes);
    // A splat or a concatenation is a shuffle too, so at the root it would gain nothing.
    if (all_equal(definedLanes(lanes)))
      return isRoot ? nullptr : splatOf(*definedLanes(lanes).begin(), lanes.size());
    if (Value* operation = operationOf(lanes, isRoot)) return operation;
    return isRoot || slices.empty() ? nullptr : concatenateVectors(site.build, slices);
  }

private:
  static Value* constantOf(const Lanes& lanes) {
    Type* element = definedLanes(lanes).begin()->vector->getType()->getScalarType();
    SmallVector<Constant*> elements;
    for (const Lane& lane : lanes)
      elements.push_back(lane.vector ? cast<Constant>(lane.vector)->getAggregateElement(lane.index)
                                     : PoisonValue::get(element));
    return is_contained(elements, nullptr) ? nullptr : ConstantVector::get(elements);
  }

  Value* splatOf(Lane lane, unsigned count) {
    return site.build.CreateShuffleVector(lane.vector, SmallVector<int>(count, lane.index));
  }

  /// One operation for all lanes, if each lane comes from a different lane of the same kind of operation.
  Value* operationOf(const Lanes& lanes, bool isRoot) {
    auto* model = dyn_cast<Instruction>(definedLanes(lanes).begin()->vector);
    // A division would trap in the poison lanes. A bitcast at the root is vector.bitcast-shuffle's result.
    if (!model || model->isIntDivRem() || (isRoot && isa<BitCastInst>(model))) return nullptr;
    SmallSetVector<Value*, 4> operations;
    for (const Lane& lane : definedLanes(lanes)) {
      auto* operation = dyn_cast<Instruction>(lane.vector);
      if (!operation || !isLaneWise(*operation) || !doTheSame(*model, *operation)) return nullptr;
      // Two copies of one lane are equal even if it is undef or a NaN; two computations of it need not be.
      if (count(lanes, lane) > 1) return nullptr;
      operations.insert(operation);
    }
    SmallVector<Value*, 3> operands = inputsOf(*model);
    for (auto [index, operand] : enumerate(operands)) {
      operand = gatherOperand(lanes, index, operand);
      if (!operand) return nullptr;
    }
    return site.copyCommon(operations.getArrayRef(), operands,
                           FixedVectorType::get(model->getType()->getScalarType(), lanes.size()));
  }

  /// The operand at `index` of the operations in `lanes`. A scalar one must be the model's in all of them.
  Value* gatherOperand(Lanes lanes, unsigned index, Value* ofModel) {
    const bool isVector = laneCount(ofModel) != 0;
    for (Lane& lane : lanes) {
      if (!lane.vector) continue;
      lane.vector = cast<Instruction>(lane.vector)->getOperand(index);
      if (isVector ? !laneCount(lane.vector) : lane.vector != ofModel) return nullptr;
    }
    return isVector ? gather(traced(std::move(lanes))) : ofModel;
  }

  Site& site;
  unsigned visited = 0;
};

constexpr Fold shuffleToIdentity{
    .name = "vector.shuffle-to-identity",
    .identity = "shuffle (op (shuffle x), (shuffle y)) => op x, y",
    .conditions =
        "Every lane traces through the same lane-wise operations, none an integer division, to leaves that "
        "are a vector in its own order, a splat, a constant, or a power of two of equal vectors side by "
        "side. At most `--max-scan` nodes. Common flags stay.",
    .profit = Profit::TargetCost,
    .covers = "vector.shuffle-to-identity-concat",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* shuffle = dyn_cast<ShuffleVectorInst>(&root);
      if (!shuffle || !laneCount(shuffle)) return {};
      // A mask that only makes lanes poison is free, and tells later passes which lanes matter.
      if (shuffle->isIdentity() && is_contained(shuffle->getShuffleMask(), PoisonMaskElem)) return {};
      Lanes lanes;
      for (unsigned index : seq(laneCount(shuffle))) lanes.push_back({shuffle, index});
      return Unshuffler(site).gather(traced(std::move(lanes)), /*isRoot=*/true);
    }};

} // namespace

std::vector<Fold> vectorIdentityFolds() { return {shuffleToIdentity}; }

} // namespace verifold::folds
