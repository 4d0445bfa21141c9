#include "proofs/retype/retyper.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace verifold {
namespace {

bool isWideInteger(const Type* type) { return type->isIntOrIntVectorTy() && !type->isIntOrIntVectorTy(1); }

/// Whether the operand names a lane or an element, or is an intrinsic's option.
bool isPosition(const Use& use) {
  const auto* user = dyn_cast<Instruction>(use.getUser());
  if (const auto* call = dyn_cast_or_null<CallBase>(user))
    return call->isArgOperand(&use) && call->paramHasAttr(use.getOperandNo(), Attribute::ImmArg);
  if (isa_and_nonnull<InsertElementInst>(user)) return use.getOperandNo() == 2;
  if (isa_and_nonnull<AllocaInst>(user)) return true;
  return isa_and_nonnull<ExtractElementInst, GetElementPtrInst>(user) && use.getOperandNo() > 0;
}

/// Of the arguments, the result and the instructions.
SmallVector<Type*> typesIn(const Function& function) {
  SmallVector<Type*> types(function.getFunctionType()->subtypes());
  for (const Instruction& instruction : instructions(function)) types.push_back(instruction.getType());
  return types;
}

void requireValid(const Function& function) {
  std::string complaint;
  if (raw_string_ostream out(complaint); verifyFunction(function, &out))
    throw CannotRetype("the IR would not be valid: " + complaint.substr(0, complaint.find('\n')));
}

/// Each repeat of the result is shuffled from the same repeat of the operands.
SmallVector<int> repeatedMask(const ShuffleVectorInst& shuffle, int repeats) {
  const int lanes = cast<FixedVectorType>(shuffle.getOperand(0)->getType())->getNumElements();
  SmallVector<int> mask;
  for (const int repeat : seq(repeats))
    for (const int lane : shuffle.getShuffleMask())
      mask.push_back(lane < 0 ? lane : (lane / lanes * repeats + repeat) * lanes + lane % lanes);
  return mask;
}

} // namespace

std::set<unsigned> integerWidths(const Function& function) {
  std::set<unsigned> widths;
  const auto note = [&](const Type* type) {
    if (isWideInteger(type)) widths.insert(type->getScalarSizeInBits());
  };
  for_each(typesIn(function), note);
  for (const Instruction& instruction : instructions(function))
    for (const Use& use : instruction.operands())
      if (!isPosition(use)) note(use->getType());
  return widths;
}

unsigned writtenWidth(const Function& function) {
  std::set<unsigned> widths = integerWidths(function);
  if (widths.empty())
    for (const Type* type : typesIn(function))
      if (type->isFPOrFPVectorTy()) widths.insert(type->getScalarSizeInBits());
  return widths.empty() ? 1 : *widths.begin();
}

Type* floatOfWidth(unsigned width, LLVMContext& context) {
  for (Type* type : {Type::getHalfTy(context), Type::getFloatTy(context), Type::getDoubleTy(context)})
    if (type->getPrimitiveSizeInBits() == width) return type;
  return nullptr;
}

Type* Retyper::map(Type* type) const {
  const auto parts = map_to_vector(type->subtypes(), [&](Type* part) { return map(part); });
  if (auto* function = dyn_cast<FunctionType>(type))
    return FunctionType::get(parts[0], ArrayRef(parts).drop_front(), function->isVarArg());
  if (type->isArrayTy()) return ArrayType::get(parts[0], type->getArrayNumElements());
  if (auto* record = dyn_cast<StructType>(type))
    return equal(parts, type->subtypes()) ? type
                                          : StructType::get(type->getContext(), parts, record->isPacked());
  Type* scalar = type->getScalarType();
  if (isWideInteger(scalar)) {
    const unsigned width = retyping.width(scalar->getIntegerBitWidth());
    if (width > IntegerType::MAX_INT_BITS) throw CannotRetype("LLVM has no integer type so wide");
    scalar = scalar->getWithNewBitWidth(width);
  }
  if (retyping.floats && scalar->isFloatingPointTy()) scalar = retyping.floats;
  if (auto* vector = dyn_cast<FixedVectorType>(type))
    return FixedVectorType::get(scalar, vector->getNumElements() * retyping.laneFactor);
  const bool isNumber = type->isIntegerTy() || type->isFloatingPointTy();
  return retyping.lanes && isNumber ? FixedVectorType::get(scalar, retyping.lanes)
                                    : type->getWithNewType(scalar);
}

