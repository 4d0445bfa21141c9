#include "folds/variants/retype.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace verifold::folds {
namespace {

SmallVector<Type*> typesIn(const Function& function) {
  SmallVector<Type*> types(function.getFunctionType()->params());
  for (const Instruction& instruction : instructions(function)) types.push_back(instruction.getType());
  return types;
}

bool isWideInteger(const Type* type) { return type->isIntOrIntVectorTy() && !type->isIntOrIntVectorTy(1); }

Type* floatOfWidth(unsigned width, LLVMContext& context) {
  for (Type* type : {Type::getHalfTy(context), Type::getFloatTy(context), Type::getDoubleTy(context)})
    if (type->getPrimitiveSizeInBits() == width) return type;
  return nullptr;
}

/// Stretches the pattern of bits, so that masks still nest and single bits stay single.
APInt stretched(const APInt& value, unsigned width) {
  const unsigned old = value.getBitWidth();
  if (value.ule(3)) return value.zextOrTrunc(width);
  if (value.isPowerOf2()) return APInt::getOneBitSet(width, value.logBase2() * width / old);
  APInt result(width, 0);
  for (unsigned bit : seq(width)) result.setBitVal(bit, value[bit * old / width]);
  return result;
}

/// Whether the operand names a lane or an element, or is an intrinsic's option.
bool isPosition(const Use& use) {
  const auto* user = cast<Instruction>(use.getUser());
  if (const auto* call = dyn_cast<CallBase>(user))
    return call->isArgOperand(&use) && call->paramHasAttr(use.getOperandNo(), Attribute::ImmArg);
  if (isa<InsertElementInst>(user)) return use.getOperandNo() == 2;
  return isa<ExtractElementInst, GetElementPtrInst>(user) && use.getOperandNo() > 0;
}

class Retyper {
public:
  Retyper(const Function& original, unsigned width, unsigned lanes, Module& module)
      : original(original), from(writtenWidth(original)), to(width), lanes(lanes), module(module) {}

  Function* build() {
    Function* function = declare();
    for (const BasicBlock& block : original) {
      BasicBlock* copy = BasicBlock::Create(module.getContext(), block.getName(), function);
      copies[&block] = copy;
      for (const Instruction& instruction : block) {
        Instruction* twin = instruction.clone();
        twin->mutateType(map(instruction.getType()));
        twin->insertInto(copy, copy->end());
        twin->setName(instruction.getName());
        copies[&instruction] = twin;
      }
    }
    for (Instruction& instruction : instructions(*function)) connect(instruction);
    return function;
  }

private:
  Type* map(Type* type) const {
    Type* scalar = type->getScalarType();
    if (isWideInteger(scalar))
      scalar = scalar->getWithNewBitWidth(divideCeil(scalar->getIntegerBitWidth() * to, from));
    if (Type* resized = floatOfWidth(to, type->getContext());
        resized && to != from && scalar->isFloatingPointTy())
      scalar = resized;
    const bool isNumber = type->isIntegerTy() || type->isFloatingPointTy();
    return lanes && isNumber ? FixedVectorType::get(scalar, lanes) : type->getWithNewType(scalar);
  }

  Constant* map(Constant* constant, Type* type, bool isShiftAmount) const {
    if (isa<UndefValue>(constant))
      return isa<PoisonValue>(constant) ? PoisonValue::get(type) : UndefValue::get(type);
    if (auto* vector = dyn_cast<FixedVectorType>(constant->getType())) {
      SmallVector<Constant*> elements;
      for (unsigned lane : seq(vector->getNumElements()))
        elements.push_back(map(constant->getAggregateElement(lane), type->getScalarType(), isShiftAmount));
      return ConstantVector::get(elements);
    }
    if (auto* number = dyn_cast<ConstantFP>(constant))
      return ConstantFP::get(type, number->getValue().convertToDouble());
    auto* integer = dyn_cast<ConstantInt>(constant);
    if (!integer) return constant;
    const unsigned width = type->getScalarSizeInBits();
    if (!isShiftAmount) return ConstantInt::get(type, stretched(integer->getValue(), width));
    return ConstantInt::get(type, integer->getZExtValue() * width / integer->getBitWidth());
  }

  Function* declare() {
    SmallVector<Type*> parameters;
    for (const Argument& argument : original.args()) parameters.push_back(map(argument.getType()));
    Function* function = Function::Create(FunctionType::get(map(original.getReturnType()), parameters, false),
                                          original.getLinkage(), "", module);
    function->setAttributes(original.getAttributes());
    for (auto [argument, twin] : zip(original.args(), function->args())) {
      twin.setName(argument.getName());
      copies[&argument] = &twin;
      if (const uint64_t bytes = argument.getType()->isPointerTy() ? argument.getDereferenceableBytes() : 0)
        function->addDereferenceableParamAttr(argument.getArgNo(), divideCeil(bytes * to, from));
    }
    return function;
  }

  void connect(Instruction& instruction) {
    for (Use& use : instruction.operands()) {
      auto* constant = dyn_cast<Constant>(use);
      if (!constant)
        use = copies.lookup(use);
      else if (!isPosition(use))
        use = map(constant, map(constant->getType()), instruction.isShift() && use.getOperandNo() == 1);
    }
    if (auto* phi = dyn_cast<PHINode>(&instruction))
      for (unsigned index : seq(phi->getNumIncomingValues()))
        phi->setIncomingBlock(index, cast<BasicBlock>(copies.lookup(phi->getIncomingBlock(index))));
    if (auto* address = dyn_cast<GetElementPtrInst>(&instruction)) {
      const SmallVector<Value*> indices(address->indices());
      address->mutateType(GetElementPtrInst::getGEPReturnType(address->getPointerOperand(), indices));
      address->setSourceElementType(map(address->getSourceElementType()));
      address->setResultElementType(map(address->getResultElementType()));
    }
    if (auto* call = dyn_cast<IntrinsicInst>(&instruction)) {
      const auto types = map_to_vector(call->args(), [](const Use& use) { return use->getType(); });
      call->setCalledFunction(
          Intrinsic::getOrInsertDeclaration(&module, call->getIntrinsicID(), call->getType(), types));
    }
  }

  const Function& original;
  const unsigned from, to, lanes;
  Module& module;
  DenseMap<const Value*, Value*> copies;
};

} // namespace

unsigned writtenWidth(const Function& function) {
  const auto types = typesIn(function);
  const bool hasIntegers = any_of(types, isWideInteger);
  unsigned narrowest = 0;
  for (const Type* type : types)
    if (hasIntegers ? isWideInteger(type) : type->isFPOrFPVectorTy())
      narrowest = std::min(narrowest ? narrowest : UINT_MAX, type->getScalarSizeInBits());
  return std::max(narrowest, 1U);
}

Function* retype(const Function& function, unsigned width, unsigned lanes, Module& module) {
  const auto types = typesIn(function);
  if (lanes && any_of(types, IsaPred<VectorType>)) return nullptr;
  if (none_of(types, isWideInteger) && !floatOfWidth(width, module.getContext())) return nullptr;
  Function* variant = Retyper(function, width, lanes, module).build();
  if (!verifyFunction(*variant)) return variant;
  variant->eraseFromParent();
  return nullptr;
}

} // namespace verifold::folds
