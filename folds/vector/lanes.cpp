#include "folds/vector/lanes.h"

#include <llvm/Analysis/TargetTransformInfo.h>

namespace verifold::folds {

unsigned laneCount(const Value* value) {
  const auto* type = dyn_cast<FixedVectorType>(value->getType());
  return type ? type->getNumElements() : 0;
}

unsigned lanesPerRegister(Type* element, Site& site) {
  const unsigned bits = site.layout.getTypeSizeInBits(element);
  return std::max(1U, site.analyses.costs().getMinVectorRegisterBitWidth() / bits);
}

std::optional<Lane> extractedLane(Value* value) {
  Value* vector;
  uint64_t index;
  if (!match(value, m_ExtractElt(m_Value(vector), m_ConstantInt(index)))) return std::nullopt;
  if (index >= cast<VectorType>(vector->getType())->getElementCount().getKnownMinValue()) return std::nullopt;
  return Lane{vector, unsigned(index)};
}

Lane sourceOf(const ShuffleVectorInst& shuffle, unsigned index) {
  const int entry = shuffle.getMaskValue(index);
  if (entry == PoisonMaskElem) return {};
  const unsigned count = laneCount(shuffle.getOperand(0));
  Value* vector = shuffle.getOperand(entry / count);
  return isa<PoisonValue>(vector) ? Lane{} : Lane{vector, entry % count};
}

Value* moveLane(Lane lane, unsigned to, unsigned count, Site& site) {
  SmallVector<int> mask(count, PoisonMaskElem);
  mask[to] = lane.index;
  return site.build.CreateShuffleVector(lane.vector, mask);
}

Value* shuffleOrSame(Value* first, Value* second, ArrayRef<int> mask, Site& site) {
  const int count = laneCount(first);
  if (equal(mask, seq(count))) return first;
  if (equal(mask, seq(count, 2 * count))) return second;
  return site.build.CreateShuffleVector(first, second, mask);
}

SmallVector<ShuffleVectorInst*> shufflesOf(ArrayRef<Value*> vectors) {
  auto isKnown = [&](Value* operand) { return isa<UndefValue>(operand) || is_contained(vectors, operand); };
  SmallVector<ShuffleVectorInst*> shuffles;
  for (Value* vector : vectors)
    for (User* user : vector->users()) {
      auto* shuffle = dyn_cast<ShuffleVectorInst>(user);
      if (!shuffle || !all_of(shuffle->operand_values(), isKnown)) return {};
      if (!is_contained(shuffles, shuffle)) shuffles.push_back(shuffle);
    }
  return shuffles;
}

Rewrite reshuffle(ArrayRef<ShuffleVectorInst*> shuffles, Value* first, Value* second,
                  function_ref<unsigned(Lane)> place, Site& site) {
  Rewrite rewrite;
  for (ShuffleVectorInst* shuffle : shuffles) {
    Value* other = second ? second : PoisonValue::get(first->getType());
    SmallVector<int> mask(laneCount(shuffle), PoisonMaskElem);
    for (auto [index, entry] : enumerate(mask)) {
      const Lane lane = sourceOf(*shuffle, index);
      if (!lane.vector) continue;
      if (!isa<UndefValue>(lane.vector)) {
        entry = place(lane);
        continue;
      }
      if (second) return {};
      other = UndefValue::get(first->getType());
      entry = laneCount(first);
    }
    site.build.SetInsertPoint(shuffle);
    rewrite.others.emplace_back(shuffle, shuffleOrSame(first, other, mask, site));
  }
  return rewrite;
}

} // namespace verifold::folds