Constant* Retyper::map(Constant* constant, Type* type, ConstantRole role) const {
  if (constant->getType() == type) return constant;
  if (isa<UndefValue>(constant))
    return isa<PoisonValue>(constant) ? PoisonValue::get(type) : UndefValue::get(type);
  if (constant->isNullValue()) return Constant::getNullValue(type);
  if (auto* number = dyn_cast<ConstantFP>(constant)) {
    APFloat value = number->getValue();
    bool isRounded = false;
    if (value.convert(type->getScalarType()->getFltSemantics(), APFloat::rmNearestTiesToEven, &isRounded) &
        (APFloat::opOverflow | APFloat::opUnderflow))
      throw CannotRetype("a float constant does not fit");
    return ConstantFP::get(type, value);
  }
  if (auto* integer = dyn_cast<ConstantInt>(constant))
    return ConstantInt::get(type, retyping.constant(integer->getValue(), type->getScalarSizeInBits(), role));
  if (Constant* lane = type->isVectorTy() ? constant->getSplatValue() : nullptr)
    return ConstantVector::getSplat(cast<VectorType>(type)->getElementCount(),
                                    map(lane, type->getScalarType(), role));
  if (!isa<ConstantAggregate, ConstantDataSequential>(constant))
    throw CannotRetype("a constant expression has a type that would change");
  SmallVector<Constant*> parts;
  while (Constant* part = constant->getAggregateElement(parts.size()))
    parts.push_back(map(part, type->getContainedType(type->isStructTy() ? parts.size() : 0), role));
  if (const size_t written = parts.size(); type->isVectorTy())
    for (const size_t lane : seq(written * (retyping.laneFactor - 1))) parts.push_back(parts[lane]);
  if (auto* record = dyn_cast<StructType>(type)) return ConstantStruct::get(record, parts);
  return type->isArrayTy() ? ConstantArray::get(cast<ArrayType>(type), parts) : ConstantVector::get(parts);
}

/// The last member says more than the bound after it: 255 is a mask, and 32 a width.
ConstantRange Retyper::map(const ConstantRange& range, const Value& subject) const {
  const unsigned width = range.getBitWidth() == 1 ? 1 : retyping.width(range.getBitWidth());
  if (width == range.getBitWidth()) return range;
  if (range.isEmptySet()) return ConstantRange::getEmpty(width);
  const ConstantRole role = roleNear(&subject);
  return ConstantRange::getNonEmpty(retyping.constant(range.getLower(), width, role),
                                    retyping.constant(range.getUpper() - 1, width, role) + 1);
}

AttributeList Retyper::map(AttributeList attributes, const Value& holder) const {
  LLVMContext& context = module.getContext();
  for (const unsigned index : attributes.indexes()) {
    const AttributeSet written = attributes.getAttributes(index);
    AttrBuilder changed(context);
    if (written.hasAttribute(Attribute::Range)) {
      const auto* function = dyn_cast<Function>(&holder);
      const bool isArgument = function && index != AttributeList::ReturnIndex;
      attributes = attributes.removeAttributeAtIndex(context, index, Attribute::Range);
      changed.addRangeAttr(
          map(written.getAttribute(Attribute::Range).getRange(),
              isArgument ? *function->getArg(index - AttributeList::FirstArgIndex) : holder));
    }
    if (const uint64_t bytes = written.getDereferenceableBytes(); bytes && retyping.scalesMemory)
      changed.addDereferenceableAttr(divideCeil(retyping.width(bytes * 8), 8));
    attributes = attributes.addAttributesAtIndex(context, index, changed);
  }
  return attributes;
}

ConstantRole Retyper::roleNear(const Value* value) const {
  return retyping.counts.contains(value) ? ConstantRole::Count : ConstantRole::Number;
}

ConstantRole Retyper::roleOf(const Use& use) const {
  const auto* user = cast<Instruction>(use.getUser());
  if (user->isShift() && use.getOperandNo() == 1) return ConstantRole::ShiftAmount;
  if (const auto* call = dyn_cast<IntrinsicInst>(user); call && use.getOperandNo() == 2)
    if (is_contained({Intrinsic::fshl, Intrinsic::fshr}, call->getIntrinsicID())) return ConstantRole::Count;
  if (isa<ICmpInst>(user)) return roleNear(user->getOperand(1 - use.getOperandNo()));
  return isa<ReturnInst>(user) ? roleNear(user->getFunction()) : roleNear(user);
}

Function* Retyper::declare(const Function& original) {
  const AttributeList attributes = map(original.getAttributes(), original);
  Function* function = Function::Create(cast<FunctionType>(map(original.getFunctionType())),
                                        original.getLinkage(), original.getAddressSpace(), "", &module);
  function->copyAttributesFrom(&original);
  function->setAttributes(attributes);
  if (original.isDeclaration()) function->copyMetadata(&original, 0);
  for (auto [argument, twin] : zip(original.args(), function->args())) {
    twin.setName(argument.getName());
    copies[&argument] = &twin;
  }
  copies[&original] = function;
  return function;
}

