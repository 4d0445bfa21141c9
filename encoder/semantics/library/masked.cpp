// Masked accesses, as the branches and scalar accesses that they stand for.

#include "encoder/semantics/library/library.h"

#include <llvm/IR/IntrinsicInst.h>

namespace verifold {
namespace {

namespace Intrinsic = llvm::Intrinsic;

enum class Spacing : uint8_t {
  Fixed,    ///< Each lane has its own place after one pointer.
  Packed,   ///< The enabled lanes follow each other.
  Scattered ///< Each lane has its own pointer.
};

struct MaskedRow {
  Intrinsic::ID id;
  bool stores;
  Spacing spacing;
};

constexpr MaskedRow rows[] = {
    {Intrinsic::masked_load, false, Spacing::Fixed},
    {Intrinsic::masked_store, true, Spacing::Fixed},
    {Intrinsic::masked_expandload, false, Spacing::Packed},
    {Intrinsic::masked_compressstore, true, Spacing::Packed},
    {Intrinsic::masked_gather, false, Spacing::Scattered},
    {Intrinsic::masked_scatter, true, Spacing::Scattered},
};

/// The LangRef likens masked.load and masked.store both to branches and to a select, so a proof must hold
/// either way. A poison or undef bit could be refined to true, so its lane is accessed.
Term isEnabled(Site& site, MemorySite& memory, Term bit, Spacing spacing) {
  const char* why = "a mask is poison or undef";
  if (spacing != Spacing::Fixed) return site.requireDefined(bit, why).bits;
  memory.leaveOpen(isIllDefined(bit), why);
  site.approximateIf(fixed(bit).poison | site.graph().truth(bit.has(VariesAlways) && !bit.is(Op::Load)), why);
  if (bit.is(Op::Lane) && bit[Bits].is(Op::Undef)) return site.graph().truth(true);
  return fixed(bit).bits | fixed(bit).poison;
}

Term selectBy(Term bit, Term ifSet, Term ifClear) {
  Reader reader;
  const Scalar condition = reader(bit), set = reader(ifSet), clear = reader(ifClear);
  Scalar chosen = select(condition.bits, set, clear);
  chosen.poison |= condition.poison;
  return makeLane(chosen);
}

Value access(Site& site, MemorySite& memory, const llvm::CallBase& call, const MaskedRow& row) {
  // A load takes pointers, mask and the lanes to pass through; a store takes its lanes first.
  const unsigned dataIndex = row.stores ? 0 : 2, pointerIndex = row.stores ? 1 : 0;
  const Value data = site.operand(dataIndex), pointers = site.operand(pointerIndex);
  const Value mask = site.operand(pointerIndex + 1);
  llvm::Type* type = call.getArgOperand(dataIndex)->getType()->getScalarType();
  if (!call.getDataLayout().typeSizeEqualsStoreSize(type))
    throw Unsupported("a masked access to elements that are not whole bytes");
  if (row.spacing == Spacing::Packed &&
      call.getDataLayout().getTypeStoreSize(type) != call.getDataLayout().getTypeAllocSize(type))
    throw Unsupported("a masked access to consecutive elements that have padding");

  const Term none = site.graph().zero(lengthWidth);
  const Term size = number(none, call.getDataLayout().getTypeStoreSize(type));
  Term offset = none;
  Value result;
  for (auto [position, lane] : llvm::enumerate(data)) {
    const Term enabled = isEnabled(site, memory, mask[position], row.spacing);
    const bool isPlain =
        row.spacing != Spacing::Fixed ||
        (!mask[position].has(Varies) && memory.normal(fixed(mask[position]).poison).isZero());
    const Term base = pointers[row.spacing == Spacing::Scattered ? position : 0];
    site.undefinedIf(enabled & isIllDefined(base), "a pointer is poison or undef");
    const Scalar pointer = memory.advance(fixed(base), offset);
    const Term length = ite(enabled, size, none);
    if (row.stores) {
      memory.store(enabled, pointer,
                   isPlain ? lane : selectBy(mask[position], lane, memory.peek(pointer, type)), type);
    } else {
      memory.read(pointer, length);
      const Term loaded = memory.peek(pointer, type);
      result.push_back(isPlain ? selectLane(enabled, loaded, lane) : selectBy(mask[position], loaded, lane));
    }
    if (row.spacing != Spacing::Scattered) offset = offset + (row.spacing == Spacing::Packed ? length : size);
  }
  return result;
}

} // namespace

std::optional<Value> evaluateMaskedAccess(Site& site, MemorySite& memory, const llvm::CallBase& call) {
  for (const MaskedRow& row : rows)
    if (row.id == call.getIntrinsicID()) return access(site, memory, call, row);
  return std::nullopt;
}

std::vector<Intrinsic::ID> maskedIntrinsics() {
  std::vector<Intrinsic::ID> ids;
  for (const MaskedRow& row : rows) ids.push_back(row.id);
  return ids;
}

} // namespace verifold
