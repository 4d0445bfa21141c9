#include "tests/hunt/arithmetic.h"

#include <llvm/ADT/APSInt.h>
#include <llvm/IR/IntrinsicInst.h>

namespace verifold::testing {
namespace {

using namespace llvm;

constexpr RoundingMode nearest = RoundingMode::NearestTiesToEven;

APFloat floatOf(const Type* type, uint64_t bits) {
  return {type->getFltSemantics(), APInt(type->getScalarSizeInBits(), bits)};
}

class Operation {
public:
  Operation(const Instruction& instruction, ArrayRef<uint64_t> operands, unsigned field, Results& results)
      : instruction(instruction), operands(operands), field(field), results(results),
        type(instruction.getType()->getScalarType()) {}

  void run() {
    if (const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction))
      runIntrinsic(intrinsic->getIntrinsicID());
    else
      runInstruction();
  }

private:
  Type* typeOf(unsigned index) const { return instruction.getOperand(index)->getType()->getScalarType(); }
  APInt integer(unsigned index) const {
    return {typeOf(0)->isPointerTy() ? 64 : typeOf(0)->getScalarSizeInBits(), operands[index]};
  }
  APFloat real(unsigned index) const { return floatOf(typeOf(index), operands[index]); }

  void fail(Results::Status status) { results.status = std::max(results.status, status); }
  void give(uint64_t bits) { results.values.push_back(bits); }
  void give(const APInt& value) { give(value.getZExtValue()); }
  void giveUnless(bool isPoison, const APInt& value) { isPoison ? fail(Results::Poison) : give(value); }

  /// A NaN has either sign, and no payload or that of an operand, quieted or not.
  void giveComputed(const APFloat& value) {
    if (!value.isNaN()) return give(value.bitcastToAPInt());
    const auto fractionBits = [](const Type* of) { return unsigned(of->getFPMantissaWidth() - 1); };
    const unsigned fraction = fractionBits(type);
    const uint64_t quiet = uint64_t(1) << (fraction - 1),
                   sign = uint64_t(1) << (type->getScalarSizeInBits() - 1),
                   infinity = APFloat::getInf(type->getFltSemantics()).bitcastToAPInt().getZExtValue();
    Members payloads{quiet};
    for (const unsigned index : seq<unsigned>(operands.size()))
      if (real(index).isNaN()) {
        const uint64_t payload = operands[index] << (64 - fractionBits(typeOf(index))) >> (64 - fraction);
        payloads.append({payload | quiet, payload != 0 ? payload : quiet});
      }
    for (const uint64_t payload : payloads)
      results.values.append({infinity | payload, sign | infinity | payload});
  }

  using Overflowing = APInt (APInt::*)(const APInt&, bool&) const;
  void wrapping(Overflowing asUnsigned, Overflowing asSigned) {
    bool unsignedWraps = false, signedWraps = false;
    const APInt value = (integer(0).*asUnsigned)(integer(1), unsignedWraps);
    (void)(integer(0).*asSigned)(integer(1), signedWraps);
    giveUnless((unsignedWraps && instruction.hasNoUnsignedWrap()) ||
                   (signedWraps && instruction.hasNoSignedWrap()),
               value);
  }

  void withOverflow(Overflowing operation) {
    bool overflows = false;
    const APInt value = (integer(0).*operation)(integer(1), overflows);
    give(field == 0 ? value.getZExtValue() : overflows);
  }

  void shift() {
    const APInt a = integer(0);
    const uint64_t by = operands[1];
    if (by >= a.getBitWidth()) return fail(Results::Poison);
    if (instruction.getOpcode() == Instruction::Shl)
      return giveUnless((instruction.hasNoUnsignedWrap() && a.shl(by).lshr(by) != a) ||
                            (instruction.hasNoSignedWrap() && a.shl(by).ashr(by) != a),
                        a.shl(by));
    giveUnless(instruction.isExact() && a.countr_zero() < by,
               instruction.getOpcode() == Instruction::LShr ? a.lshr(by) : a.ashr(by));
  }

  void divide(bool isSigned, bool wantsQuotient) {
    const APInt a = integer(0), b = integer(1);
    if (b.isZero() || (isSigned && a.isMinSignedValue() && b.isAllOnes())) return fail(Results::Undefined);
    const APInt remainder = isSigned ? a.srem(b) : a.urem(b);
    if (!wantsQuotient) return give(remainder);
    giveUnless(instruction.isExact() && !remainder.isZero(), isSigned ? a.sdiv(b) : a.udiv(b));
  }