void Retyper::connectCall(const CallBase& original, CallBase& copy) {
  copy.setAttributes(map(original.getAttributes(), original));
  auto* type = FunctionType::get(copy.getType(),
                                 map_to_vector(copy.args(), [](const Use& use) { return use->getType(); }),
                                 /*isVarArg=*/false);
  const Function* callee = original.getCalledFunction();
  if (callee && callee->isIntrinsic()) {
    SmallVector<Type*> overloads;
    if (!Intrinsic::getIntrinsicSignature(callee->getIntrinsicID(), type, overloads))
      throw CannotRetype("@" + callee->getName().str() + " has no form at these types");
    return copy.setCalledFunction(
        Intrinsic::getOrInsertDeclaration(&module, callee->getIntrinsicID(), overloads));
  }
  type = cast<FunctionType>(map(original.getFunctionType()));
  if (type == original.getFunctionType()) return;
  if (original.isInlineAsm() || (callee && !callee->isDeclaration()))
    throw CannotRetype("the types of a recursive call or of inline assembly would change");
  copy.mutateFunctionType(type);
  if (!callee) return;
  if (!copies.contains(callee)) requireValid(*declare(*callee));
  copy.setCalledOperand(copyOf(callee));
}

void Retyper::connect(const Instruction& original, Instruction& copy) {
  for (auto [written, use] : zip(original.operands(), copy.operands())) {
    if (auto* constant = dyn_cast<Constant>(use)) {
      if (!isPosition(written)) use = map(constant, map(constant->getType()), roleOf(written));
    } else if (Value* operand = copyOf(use)) {
      use = operand;
    }
  }
  if (auto* phi = dyn_cast<PHINode>(&copy))
    for (unsigned index : seq(phi->getNumIncomingValues()))
      phi->setIncomingBlock(index, cast<BasicBlock>(copyOf(phi->getIncomingBlock(index))));
  if (auto* choice = dyn_cast<SwitchInst>(&copy))
    for (const auto& arm : choice->cases())
      arm.setValue(
          cast<ConstantInt>(map(arm.getCaseValue(), choice->getCondition()->getType()->getScalarType(),
                                roleNear(original.getOperand(0)))));
  if (auto* address = dyn_cast<GetElementPtrInst>(&copy)) {
    const SmallVector<Value*> indices(address->indices());
    address->mutateType(GetElementPtrInst::getGEPReturnType(address->getPointerOperand(), indices));
    if (retyping.scalesMemory) {
      address->setSourceElementType(map(address->getSourceElementType()));
      address->setResultElementType(map(address->getResultElementType()));
    }
  }
  // The verifier takes the shape of a comparison on trust.
  if (isa<CmpInst>(copy)) copy.mutateType(CmpInst::makeCmpResultType(copy.getOperand(0)->getType()));
  if (auto* shuffle = dyn_cast<ShuffleVectorInst>(&copy); shuffle && isa<FixedVectorType>(copy.getType()))
    shuffle->setShuffleMask(repeatedMask(cast<ShuffleVectorInst>(original), retyping.laneFactor));
  if (auto* local = dyn_cast<AllocaInst>(&copy)) local->setAllocatedType(map(local->getAllocatedType()));
  if (const MDNode* ranges = copy.getMetadata(LLVMContext::MD_range);
      ranges && copy.getType() != original.getType()) {
    if (ranges->getNumOperands() > 2) throw CannotRetype("a !range has several parts");
    const ConstantRange range = map(getConstantRangeFromMetadata(*ranges), original);
    copy.setMetadata(LLVMContext::MD_range,
                     MDBuilder(module.getContext()).createRange(range.getLower(), range.getUpper()));
  }
  if (auto* call = dyn_cast<CallBase>(&copy)) connectCall(cast<CallBase>(original), *call);
}

Function* Retyper::add(const Function& original) {
  Function* function = declare(original);
  scope_exit discard([&] { function->eraseFromParent(); });
  for (const BasicBlock& block : original) {
    BasicBlock* copy = BasicBlock::Create(module.getContext(), block.getName(), function);
    copies[&block] = copy;
    for (const Instruction& instruction : block) {
      Instruction* twin = instruction.clone();
      twin->insertInto(copy, copy->end());
      twin->mutateType(map(instruction.getType()));
      twin->setName(instruction.getName());
      copies[&instruction] = twin;
    }
  }
  for (auto [written, copy] : zip(instructions(original), instructions(*function))) connect(written, copy);
  requireValid(*function);
  discard.release();
  return function;
}

void Retyper::replaceAll(const std::function<void()>& beforeErasing) {
  const auto originals = to_vector(make_pointer_range(module));
  for (const Function* original : originals)
    if (!original->isDeclaration()) add(*original);
  beforeErasing();
  for (Function* original : originals)
    if (Value* copy = copyOf(original)) {
      original->replaceAllUsesWith(copy);
      copy->takeName(original);
      original->eraseFromParent();
    }
  for (Function& function : make_early_inc_range(module))
    if (function.isIntrinsic() && function.use_empty()) function.eraseFromParent();
}

} // namespace verifold
