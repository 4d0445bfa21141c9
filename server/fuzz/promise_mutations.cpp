#include "folds/variants/changes.h"
#include "server/fuzz/mutations.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/NoFolder.h>

using namespace llvm;

namespace verifold::fuzz {
namespace {

Attribute randomAttribute(Spot spot, Type* type, bool isParameter) {
  Dice& dice = spot.dice;
  LLVMContext& context = type->getContext();
  if (dice.oneIn(3)) return Attribute::get(context, Attribute::NoUndef);
  if (type->isIntOrIntVectorTy()) {
    const APInt low = dice.oneIn(2) ? APInt::getZero(type->getScalarSizeInBits())
                                    : dice.integer(type->getScalarSizeInBits(), spot.function());
    const APInt high = dice.integer(type->getScalarSizeInBits(), spot.function());
    if (low != high) return Attribute::get(context, Attribute::Range, ConstantRange(low, high));
  }
  if (type->isFPOrFPVectorTy())
    return Attribute::getWithNoFPClass(context, dice.pick({fcNan, fcInf, fcZero, fcNegZero, fcSubnormal,
                                                           fcNegative, fcPositive, fcNan | fcInf}));
  if (!type->isPointerTy()) return Attribute::get(context, Attribute::NoUndef);
  switch (dice.below(4)) {
  case 0: return Attribute::getWithAlignment(context, Align(1ULL << dice.below(7)));
  case 1: return Attribute::getWithDereferenceableBytes(context, 1 + dice.below(64));
  case 2: return Attribute::get(context, isParameter ? Attribute::NoAlias : Attribute::NonNull);
  default: return Attribute::get(context, Attribute::NonNull);
  }
}

/// Adds an attribute to the result or to a parameter, or takes it away.
template <typename Holder>
bool toggleAttribute(Spot spot, Holder& holder) {
  const ArrayRef<Type*> types = holder.getFunctionType()->subtypes();
  const unsigned index = spot.dice.below(types.size());
  if (!types[index]->isSingleValueType()) return false;
  const Attribute attribute = randomAttribute(spot, types[index], index != AttributeList::ReturnIndex);
  if (holder.getAttributes().hasAttributeAtIndex(index, attribute.getKindAsEnum()))
    holder.removeAttributeAtIndex(index, attribute.getKindAsEnum());
  else
    holder.addAttributeAtIndex(index, attribute);
  return true;
}

} // namespace

bool toggleFlag(Spot spot) {
  Dice& dice = spot.dice;
  Instruction& instruction = spot.instruction;
  Toggles toggles;
  addFlags(instruction, toggles);
  if (auto* address = dyn_cast<GetElementPtrInst>(&instruction))
    toggles.emplace_back([&dice, address] {
      using Flags = GEPNoWrapFlags;
      const Flags signedness = dice.pick({Flags::none(), Flags::inBounds(), Flags::noUnsignedSignedWrap()});
      address->setNoWrapFlags(dice.oneIn(2) ? signedness : signedness | Flags::noUnsignedWrap());
    });
  if (isa<LoadInst, StoreInst>(instruction))
    toggles.emplace_back([&] { setLoadStoreAlignment(&instruction, Align(1ULL << dice.below(7))); });
  if (auto* call = dyn_cast<IntrinsicInst>(&instruction))
    for (Use& option : call->args())
      if (call->paramHasAttr(option.getOperandNo(), Attribute::ImmArg) && option->getType()->isIntegerTy(1))
        toggles.emplace_back([&option] { option = ConstantExpr::getNot(cast<Constant>(option)); });
  if (!toggles.empty()) dice.pick(toggles)();
  return !toggles.empty();
}

bool changeAttribute(Spot spot) {
  auto* call = dyn_cast<IntrinsicInst>(&spot.instruction);
  return call ? toggleAttribute(spot, *call) : toggleAttribute(spot, spot.function());
}

bool addAssumption(Spot spot) {
  Instruction& user = spot.instruction;
  Value* value = isa<PHINode>(user) || user.isEHPad() ? nullptr : spot.dice.available(user);
  if (!value || value->getType()->isVectorTy() || !isNumeric(value->getType())) return false;
  Value* bound = spot.dice.operand(spot.draft, user, value->getType());
  IRBuilder<NoFolder>(&user).CreateAssumption(randomComparison(spot.dice, value, bound, user));
  return true;
}

} // namespace verifold::fuzz