  void convert(unsigned opcode) {
    const unsigned width = type->getScalarSizeInBits();
    bool isExact = false;
    if (opcode == Instruction::FPToSI || opcode == Instruction::FPToUI) {
      APSInt value(width, opcode == Instruction::FPToUI);
      const auto status = real(0).convertToInteger(value, RoundingMode::TowardZero, &isExact);
      return giveUnless(status == APFloat::opInvalidOp, value);
    }
    if (opcode == Instruction::FPExt || opcode == Instruction::FPTrunc) {
      APFloat value = real(0);
      value.convert(type->getFltSemantics(), nearest, &isExact);
      return giveComputed(value);
    }
    const APInt a = integer(0);
    if (isa<PossiblyNonNegInst>(instruction) && instruction.hasNonNeg() && a.isNegative())
      return fail(Results::Poison);
    if (opcode == Instruction::Trunc)
      return giveUnless((instruction.hasNoUnsignedWrap() && !a.isIntN(width)) ||
                            (instruction.hasNoSignedWrap() && !a.isSignedIntN(width)),
                        a.trunc(width));
    if (type->isIntegerTy()) return give(opcode == Instruction::SExt ? a.sext(width) : a);
    APFloat value(type->getFltSemantics());
    value.convertFromAPInt(a, opcode == Instruction::SIToFP, nearest);
    giveComputed(value);
  }

  void runInstruction() {
    switch (const unsigned opcode = instruction.getOpcode()) {
    case Instruction::Add: return wrapping(&APInt::uadd_ov, &APInt::sadd_ov);
    case Instruction::Sub: return wrapping(&APInt::usub_ov, &APInt::ssub_ov);
    case Instruction::Mul: return wrapping(&APInt::umul_ov, &APInt::smul_ov);
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr: return shift();
    case Instruction::UDiv: return divide(false, true);
    case Instruction::SDiv: return divide(true, true);
    case Instruction::URem: return divide(false, false);
    case Instruction::SRem: return divide(true, false);
    case Instruction::And: return give(operands[0] & operands[1]);
    case Instruction::Xor: return give(operands[0] ^ operands[1]);
    case Instruction::Or:
      return giveUnless(cast<PossiblyDisjointInst>(instruction).isDisjoint() &&
                            (operands[0] & operands[1]) != 0,
                        integer(0) | integer(1));
    case Instruction::ICmp: {
      const auto& compare = cast<ICmpInst>(instruction);
      return giveUnless(compare.hasSameSign() && integer(0).isNegative() != integer(1).isNegative(),
                        APInt(1, ICmpInst::compare(integer(0), integer(1), compare.getPredicate())));
    }
    case Instruction::FCmp:
      return give(FCmpInst::compare(real(0), real(1), cast<FCmpInst>(instruction).getPredicate()));
    case Instruction::FNeg: return give(neg(real(0)).bitcastToAPInt());
    case Instruction::FAdd: return giveComputed(real(0) + real(1));
    case Instruction::FSub: return giveComputed(real(0) - real(1));
    case Instruction::FMul: return giveComputed(real(0) * real(1));
    case Instruction::FDiv: return giveComputed(real(0) / real(1));
    default:
      const bool isOfNumbers = instruction.isCast() && !type->isPointerTy() && !typeOf(0)->isPointerTy();
      return isOfNumbers ? convert(opcode) : fail(Results::Unknown);
    }
  }

  void funnel(bool left) {
    const unsigned width = integer(0).getBitWidth(), by = operands[2] % width;
    give(integer(0).concat(integer(1)).extractBits(width, left ? width - by : by));
  }

  /// A signalling NaN gives a NaN or the other operand.
  void number(const APFloat& ignoringNaN) {
    giveComputed(ignoringNaN);
    if (real(0).isSignaling() || real(1).isSignaling())
      giveComputed(APFloat::getQNaN(type->getFltSemantics()));
  }

  void order(bool isLess, bool isGreater) {
    give(APInt(type->getScalarSizeInBits(), isGreater - isLess, true));
  }

