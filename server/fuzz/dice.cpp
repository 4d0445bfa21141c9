#include "server/fuzz/dice.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace verifold::fuzz {

unsigned Dice::width() { return oneIn(2) ? 1 + below(8) : pick({8, 9, 13, 16, 24, 32, 33, 64, 65, 128}); }

APInt Dice::integer(unsigned width, const Function& function) {
  SmallVector<APInt> written;
  for (const Instruction& instruction : instructions(function))
    for (Value* operand : instruction.operands())
      if (const APInt* value = nullptr; PatternMatch::match(operand, PatternMatch::m_APInt(value)))
        written.push_back(value->sextOrTrunc(width));
  const auto small = [&](uint64_t value) { return APInt(width, value, false, /*implicitTrunc=*/true); };
  APInt value;
  switch (below(written.empty() ? 6 : 9)) {
  case 0: value = small(below(4)); break;
  case 1: value = small(below(width + 1)); break;
  case 2: value = small(width - 1); break;
  case 3: value = APInt::getSignMask(width); break;
  case 4: value = APInt::getOneBitSet(width, below(width)); break;
  case 5: value = small(engine()); break;
  default: value = pick(written);
  }
  switch (below(10)) {
  case 0: return value + 1;
  case 1:
  case 2: return value - 1;
  case 3: return -value;
  case 4: return ~value;
  case 5: return oneIn(2) ? value.shl(1) : value.lshr(1);
  default: return value;
  }
}

APFloat Dice::number(const fltSemantics& format) {
  APFloat value = pick({APFloat::getZero(format), APFloat::getOne(format), APFloat::getInf(format),
                        APFloat::getQNaN(format), APFloat::getLargest(format), APFloat::getSmallest(format),
                        APFloat::getSmallestNormalized(format)});
  if (oneIn(3))
    value =
        scalbn(APFloat(format, 1 + below(3)), int(below(oneIn(2) ? 4 : 66)) - 2, RoundingMode::TowardZero);
  if (oneIn(8)) value.next(oneIn(2));
  return oneIn(2) ? -value : value;
}

Constant* Dice::constant(Type* type, const Function& function) {
  if (auto* vector = dyn_cast<FixedVectorType>(type); vector && isNumeric(type) && oneIn(3)) {
    SmallVector<Constant*> lanes(vector->getNumElements(), constant(type->getScalarType(), function));
    for (Constant*& lane : lanes)
      if (oneIn(2)) lane = oneIn(2) ? PoisonValue::get(lane->getType()) : constant(lane->getType(), function);
    return ConstantVector::get(lanes);
  }
  if (type->isIntOrIntVectorTy())
    return ConstantInt::get(type, integer(type->getScalarSizeInBits(), function));
  if (type->isFPOrFPVectorTy())
    return ConstantFP::get(type, number(type->getScalarType()->getFltSemantics()));
  return Constant::getNullValue(type);
}

Value* Dice::available(Instruction& user, Type* type) {
  Function& function = *user.getFunction();
  const DominatorTree tree(function);
  SmallVector<Value*> values(make_pointer_range(function.args()));
  for (Instruction& instruction : instructions(function))
    if (&instruction != &user && tree.dominates(&instruction, &user)) values.push_back(&instruction);
  erase_if(values, [&](const Value* value) {
    return type ? value->getType() != type : !value->getType()->isSingleValueType();
  });
  return values.empty() ? nullptr : pick(values);
}

Value* Dice::operand(reduce::Draft& draft, Instruction& user, Type* type) {
  if (Value* value = oneIn(2) ? available(user, type) : nullptr) return value;
  return isNumeric(type) && !oneIn(3) ? constant(type, *user.getFunction()) : draft.addArgument(type)[0];
}

} // namespace verifold::fuzz
