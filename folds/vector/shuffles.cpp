// Shuffles moved to where they, or the operations around them, are cheaper.

#include "folds/families.h"
#include "folds/vector/lanes.h"

#include <llvm/Analysis/VectorUtils.h>

namespace verifold::folds {
namespace {

constexpr Fold bitcastShuffle{
    .name = "vector.bitcast-shuffle",
    .identity = "bitcast (shuffle x, y, M) => shuffle (bitcast x), (bitcast y), M'",
    .conditions =
        "Fixed vectors. Either the new lane size divides the old, or it is a multiple, the mask moves "
        "aligned groups, and `x` is a whole number of new lanes.",
    .profit = Profit::TargetCost,
    .covers = "vector.bitcast-shuffle-widen",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *x, *y;
      ArrayRef<int> mask;
      if (!match(&root, m_BitCast(m_Shuffle(m_Value(x), m_Value(y), m_Mask(mask))))) return {};
      const unsigned from = x->getType()->getScalarSizeInBits(), to = root.getType()->getScalarSizeInBits();
      if (!laneCount(&root) || !from || !to || (from % to && to % from) || laneCount(x) * from % to)
        return {};
      SmallVector<int> scaled;
      if (!scaleShuffleMaskElts(laneCount(&root), mask, scaled)) return {};
      auto* type = FixedVectorType::get(root.getType()->getScalarType(), laneCount(x) * from / to);
      Value* first = site.build.CreateBitCast(x, type);
      Value* second = y == x ? first : site.build.CreateBitCast(y, type);
      return site.build.CreateShuffleVector(first, second, scaled);
    }};

/// The lanes of `vector` that the shuffles read, in ascending order.
SmallVector<int> wantedLanes(Value* vector, ArrayRef<ShuffleVectorInst*> shuffles) {
  SmallVector<int> wanted;
  for (ShuffleVectorInst* shuffle : shuffles)
    for (unsigned index : seq(laneCount(shuffle)))
      if (const Lane lane = sourceOf(*shuffle, index); lane.vector == vector) wanted.push_back(lane.index);
  sort(wanted);
  wanted.erase(unique(wanted), wanted.end());
  return wanted;
}

/// The given lanes of `vector`, then poison up to `count`. If it is a shuffle itself, the two merge.
Value* pack(Value* vector, SmallVector<int> mask, unsigned count, Site& site) {
  auto* shuffle = dyn_cast<ShuffleVectorInst>(vector);
  if (shuffle)
    for (int& entry : mask) entry = shuffle->getMaskValue(entry);
  mask.resize(count, PoisonMaskElem);
  if (!shuffle) return site.build.CreateShuffleVector(vector, mask);
  return shuffleOrSame(shuffle->getOperand(0), shuffle->getOperand(1), mask, site);
}

Value* packedOperation(BinaryOperator& operation, const SmallVector<int>& wanted, unsigned count,
                       Site& site) {
  site.build.SetInsertPoint(&operation);
  Value* left = pack(operation.getOperand(0), wanted, count, site);
  Value* right = pack(operation.getOperand(1), wanted, count, site);
  return site.copy(operation, {left, right}, left->getType());
}

constexpr Fold selectShuffle{
    .name = "vector.select-shuffle",
    .identity =
        "shuffle (op1 p, q), (op2 p, q) => shuffle (op1 on its wanted lanes), (op2 on its wanted lanes)",
    .conditions =
        "Every user of the two is a shuffle of both. Each has a lane that nobody wants. The padding is "
        "poison, so neither divides integers.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      BinaryOperator *first, *second;
      if (!laneCount(&root) || !match(&root, m_Shuffle(m_BinOp(first), m_BinOp(second)))) return {};
      if (!match(second, m_c_BinOp(m_Specific(first->getOperand(0)), m_Specific(first->getOperand(1)))))
        return {};
      if (first->isIntDivRem() || second->isIntDivRem() || all_of(first->operands(), IsaPred<Constant>))
        return {};
      const auto shuffles = shufflesOf({first, second});
      auto readsBoth = [&](User* user) {
        return match(user, m_Shuffle(m_BinOp(), m_BinOp())) && user->getOperand(0) != user->getOperand(1);
      };
      if (shuffles.empty() || !all_of(shuffles, readsBoth)) return {};
      const auto ofFirst = wantedLanes(first, shuffles), ofSecond = wantedLanes(second, shuffles);
      const unsigned most = std::max(ofFirst.size(), ofSecond.size());
      if (ofFirst.empty() || ofSecond.empty() || most == laneCount(first)) return {};

      const unsigned perRegister = lanesPerRegister(root.getType()->getScalarType(), site);
      const unsigned count = std::min<unsigned>(laneCount(first), alignTo(most, perRegister));
      Value* packedFirst = packedOperation(*first, ofFirst, count, site);
      Value* packedSecond = packedOperation(*second, ofSecond, count, site);
      auto place = [&](Lane lane) -> unsigned {
        const auto& wanted = lane.vector == first ? ofFirst : ofSecond;
        return (lane.vector == first ? 0 : count) + (find(wanted, int(lane.index)) - wanted.begin());
      };
      return reshuffle(shuffles, packedFirst, packedSecond, place, site);
    }};

} // namespace

std::vector<Fold> vectorShuffleFolds() { return {bitcastShuffle, selectShuffle}; }

} // namespace verifold::folds
