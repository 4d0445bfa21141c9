// Loads and stores of the width that is really wanted: wider where that saves building a vector, and narrower
// where most of one goes unused.

#include "folds/engine/operations.h"
#include "folds/families.h"
#include "folds/vector/lanes.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/Loads.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/InstIterator.h>

namespace verifold::folds {
namespace {

/// The load, if it is neither volatile nor atomic and each of its lanes is whole bytes.
LoadInst* plainLoad(Value* value, const DataLayout& layout) {
  auto* load = dyn_cast<LoadInst>(value);
  return load && load->isSimple() && layout.typeSizeEqualsStoreSize(load->getType()->getScalarType())
             ? load
             : nullptr;
}

uint64_t bytesPerLane(const Value* value, const DataLayout& layout) {
  return layout.getTypeStoreSize(value->getType()->getScalarType());
}

/// Under noalias it is undefined even to read bytes that the function writes through another pointer.
bool forbidsExtraReads(Function& function) {
  auto writes = [](const Instruction& instruction) { return instruction.mayWriteToMemory(); };
  return function.hasFnAttribute(Attribute::SanitizeMemTag) ||
         (any_of(function.args(), std::mem_fn(&Argument::hasNoAliasAttr)) &&
          any_of(instructions(function), writes));
}

/// Loads `type` from `pointer` in the place of `old`. Null if that might read what the program may not.
Value* loadMore(Type* type, Value* pointer, Align align, LoadInst& old, Site& site) {
  if (mustSuppressSpeculation(old) || forbidsExtraReads(*old.getFunction())) return nullptr;
  if (!isDereferenceablePointer(pointer, type, site.layout, &old, &site.analyses.assumptions(),
                                &site.analyses.dominators()))
    return nullptr;
  site.build.SetInsertPoint(&old);
  return site.build.CreateAlignedLoad(type, pointer, std::max(align, statedAlignment(pointer, site.layout)));
}

constexpr Fold loadInsert{
    .name = "vector.load-insert",
    .identity = "insert poison, (load p), 0 => shuffle (load <N x T> p), <0, poison..>",
    .conditions =
        "A simple load of whole bytes, or lane 0 of one. The whole vector is dereferenceable at `p`, or "
        "at a base a whole number of lanes before it. No sanitizer forbids speculation, and a function that "
        "writes has no noalias argument.",
    .profit = Profit::TargetCost,
    .covers = "vector.load-insert-offset",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* scalar;
      const unsigned count = laneCount(&root);
      if (!count || !match(&root, m_InsertElt(m_Poison(), m_Value(scalar), m_ZeroInt()))) return {};
      if (const auto lane = extractedLane(scalar); lane && lane->index == 0) scalar = lane->vector;
      LoadInst* load = plainLoad(scalar, site.layout);
      if (!load) return {};
      Value* pointer = load->getPointerOperand();
      if (Value* wide = loadMore(root.getType(), pointer, load->getAlign(), *load, site))
        return moveLane({wide, 0}, 0, count, site);

      APInt offset(site.layout.getIndexTypeSizeInBits(pointer->getType()), 0);
      Value* base = pointer->stripAndAccumulateInBoundsConstantOffsets(site.layout, offset);
      const uint64_t size = bytesPerLane(load, site.layout);
      if (base->getType() != pointer->getType() || offset.uge(count * size) || offset.urem(size) != 0)
        return {};
      const uint64_t bytes = offset.getZExtValue();
      Value* wide = loadMore(root.getType(), base, commonAlignment(load->getAlign(), bytes), *load, site);
      return wide ? moveLane({wide, unsigned(bytes / size)}, 0, count, site) : nullptr;
    }};

constexpr Fold widenSubvectorLoad{
    .name = "vector.widen-subvector-load",
    .identity = "shuffle (load <M x T> p), <0, 1, .., poison..> => load <N x T> p",
    .conditions = "The mask only pads with poison. The load is as for vector.load-insert.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* shuffle = dyn_cast<ShuffleVectorInst>(&root);
      if (!shuffle || !shuffle->isIdentityWithPadding()) return {};
      const int count = laneCount(root.getOperand(0));
      const bool second = any_of(shuffle->getShuffleMask(), [&](int entry) { return entry >= count; });
      LoadInst* load = plainLoad(root.getOperand(second), site.layout);
      return load ? loadMore(root.getType(), load->getPointerOperand(), load->getAlign(), *load, site)
                  : nullptr;
    }};

