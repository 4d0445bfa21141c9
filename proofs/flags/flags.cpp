#include "proofs/flags/flags.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace verifold {
namespace {

template <typename... Kinds>
bool isOneOf(const Instruction& instruction) {
  return isa<Kinds...>(instruction);
}

template <typename Kind, auto get, auto set, auto fits = isOneOf<Kind>>
constexpr InstructionFlag flag(const char* name, const char* breach) {
  return {name, breach, fits, [](const Instruction& on) { return (static_cast<const Kind&>(on).*get)(); },
          [](Instruction& on, bool value) { (static_cast<Kind&>(on).*set)(value); }};
}

template <GEPNoWrapFlags (*which)()>
constexpr InstructionFlag gepFlag(const char* name, const char* breach) {
  return {name, breach, isOneOf<GetElementPtrInst>,
          [](const Instruction& on) {
            return (cast<GetElementPtrInst>(on).getNoWrapFlags() & which()) == which();
          },
          [](Instruction& on, bool value) {
            auto& gep = cast<GetElementPtrInst>(on);
            const unsigned old = gep.getNoWrapFlags().getRaw(), bits = which().getRaw();
            gep.setNoWrapFlags(GEPNoWrapFlags::fromRaw(value ? old | bits : old & ~bits));
          }};
}

} // namespace

std::span<const InstructionFlag> instructionFlags() {
  using I = Instruction;
  constexpr auto wraps = isOneOf<OverflowingBinaryOperator, TruncInst>;
  constexpr auto isFloat = isOneOf<FPMathOperator>;
  static constexpr InstructionFlag table[] = {
      flag<I, &I::hasNoUnsignedWrap, &I::setHasNoUnsignedWrap, wraps>(
          "nuw", "the result does not fit as an unsigned number"),
      flag<I, &I::hasNoSignedWrap, &I::setHasNoSignedWrap, wraps>(
          "nsw", "the result does not fit as a signed number"),
      flag<I, &I::isExact, &I::setIsExact, isOneOf<PossiblyExactOperator>>("exact", "there is a remainder"),
      flag<I, &I::hasNonNeg, &I::setNonNeg, isOneOf<PossiblyNonNegInst>>("nneg", "the operand is negative"),
      flag<PossiblyDisjointInst, &PossiblyDisjointInst::isDisjoint, &PossiblyDisjointInst::setIsDisjoint>(
          "disjoint", "the operands have a bit in common"),
      flag<ICmpInst, &ICmpInst::hasSameSign, &ICmpInst::setSameSign>("samesign",
                                                                     "the operands' signs differ"),
      gepFlag<GEPNoWrapFlags::inBounds>("inbounds", "the pointer is not within its object"),
      gepFlag<GEPNoWrapFlags::noUnsignedSignedWrap>("nusw", "adding the signed offset wraps"),
      gepFlag<GEPNoWrapFlags::noUnsignedWrap>("nuw", "adding the unsigned offset wraps"),
      flag<I, &I::hasNoNaNs, &I::setHasNoNaNs, isFloat>("nnan", "an operand or the result is NaN"),
      flag<I, &I::hasNoInfs, &I::setHasNoInfs, isFloat>("ninf", "an operand or the result is infinite"),
      flag<I, &I::hasNoSignedZeros, &I::setHasNoSignedZeros, isFloat>("nsz", "a zero may take either sign"),
  };
  return table;
}

} // namespace verifold