  void runIntrinsic(Intrinsic::ID id) {
    const APInt a = integer(0), b = operands.size() > 1 ? integer(1) : a;
    switch (id) {
    case Intrinsic::vector_reduce_add: return give(a + b);
    case Intrinsic::vector_reduce_mul: return give(a * b);
    case Intrinsic::vector_reduce_and: return give(a & b);
    case Intrinsic::vector_reduce_or: return give(a | b);
    case Intrinsic::vector_reduce_xor: return give(a ^ b);
    case Intrinsic::vector_reduce_umin:
    case Intrinsic::umin: return give(APIntOps::umin(a, b));
    case Intrinsic::vector_reduce_umax:
    case Intrinsic::umax: return give(APIntOps::umax(a, b));
    case Intrinsic::vector_reduce_smin:
    case Intrinsic::smin: return give(APIntOps::smin(a, b));
    case Intrinsic::vector_reduce_smax:
    case Intrinsic::smax: return give(APIntOps::smax(a, b));
    case Intrinsic::uadd_sat: return give(a.uadd_sat(b));
    case Intrinsic::sadd_sat: return give(a.sadd_sat(b));
    case Intrinsic::usub_sat: return give(a.usub_sat(b));
    case Intrinsic::ssub_sat: return give(a.ssub_sat(b));
    case Intrinsic::ushl_sat: return giveUnless(b.uge(a.getBitWidth()), a.ushl_sat(b));
    case Intrinsic::sshl_sat: return giveUnless(b.uge(a.getBitWidth()), a.isZero() ? a : a.sshl_sat(b));
    case Intrinsic::uadd_with_overflow: return withOverflow(&APInt::uadd_ov);
    case Intrinsic::sadd_with_overflow: return withOverflow(&APInt::sadd_ov);
    case Intrinsic::usub_with_overflow: return withOverflow(&APInt::usub_ov);
    case Intrinsic::ssub_with_overflow: return withOverflow(&APInt::ssub_ov);
    case Intrinsic::umul_with_overflow: return withOverflow(&APInt::umul_ov);
    case Intrinsic::smul_with_overflow: return withOverflow(&APInt::smul_ov);
    case Intrinsic::ucmp: return order(a.ult(b), a.ugt(b));
    case Intrinsic::scmp: return order(a.slt(b), a.sgt(b));
    case Intrinsic::abs: return giveUnless(!b.isZero() && a.isMinSignedValue(), a.abs());
    case Intrinsic::ctlz: return giveUnless(!b.isZero() && a.isZero(), APInt(64, a.countl_zero()));
    case Intrinsic::cttz: return giveUnless(!b.isZero() && a.isZero(), APInt(64, a.countr_zero()));
    case Intrinsic::ctpop: return give(a.popcount());
    case Intrinsic::bitreverse: return give(a.reverseBits());
    case Intrinsic::bswap: return give(a.byteSwap());
    case Intrinsic::fshl: return funnel(true);
    case Intrinsic::fshr: return funnel(false);
    case Intrinsic::fabs: return give(abs(real(0)).bitcastToAPInt());
    case Intrinsic::copysign: return give(APFloat::copySign(real(0), real(1)).bitcastToAPInt());
    case Intrinsic::minimum: return giveComputed(minimum(real(0), real(1)));
    case Intrinsic::maximum: return giveComputed(maximum(real(0), real(1)));
    case Intrinsic::minnum: return number(minimumnum(real(0), real(1)));
    case Intrinsic::maxnum: return number(maximumnum(real(0), real(1)));
    case Intrinsic::is_fpclass: return give((real(0).classify() & operands[1]) != 0);
    default: return fail(Results::Unknown);
    }
  }

  const Instruction& instruction;
  ArrayRef<uint64_t> operands;
  unsigned field;
  Results& results;
  Type* type;
};

} // namespace

void addResults(const Instruction& instruction, ArrayRef<uint64_t> operands, unsigned field,
                Results& results) {
  Operation(instruction, operands, field, results).run();
}

void applyFloatFlags(const Instruction& instruction, Type* type, Set& set) {
  type = type->getScalarType();
  if (!type->isFloatingPointTy() || !isa<FPMathOperator>(instruction)) return;
  for (const uint64_t member : Members(set.members)) {
    const APFloat value = floatOf(type, member);
    if ((instruction.hasNoNaNs() && value.isNaN()) || (instruction.hasNoInfs() && value.isInfinity()))
      return set.members.clear();
    if (instruction.hasNoSignedZeros() && value.isZero())
      set.members.push_back(neg(value).bitcastToAPInt().getZExtValue());
  }
  set.tidy();
}

} // namespace verifold::testing