/// Whether `later` follows the load closely in its block, and nothing between may write or free what it read.
bool staysUnchanged(LoadInst& load, Instruction& later, Site& site) {
  if (later.getParent() != load.getParent()) return false;
  unsigned scanned = 0;
  for (Instruction& between : make_range(std::next(load.getIterator()), later.getIterator()))
    if (++scanned > site.maxScan ||
        isModSet(site.analyses.aliases().getModRefInfo(&between, MemoryLocation::get(&load))))
      return false;
  return true;
}

/// An index that is certain to be below `count` and equals this one unless that is poison. A poison index
/// only spoils a vector, but would make an access undefined.
Value* safeIndex(Value* index, unsigned count, Site& site) {
  if (site.isWellDefined(index))
    return computeConstantRangeIncludingKnownBits(index, false, site.query()).getUnsignedMax().ult(count)
               ? index
               : nullptr;
  Value* unmasked;
  const APInt* bound;
  if (match(index, m_c_And(m_Value(unmasked), m_APInt(bound))) && bound->ult(count))
    return site.build.CreateAnd(site.build.CreateFreeze(unmasked), *bound);
  if (match(index, m_URem(m_Value(unmasked), m_APInt(bound))) && bound->ule(count) && !bound->isZero())
    return site.build.CreateURem(site.build.CreateFreeze(unmasked), cast<User>(index)->getOperand(1));
  const bool typeBounds = APInt::getAllOnes(index->getType()->getIntegerBitWidth()).ult(count);
  return typeBounds ? site.build.CreateFreeze(index) : nullptr;
}

struct Address {
  Value* pointer;
  Align align;
};

/// The address of one lane of what `load` reads, given that the whole has the alignment `align`.
std::optional<Address> laneAddress(LoadInst& load, Align align, Value* index, Site& site) {
  const unsigned count = laneCount(&load);
  const uint64_t size = bytesPerLane(&load, site.layout);
  Type* offsetType = site.layout.getIndexType(load.getPointerOperandType());
  if (!count || !isIntN(offsetType->getIntegerBitWidth(), count * size)) return std::nullopt;
  index = safeIndex(index, count, site);
  if (!index) return std::nullopt;
  // Lanes are packed, even where an array of their type would have padding.
  Type* stride = load.getType()->getScalarType();
  if (site.layout.getTypeAllocSize(stride) != size) stride = ArrayType::get(site.build.getInt8Ty(), size);
  index = site.build.CreateZExtOrTrunc(index, offsetType);
  auto* constant = dyn_cast<ConstantInt>(index);
  Value* pointer = load.getPointerOperand();
  if (!constant || !constant->isZero()) pointer = site.build.CreateInBoundsGEP(stride, pointer, index);
  return Address{pointer, commonAlignment(align, constant ? constant->getZExtValue() * size : size)};
}

constexpr Fold singleElementStore{
    .name = "vector.single-element-store",
    .identity = "store (insert (load p), v, i), p => store v, p + i",
    .conditions =
        "Simple accesses to lanes of whole bytes, within `--max-scan` instructions in one block, with no "
        "write or free between. `i` is in range and not poison, or is a mask of a value that is then "
        "frozen.",
    .profit = Profit::TargetCost,
    .covers = "vector.single-element-store-freeze",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* store = dyn_cast<StoreInst>(&root);
      Value *whole, *v, *index;
      if (!store || !store->isSimple()) return {};
      if (!match(store->getValueOperand(), m_InsertElt(m_Value(whole), m_Value(v), m_Value(index))))
        return {};
      LoadInst* load = plainLoad(whole, site.layout);
      if (!load || load->getPointerOperand() != store->getPointerOperand()) return {};
      if (!staysUnchanged(*load, root, site)) return {};
      const auto lane = laneAddress(*load, std::max(load->getAlign(), store->getAlign()), index, site);
      return lane ? site.build.CreateAlignedStore(v, lane->pointer, lane->align) : nullptr;
    }};

