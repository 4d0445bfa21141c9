// A constant such as 31 or 0x80000000 is usually a fact about the width, and follows it. Any other keeps its
// value, because a pair's constants are related in ways that no scaling would keep.

#include "proofs/retype/widths.h"

#include <llvm/ADT/EquivalenceClasses.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace verifold {
namespace {

/// Whether its result is a number of bits whenever an operand is one, and the other way round.
bool passesCountsOn(const Instruction& instruction) {
  using enum Instruction::BinaryOps;
  return isa<PHINode, SelectInst, ZExtInst, SExtInst, TruncInst, FreezeInst, MinMaxIntrinsic>(instruction) ||
         is_contained({Add, Sub, And, Or, Xor, URem}, instruction.getOpcode());
}

/// The values that feed the amount of a shift, or come from counting bits.
DenseSet<const Value*> findCounts(ArrayRef<const Function*> functions) {
  EquivalenceClasses<const Value*> alike;
  // No constant joins a class, so one can stand for "is a count".
  const Value* const count = ConstantInt::getTrue(functions[0]->getContext());
  alike.insert(count);
  const auto join = [&](const Value* value, const Value* other) {
    const bool isNumber = value->getType()->isIntOrIntVectorTy() && !value->getType()->isIntOrIntVectorTy(1);
    if (isNumber && !isa<Constant>(value)) alike.unionSets(value, other);
  };
  for (const Function* function : functions) {
    alike.unionSets(function, functions[0]);
    for (auto [argument, first] : zip(function->args(), functions[0]->args())) join(&argument, &first);
    for (const Instruction& instruction : instructions(*function)) {
      const auto* call = dyn_cast<IntrinsicInst>(&instruction);
      const Intrinsic::ID id = call ? call->getIntrinsicID() : Intrinsic::not_intrinsic;
      if (instruction.isShift()) join(instruction.getOperand(1), count);
      if (id == Intrinsic::fshl || id == Intrinsic::fshr) join(instruction.getOperand(2), count);
      if (id == Intrinsic::ctlz || id == Intrinsic::cttz || id == Intrinsic::ctpop) join(call, count);
      for (const Value* operand : instruction.operands()) {
        if (passesCountsOn(instruction)) join(operand, &instruction);
        if (isa<ReturnInst>(instruction)) join(operand, function);
      }
    }
  }
  return {from_range, alike.members(count)};
}

/// Old and new.
using WidthChange = std::pair<unsigned, unsigned>;

/// For each type in use: its width, its width less one, and the difference from the constant's own.
std::optional<uint64_t> asCount(const APInt& value, WidthChange own, ArrayRef<WidthChange> changes) {
  for (const auto [from, to] : changes) {
    if (value == from - 1) return to - 1;
    if (value == from) return to;
    if (from < own.first && value == own.first - from) return own.second - to;
  }
  return std::nullopt;
}

/// For each type in use: its sign bit and the bit above it, the masks below those, and the complements.
std::optional<APInt> asBoundary(const APInt& value, unsigned width, ArrayRef<WidthChange> changes) {
  const unsigned old = value.getBitWidth();
  for (const auto [from, to] : changes)
    for (const unsigned below : {1, 0}) {
      const unsigned bit = from - below, newBit = to - below;
      if (bit >= old || newBit >= width) continue;
      if (value.isOneBitSet(bit)) return APInt::getOneBitSet(width, newBit);
      if (value == APInt::getLowBitsSet(old, bit)) return APInt::getLowBitsSet(width, newBit);
      if (value == APInt::getBitsSetFrom(old, bit)) return APInt::getBitsSetFrom(width, newBit);
    }
  return std::nullopt;
}

APInt resized(const APInt& value, unsigned width, ConstantRole role, SmallVector<WidthChange> changes) {
  const WidthChange own{value.getBitWidth(), width};
  changes.insert(changes.begin(), own);
  const auto refuse = [&](const char* what, const char* why) {
    return CannotRetype(what + toString(value, 10, true) + why);
  };
  if (role == ConstantRole::ShiftAmount && value.ult(own.first)) {
    const uint64_t amount =
        value.ule(1) ? value.getZExtValue() : asCount(value, own, changes).value_or(value.getZExtValue());
    if (amount >= width) throw refuse("a shift by ", " would be poison");
    return {width, amount};
  }
  if (value.ule(1)) return value.zextOrTrunc(width);
  if (value.isAllOnes()) return APInt::getAllOnes(width);
  if (const auto count = role == ConstantRole::Number ? std::nullopt : asCount(value, own, changes)) {
    if (isUIntN(width, *count)) return {width, *count};
  } else if (const auto boundary = asBoundary(value, width, changes)) {
    return *boundary;
  } else if (value.isSignedIntN(width)) {
    return value.sextOrTrunc(width);
  }
  throw refuse("the constant ", " does not fit");
}

bool holdsNumbers(const Type* type) {
  return type->isIntegerTy() || type->isFloatingPointTy() || any_of(type->subtypes(), holdsNumbers);
}

} // namespace

