#include "encoder/semantics/operations/float_lane.h"

#include "encoder/semantics/operations/operations.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

namespace verifold {
namespace {

using llvm::DenormalMode;

constexpr unsigned x87IntegerBit = 63;

llvm::FastMathFlags flagsOf(const llvm::Instruction& instruction) {
  return llvm::isa<llvm::FPMathOperator>(instruction) ? instruction.getFastMathFlags()
                                                      : llvm::FastMathFlags();
}

Term withSign(Term bits, Term sign) { return concat({sign, trunc(bits, bits.width() - 1)}); }

Float flush(const LaneOperation& op, Float value, bool isResult) {
  const DenormalMode modes = op.site.function().getDenormalMode(value.format.semantics());
  const DenormalMode::DenormalModeKind mode = isResult ? modes.Output : modes.Input;
  if (mode == DenormalMode::IEEE) return value;
  if (mode == DenormalMode::Invalid) throw Unsupported("this denormal-fp-math mode");

  // A dynamic mode is an input, which each format may have its own of.
  const auto setting = [&](const char* name, bool fixed) {
    if (mode != DenormalMode::Dynamic) return op.graph().truth(fixed);
    const char* format = value.format.kind == FloatFormat::Single ? "float " : "";
    return op.graph().apply(
        {std::string("denormal ") + format + (isResult ? "results " : "operands ") + name, 1});
  };
  Term flushed = setting("are flushed", true) & value.isSubnormal();
  // Operands must be flushed, and results may be.
  if (isResult && !flushed.isZero()) flushed &= op.choose(ChoiceKind::Other, 1);
  const Term sign = setting("keep their sign", mode == DenormalMode::PreserveSign) & value.sign();
  return value.with(ite(flushed, withSign(number(value.bits, 0), sign), value.bits));
}

/// Keeps the most significant bits.
Term resizeFraction(Term fraction, unsigned width) {
  if (width <= fraction.width()) return topBits(fraction, width);
  return concat({fraction, fraction.graph().zero(width - fraction.width())});
}

} // namespace

FloatFormat formatOf(llvm::Type* type) {
  switch (type->getTypeID()) {
  case llvm::Type::HalfTyID: return {FloatFormat::Half};
  case llvm::Type::BFloatTyID: return {FloatFormat::BFloat};
  case llvm::Type::FloatTyID: return {FloatFormat::Single};
  case llvm::Type::DoubleTyID: return {FloatFormat::Double};
  case llvm::Type::FP128TyID: return {FloatFormat::Quad};
  case llvm::Type::X86_FP80TyID: return {FloatFormat::Extended};
  default: throw Unsupported("arithmetic on ppc_fp128");
  }
}

Float decodeFloat(Term bits, llvm::Type* type) {
  const FloatFormat format = formatOf(type);
  if (format.kind != FloatFormat::Extended) return {bits, format};
  // As the processor does: a pseudo-denormal has the least normal exponent, and an unnormal is a NaN.
  const Term integerBit = extract(bits, x87IntegerBit, 1);
  const Term stored = extract(bits, x87IntegerBit + 1, format.exponentBits());
  const Term exponent = ite(eq(stored, 0), zext(integerBit, stored.width()), stored);
  const Float value{concat({signBit(bits), exponent, trunc(bits, x87IntegerBit)}), format};
  return value.with(
      ite(integerBit | eq(stored, 0), value.bits, value.quietNaN().withSign(value.sign()).bits));
}

Term encodeFloat(Float value) {
  if (value.format.kind != FloatFormat::Extended) return value.bits;
  return concat({value.sign(), value.exponent(), ne(value.exponent(), 0), value.fraction()});
}

Float constantLike(Float like, double value) {
  llvm::APFloat converted(value);
  bool losesInformation = false;
  converted.convert(like.format.semantics(), llvm::RoundingMode::NearestTiesToEven, &losesInformation);
  return like.constant(converted);
}

Term hasFewDigits(Float value) {
  const unsigned digits = std::min(value.format.fractionBits() / 3, 12U);
  const Term exponent = value.exponent();
  const Term least = number(exponent, value.format.bias() - digits / 2);
  return ule(exponent - least, number(exponent, digits + digits / 2)) &
         eq(trunc(value.bits, value.format.fractionBits() - digits), 0);
}

void requireDefaultEnvironment(const LaneOperation& op) {
  if (const auto* constrained = llvm::dyn_cast<llvm::ConstrainedFPIntrinsic>(&op.instruction);
      constrained && constrained->isDefaultFPEnvironment())
    return;
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&op.instruction);
  if (op.site.function().hasFnAttribute(llvm::Attribute::StrictFP) || (call && call->isStrictFP()))
    throw Unsupported("floating-point arithmetic under strictfp");
}

void poisonIfExcluded(LaneOperation& op, Term bits, llvm::Type* type) {
  const llvm::FastMathFlags flags = flagsOf(op.instruction);
  if (flags.noNaNs()) op.poisonIf(decodeFloat(bits, type).isNaN());
  if (flags.noInfs()) op.poisonIf(decodeFloat(bits, type).isInfinite());
}