constexpr Fold loadExtract{
    .name = "vector.load-extract",
    .identity = "(load p)[i] => load p + i",
    .conditions = "Every user is an extract. The load, the distance and the index are as for "
                  "vector.single-element-store. A narrow index is zero-extended.",
    .profit = Profit::TargetCost,
    .covers = "vector.load-extract-narrow-index",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      LoadInst* load = laneCount(&root) ? plainLoad(&root, site.layout) : nullptr;
      if (!load) return {};
      for (User* user : load->users())
        if (!isa<ExtractElementInst>(user) || !staysUnchanged(*load, *cast<Instruction>(user), site))
          return {};
      Rewrite rewrite;
      for (User* user : load->users()) {
        auto* extract = cast<Instruction>(user);
        site.build.SetInsertPoint(extract);
        const auto lane = laneAddress(*load, load->getAlign(), extract->getOperand(1), site);
        if (!lane) return {};
        rewrite.others.emplace_back(
            extract, site.build.CreateAlignedLoad(extract->getType(), lane->pointer, lane->align));
      }
      return rewrite;
    }};

constexpr Fold loadBitcast{
    .name = "vector.load-bitcast",
    .identity = "bitcast (load <N x T> p) to S => load S p",
    .conditions = "A simple load of whole bytes. Every user is a bitcast to the same integer or float.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* load = dyn_cast<LoadInst>(&root);
      if (!load || !laneCount(load) || !load->isSimple() || load->use_empty()) return {};
      Type* scalar = load->user_back()->getType();
      if (!(scalar->isIntegerTy() || scalar->isFloatingPointTy()) ||
          !site.layout.typeSizeEqualsStoreSize(scalar))
        return {};
      if (!all_of(load->users(),
                  [&](User* user) { return isa<BitCastInst>(user) && user->getType() == scalar; }))
        return {};
      Value* direct = site.build.CreateAlignedLoad(scalar, load->getPointerOperand(), load->getAlign());
      Rewrite rewrite;
      for (User* user : load->users()) rewrite.others.emplace_back(cast<Instruction>(user), direct);
      return rewrite;
    }};

constexpr Fold shrinkLoad{
    .name = "vector.shrink-load",
    .identity = "shuffle (load <N x T> p), M => shuffle (load <K x T> p), M",
    .conditions =
        "A simple load of whole bytes, used only by shuffles that read nothing else. `K` covers the last "
        "lane read, is rounded up to a register, and is below `N`.",
    .profit = Profit::TargetCost,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      LoadInst* load = laneCount(&root) ? plainLoad(&root, site.layout) : nullptr;
      if (!load) return {};
      const auto shuffles = shufflesOf({load});
      unsigned needed = 0;
      for (ShuffleVectorInst* shuffle : shuffles)
        for (unsigned index : seq(laneCount(shuffle)))
          if (const Lane lane = sourceOf(*shuffle, index); lane.vector == load)
            needed = std::max(needed, lane.index + 1);
      if (!needed) return {};
      Type* element = load->getType()->getScalarType();
      const unsigned count = alignTo(needed, lanesPerRegister(element, site));
      if (count >= laneCount(load)) return {};
      auto* type = FixedVectorType::get(element, count);
      Value* narrow = site.build.CreateAlignedLoad(type, load->getPointerOperand(), load->getAlign());
      return reshuffle(shuffles, narrow, nullptr, [](Lane lane) { return lane.index; }, site);
    }};

} // namespace

std::vector<Fold> vectorMemoryFolds() {
  return {loadInsert, widenSubvectorLoad, singleElementStore, loadExtract, loadBitcast, shrinkLoad};
}

} // namespace verifold::folds
