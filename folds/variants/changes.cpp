#include "folds/variants/changes.h"

#include "proofs/flags/flags.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace verifold {
namespace {

/// Stretches the pattern of bits, so that masks still nest and single bits stay single.
APInt stretched(const APInt& value, unsigned width, ConstantRole role) {
  const unsigned old = value.getBitWidth();
  if (role == ConstantRole::ShiftAmount) return {width, value.getLimitedValue(old) * width / old};
  if (value.ule(3)) return value.zextOrTrunc(width);
  if (value.isPowerOf2()) return APInt::getOneBitSet(width, value.logBase2() * width / old);
  APInt result(width, 0);
  for (unsigned bit : seq(width)) result.setBitVal(bit, value[bit * old / width]);
  return result;
}

} // namespace

void addFlags(Instruction& instruction, Toggles& toggles) {
  // The flags of an address imply each other.
  if (isa<GetElementPtrInst>(instruction)) return;
  for (const InstructionFlag& flag : instructionFlags())
    if (flag.fits(instruction))
      toggles.emplace_back([&] { flag.set(instruction, !flag.isSet(instruction)); });
}

Retyping stretching(const Function& function, unsigned width, unsigned lanes) {
  const auto isVector = [](const Value& value) { return value.getType()->isVectorTy(); };
  if (lanes && (any_of(function.args(), isVector) || any_of(instructions(function), isVector)))
    throw CannotRetype("it has vectors already");
  Type* floats = floatOfWidth(width, function.getContext());
  if (integerWidths(function).empty() && !floats) throw CannotRetype("no float has that width");
  const unsigned written = writtenWidth(function);
  return {.width = [=](unsigned old) { return divideCeil(old * width, written); },
          .constant = stretched,
          .floats = width == written ? nullptr : floats,
          .lanes = lanes,
          .scalesMemory = true};
}

} // namespace verifold