Term openZeroSign(const LaneOperation& op, Term bits, llvm::Type* type) {
  if (!flagsOf(op.instruction).noSignedZeros()) return bits;
  return withSign(bits, op.anyIf(decodeFloat(bits, type).isZero(), ChoiceKind::Sign, signBit(bits)));
}

Term finishBits(LaneOperation& op, Term bits) {
  poisonIfExcluded(op, bits, op.resultType);
  return openZeroSign(op, bits, op.resultType);
}

FloatLane::FloatLane(LaneOperation& op) : op(op), flags(flagsOf(op.instruction)), operands(op.size()) {
  requireDefaultEnvironment(op);
  for (unsigned index : llvm::seq(op.size())) {
    llvm::Type* type = op.operandType(index);
    if (!type->isFloatingPointTy()) continue;
    poisonIfExcluded(op, op[index], type);
    const Float value = decodeFloat(op[index], type);
    if (type->isX86_FP80Ty())
      op.site.approximateIf(ne(encodeFloat(value), op[index]), "an x86_fp80 value is not canonical");
    operands[index] = flush(op, value, false);
  }
}

Float FloatLane::withOpenZeroSign(unsigned index) const {
  const Float value = operands[index];
  if (!flags.noSignedZeros()) return value;
  return value.withSign(op.anyIf(value.isZero(), ChoiceKind::Sign, value.sign()));
}

Term FloatLane::anyOperandIsNaN() const {
  Terms tests;
  for (const Float& operand : operands)
    if (operand.bits) tests.push_back(operand.isNaN());
  return anyOf(op.graph(), tests);
}

Float FloatLane::flushResult(Float value) const { return flush(op, value, true); }

Term FloatLane::nanFraction(FloatFormat format) const {
  const unsigned width = format.fractionBits();
  const Term preferred = op.graph().constant(llvm::APInt::getSignMask(width));
  const llvm::Triple& target = op.site.function().getParent()->getTargetTriple();
  if (anyOperandIsNaN().isZero() && !target.isSPARC()) return preferred;

  const Term wanted = op.choose(ChoiceKind::NaNPayload, width);
  Terms reasons;
  if (target.isSPARC()) reasons.push_back(eq(~wanted, 0));
  for (const Float& operand : operands) {
    if (!operand.bits) continue;
    const Term fraction = resizeFraction(operand.fraction(), width);
    Term allowed = eq(wanted, fraction | preferred);
    if (mayKeepSignalling) {
      // Narrowing can leave a signalling NaN no payload, and that pattern is an infinity.
      const Term isLost = width < operand.format.fractionBits() ? eq(fraction, 0) : op.graph().truth(false);
      allowed |= eq(wanted, fraction) & ~isLost;
    }
    if (target.isWasm()) allowed |= signBit(wanted) & ne(operand.fraction(), operand.quietNaN().fraction());
    reasons.push_back(operand.isNaN() & allowed);
  }
  return ite(anyOf(op.graph(), reasons), wanted, preferred);
}

Term FloatLane::finish(const Number& result) const {
  Float value = flushResult(result.value);
  if (flags.noInfs()) op.poisonIf(~result.isNaN & value.isInfinite());
  if (flags.noSignedZeros()) value = value.withSign(op.anyIf(value.isZero(), ChoiceKind::Sign, value.sign()));
  if (flags.noNaNs()) op.poisonIf(result.isNaN);
  if (flags.noNaNs() || result.isNaN.isZero()) return encodeFloat(value);

  const Term sign = op.choose(ChoiceKind::Sign, 1);
  const Term fraction = nanFraction(value.format);
  const Float nan = value.with(concat({sign, op.graph().ones(value.format.exponentBits()), fraction}));
  const Term nanBits = encodeFloat(nan);
  return ite(result.isNaN, nanBits, encodeFloat(value));
}

// Where nothing rounds, overflows or meets a zero, every algebraically equal form has the same value.
void FloatLane::noteRewriteFlags(Term exact) const {
  if (!flags.allowReassoc() && !flags.allowReciprocal() && !flags.allowContract() && !flags.approxFunc())
    return;
  for (const Float& operand : operands)
    if (operand.bits) exact &= hasFewDigits(operand);
  op.site.approximateIf(~exact, "reassoc, arcp, contract or afn allows other results");
}

Value applyResultFlags(Site& site, const llvm::Instruction& instruction, Value result) {
  const llvm::FastMathFlags flags = flagsOf(instruction);
  if (!flags.noNaNs() && !flags.noInfs() && !flags.noSignedZeros()) return result;
  for (auto [lane, type] : llvm::zip_equal(result, site.laneTypes(instruction.getType()))) {
    LaneOperation op(site, instruction, type, lane);
    lane = op.finish(finishBits(op, op[0]));
  }
  return result;
}

} // namespace verifold