WidthFamily::WidthFamily(ArrayRef<const Function*> functions)
    : context(functions[0]->getContext()), counts(findCounts(functions)) {
  for (const Function* function : functions) {
    integers.merge(integerWidths(*function));
    for (const Argument& argument : function->args())
      knowsSizes |= argument.getDereferenceableBytes() || argument.getDereferenceableOrNullBytes() ||
                    argument.hasPointeeInMemoryValueAttr() || argument.hasAttribute(Attribute::Initializes);
    for (const Instruction& instruction : instructions(*function)) {
      survey(instruction);
      for (const Value* operand : instruction.operands())
        if (operand->getType()->isFPOrFPVectorTy()) floats.insert(operand->getType()->getScalarType());
    }
  }
}

void WidthFamily::survey(const Instruction& instruction) {
  if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst, AllocaInst>(instruction))
    accessesNumbers |= isa<AllocaInst>(instruction) || holdsNumbers(instruction.getAccessType());
  if (const auto* cast = dyn_cast<BitCastInst>(&instruction))
    castsFloatBits |= cast->getSrcTy()->isFPOrFPVectorTy() || cast->getDestTy()->isFPOrFPVectorTy();
  const auto* call = dyn_cast<CallBase>(&instruction);
  knowsSizes |= isa<GetElementPtrInst, MemIntrinsic>(instruction) ||
                any_of(instruction.operands(), IsaPred<GlobalVariable, ConstantExpr>);
  const Function* callee = call ? call->getCalledFunction() : nullptr;
  if (LibFunc known{};
      callee && !callee->isIntrinsic() && libraryCall.empty() && holdsNumbers(callee->getFunctionType()) &&
      TargetLibraryInfoImpl(callee->getParent()->getTargetTriple()).getLibFunc(*callee, known))
    libraryCall = callee->getName();
}

std::vector<std::string> WidthFamily::types() const {
  std::vector<std::string> names;
  names.reserve(integers.size() + 1);
  for (const unsigned width : integers) names.push_back("i" + std::to_string(width));
  if ((integers.empty() || castsFloatBits) && floats.size() == 1)
    raw_string_ostream(names.emplace_back()) << *floats[0];
  return names;
}

Retyping WidthFamily::with(std::function<unsigned(unsigned)> width) const {
  if (accessesNumbers && knowsSizes)
    throw CannotRetype("offsets and sizes in memory would not follow the types");
  if (!libraryCall.empty()) throw CannotRetype("the C function " + libraryCall + " has fixed types");
  SmallVector<WidthChange> changes;
  for (const unsigned old : integers) changes.emplace_back(old, width(old));
  return {.width = std::move(width),
          .constant = [changes](const APInt& value, unsigned to,
                                ConstantRole role) { return resized(value, to, role, changes); },
          .counts = counts};
}

Retyping WidthFamily::at(unsigned width) const {
  if (types().empty())
    throw CannotRetype("there is no integer wider than i1, nor one type of float, to vary");
  const unsigned written = integers.empty() ? floats[0]->getScalarSizeInBits() : *integers.begin();
  if (width == written) return {.width = std::identity()};
  if (!integers.empty()) {
    Retyping retyping =
        with([=](unsigned old) { return unsigned(divideCeil(uint64_t(old) * width, written)); });
    if (castsFloatBits) retyping.floats = floatOfWidth(width, context);
    return retyping;
  }
  Retyping retyping = with(std::identity());
  retyping.floats = floatOfWidth(width, context);
  if (!retyping.floats) throw CannotRetype("floats are tried at 16, 32 and 64 bits");
  return retyping;
}

Retyping WidthFamily::compacted() const {
  std::map<unsigned, unsigned> narrowed;
  for (unsigned next = 8; const unsigned old : integers) {
    narrowed[old] = std::min(old, next);
    if (old >= next) next *= 2;
  }
  return with([narrowed](unsigned old) { return narrowed.contains(old) ? narrowed.at(old) : old; });
}

} // namespace verifold
