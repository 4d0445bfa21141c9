// Programs are structured, and keep their variables in allocas, as a front end's do. Most then go through
// mem2reg, which gives them phis.

#include "tests/hunt/generator.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/NoFolder.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

namespace verifold::testing {

using namespace llvm;

Constant* randomConstant(Type* type, Dice& dice) {
  if (auto* vector = dyn_cast<FixedVectorType>(type)) {
    SmallVector<Constant*> lanes(vector->getNumElements(), randomConstant(type->getScalarType(), dice));
    for (Constant*& lane : lanes)
      if (dice.oneIn(3)) lane = randomConstant(type->getScalarType(), dice);
    return ConstantVector::get(lanes);
  }
  if (dice.oneIn(60)) return PoisonValue::get(type);
  if (type->isFloatingPointTy())
    return ConstantFP::get(type, dice.among<double>({0, 0, 1, 1, 2, 0.5, 3, 1024, 65504, INFINITY, NAN}) *
                                     dice.among({1, 1, -1}));
  if (!type->isIntegerTy()) return Constant::getNullValue(type);
  const unsigned width = type->getIntegerBitWidth();
  if (width <= 4 && dice.oneIn(30)) return UndefValue::get(type);
  const uint64_t power = uint64_t(1) << dice.below(width);
  return ConstantInt::get(type, APInt(64, dice.among<uint64_t>({0, 1, 1, 2, 3, ~uint64_t(0), power, power - 1,
                                                                -power, dice.below(width), dice.bits()}))
                                    .trunc(width));
}

void toggleFlag(Instruction& instruction, Dice& dice) {
  const bool first = dice.oneIn(2);
  if (isa<OverflowingBinaryOperator, TruncInst>(instruction)) {
    first ? instruction.setHasNoSignedWrap(!instruction.hasNoSignedWrap())
          : instruction.setHasNoUnsignedWrap(!instruction.hasNoUnsignedWrap());
  } else if (isa<PossiblyExactOperator>(instruction)) {
    instruction.setIsExact(!instruction.isExact());
  } else if (isa<PossiblyNonNegInst>(instruction)) {
    instruction.setNonNeg(!instruction.hasNonNeg());
  } else if (auto* either = dyn_cast<PossiblyDisjointInst>(&instruction)) {
    either->setIsDisjoint(!either->isDisjoint());
  } else if (auto* compare = dyn_cast<ICmpInst>(&instruction);
             compare && !compare->getOperand(0)->getType()->isPointerTy()) {
    compare->setSameSign(!compare->hasSameSign());
  } else if (auto* gep = dyn_cast<GetElementPtrInst>(&instruction)) {
    gep->setNoWrapFlags(gep->isInBounds() && first ? GEPNoWrapFlags::none()
                        : gep->isInBounds() ? GEPNoWrapFlags::inBounds() | GEPNoWrapFlags::noUnsignedWrap()
                                            : GEPNoWrapFlags::inBounds());
  } else if (isa<FPMathOperator>(instruction)) {
    dice.oneIn(3) ? instruction.setHasNoSignedZeros(!instruction.hasNoSignedZeros())
    : first       ? instruction.setHasNoNaNs(!instruction.hasNoNaNs())
                  : instruction.setHasNoInfs(!instruction.hasNoInfs());
  }
}

void togglePromise(Function& function, Dice& dice) {
  LLVMContext& context = function.getContext();
  const unsigned place = dice.below(function.arg_size() + 2) - 1;
  Attribute promise = Attribute::get(context, Attribute::NoUndef);
  if (place == AttributeList::FunctionIndex) {
    promise = Attribute::get(
        context, dice.among({Attribute::MustProgress, Attribute::WillReturn, Attribute::NoUnwind}));
  } else if (Type* type = place == 0 ? function.getReturnType() : function.getArg(place - 1)->getType();
             type->isPointerTy()) {
    // The interpreter's callees do not know what an argument promises.
    const bool calls = any_of(instructions(function), [](const Instruction& one) {
      return isa<CallInst>(one) && !isa<IntrinsicInst>(one);
    });
    const std::array options{promise,
                             Attribute::get(context, Attribute::NonNull),
                             Attribute::getWithAlignment(context, Align(2)),
                             Attribute::getWithDereferenceableBytes(context, dice.among({1, 4})),
                             Attribute::get(context, Attribute::NoAlias),
                             Attribute::get(context, Attribute::NoAlias),
                             Attribute::get(context, Attribute::ReadOnly)};
    promise = options[dice.below(calls ? 3 : options.size())];
  } else if (const unsigned width = type->getScalarSizeInBits();
             type->isIntOrIntVectorTy() && dice.oneIn(3)) {
    const APInt low = APInt(64, dice.below(3) - 1).trunc(width), high = APInt(64, dice.bits()).trunc(width);
    if (low != high) promise = Attribute::get(context, Attribute::Range, ConstantRange(low, high));
  }
  if (function.getAttributes().hasAttributeAtIndex(place, promise.getKindAsEnum()))
    function.removeAttributeAtIndex(place, promise.getKindAsEnum());
  else
    function.addAttributeAtIndex(place, promise);
}

namespace {

class Generator {
public:
  Generator(Module& module, Family family, Dice& dice)
      : module(module), family(family), dice(dice), build(module.getContext()) {
    const bool isMixed = family == Family::Loops || family == Family::Large;
    hasCalls = family == Family::Calls || (isMixed && dice.oneIn(5));
    hasMemory = family == Family::Memory || (hasCalls && dice.oneIn(2)) || (isMixed && dice.oneIn(4));
    const unsigned width = family == Family::Undef      ? dice.among({1, 2, 2, 2, 3})
                           : family == Family::Integers ? dice.among({2, 2, 3, 3, 4, 4, 4, 5, 8, 8, 16, 32})
                           : family == Family::Vectors  ? dice.among({1, 2, 2, 3, 4})
                           : isMixed                    ? dice.among({2, 3, 3, 4})
                                                        : 8;
    main = family == Family::Floats ? build.getHalfTy() : build.getIntNTy(width);
    if (family == Family::Vectors) main = FixedVectorType::get(main, dice.among({2, 2, 3, 4}));
  }

  Function* run() {
    SmallVector<Type*> parameters(2, main);
    if (family == Family::Vectors && dice.oneIn(2)) parameters[1] = main->getScalarType();
    if (hasMemory) parameters.append(2, build.getPtrTy());
    function = Function::Create(FunctionType::get(main, parameters, false), Function::ExternalLinkage, "src",
                                module);
    const bool isDefined = family != Family::Undef && dice.oneIn(family == Family::Integers ? 3 : 2);
    for (Argument& argument : function->args()) {
      argument.setName(std::array{"x", "y", "p", "q"}[argument.getArgNo()]);
      if (isDefined) argument.addAttr(Attribute::NoUndef);
      values.push_back(&argument);
    }
    build.SetInsertPoint(block("entry"));
    declareLocals();
    if (family == Family::Large)
      for (unsigned count = 0; count < 14; ++count) assign(build.CreateXor(read(), operation(main, 1), "v"));
    statements(hasMemory || hasCalls ? 2 + dice.below(4) : family == Family::Large ? 2 : dice.below(2), 2);
    if (family == Family::Loops) {
      loop(1);
      if (dice.oneIn(6)) loop(0);
    }
    Value* result =
        family == Family::Loops && dice.oneIn(2) ? read() : operation(main, hasMemory || hasCalls ? 1 : 2);
    if (main->isIntOrIntVectorTy() && isAssigned) result = build.CreateAdd(result, read(), "r");
    build.CreateRet(result);
    for (unsigned count = dice.among({0, 0, 1, 1, 2, 3}); count > 0; --count) togglePromise(*function, dice);
    tidy();
    return function;
  }

private:
  BasicBlock* block(const char* name) { return BasicBlock::Create(module.getContext(), name, function); }

  void declareLocals() {
    for (unsigned count = 0; count < 2; ++count)
      variables.push_back(build.CreateAlloca(main, nullptr, "var"));
    for (const auto [index, variable] : enumerate(variables))
      if (family != Family::Undef || !dice.oneIn(3))
        build.CreateStore(dice.oneIn(2) && function->getArg(index)->getType() == main
                              ? static_cast<Value*>(function->getArg(index))
                              : randomConstant(main, dice),
                          variable);
    for (unsigned count = hasMemory ? dice.below(3) : 0; count > 0; --count) {
      AllocaInst* local = build.CreateAlloca(ArrayType::get(build.getInt8Ty(), 4), nullptr, "local");
      local->setAlignment(Align(4));
      if (dice.oneIn(5)) build.CreateLifetimeStart(local);
      if (!dice.oneIn(6)) build.CreateStore(build.getInt32(dice.among({0, 0x04030201})), local);
      values.append(2, local);
    }
  }

  void tidy() {
    if (family == Family::Undef || family == Family::Vectors || !dice.oneIn(12)) {
      DominatorTree dominators(*function);
      PromoteMemToReg(variables, dominators);
    }
    for (BasicBlock& each : reverse(*function))
      for (Instruction& instruction : make_early_inc_range(reverse(each)))
        if (isInstructionTriviallyDead(&instruction)) instruction.eraseFromParent();
  }

  Value* read() { return build.CreateLoad(main, dice.among(variables), "v"); }
  void assign(Value* assigned) {
    isAssigned = true;
    build.CreateStore(assigned, dice.among(variables));
  }

  Value* value(Type* type, unsigned depth) {
    if (depth > 0 && !dice.oneIn(3)) return operation(type, depth - 1);
    if (type == main && isAssigned && dice.oneIn(3)) return read();
    const auto known =
        to_vector(make_filter_range(values, [&](Value* one) { return one->getType() == type; }));
    if (type->isPointerTy() && (known.empty() || dice.oneIn(5)))
      return module.getGlobalVariable(dice.oneIn(4) ? "table" : "variable");
    if (known.empty() && type->isIntegerTy() && main->isIntegerTy() && !dice.oneIn(3))
      return type->isIntegerTy(1) ? comparison(type, 0)
                                  : build.CreateIntCast(value(main, 0), type, dice.oneIn(2), "v");
    if (known.empty() || (!type->isPointerTy() && dice.oneIn(8))) return randomConstant(type, dice);
    return dice.oneIn(3) ? known.back() : dice.among(known);
  }

  Value* second(Type* type, unsigned depth) {
    return dice.oneIn(3) ? randomConstant(type, dice) : value(type, depth);
  }

  Value* operation(Type* type, unsigned depth) {
    Value* made = nullptr;
    if (dice.oneIn(family == Family::Undef ? 5 : 25) && !type->isPointerTy())
      made = build.CreateFreeze(value(type, depth));
    else if (dice.oneIn(7))
      made = build.CreateSelect(
          value(dice.oneIn(3) ? build.getInt1Ty() : type->getWithNewType(build.getInt1Ty()), 1),
          value(type, depth), type->isPointerTy() ? value(type, 0) : second(type, depth));
    else if (type->isPointerTy())
      made = pointerOperation(depth);
    else if (family == Family::Vectors && dice.oneIn(2))
      made = vectorOperation(type, depth);
    else if (type->isFloatingPointTy())
      made = floatOperation(type, depth);
    else if (type->isIntOrIntVectorTy(1) && !dice.oneIn(main->isIntOrIntVectorTy(1) ? 2 : 4))
      made = comparison(type, depth);
    else if ((hasMemory || hasCalls) && type == main && dice.oneIn(2))
      made = fetch(type);
    else
      made = integerOperation(type, depth);
    if (auto* instruction = dyn_cast<Instruction>(made); instruction && !instruction->hasName()) {
      instruction->setName("v");
      while (dice.oneIn(family == Family::Large ? 20 : 5)) toggleFlag(*instruction, dice);
      values.push_back(made);
    }
    return made;
  }

  Value* comparison(Type* type, unsigned depth) {
    if (family == Family::Floats)
      return build.CreateFCmp(CmpInst::Predicate(1 + dice.below(14)), value(main, depth),
                              second(main, depth));
    Type* compared = type->getWithNewType(main->getScalarType());
    return build.CreateICmp(CmpInst::Predicate(CmpInst::FIRST_ICMP_PREDICATE + dice.below(10)),
                            value(compared, depth), second(compared, depth));
  }

  Value* integerOperation(Type* type, unsigned depth) {
    using namespace Intrinsic;
    if (family == Family::Floats && dice.oneIn(2))
      return build.CreateCast(type->isIntegerTy(16) ? Instruction::BitCast
                                                    : dice.among({Instruction::FPToSI, Instruction::FPToUI}),
                              value(main, depth), type);
    const unsigned width = type->getScalarSizeInBits();
    switch (dice.below(family == Family::Undef ? 8 : 20) + (family == Family::Undef ? 7 : 0)) {
    case 0:
    case 1:
      return build.CreateIntCast(
          value(type->getWithNewBitWidth(dice.among({1U, 1U, (width + 1) / 2, std::min(2 * width, 64U)})),
                depth),
          type, dice.oneIn(2));
    case 2:
    case 3:
      return build.CreateIntrinsic(
          type,
          dice.among({umin, umax, smin, smax, uadd_sat, sadd_sat, usub_sat, ssub_sat, ushl_sat, sshl_sat,
                      width > 1 ? ucmp : umin, width > 1 ? scmp : smin}),
          {value(type, depth), second(type, depth)});
    case 4:
      if (dice.oneIn(2))
        return build.CreateIntrinsic(type, dice.among({Intrinsic::abs, ctlz, cttz}),
                                     {value(type, depth), build.getInt1(dice.oneIn(2))});
      return build.CreateIntrinsic(type, dice.among({ctpop, bitreverse}), {value(type, depth)});
    case 5:
      if (type->isVectorTy() || dice.oneIn(2))
        return build.CreateIntrinsic(type, dice.among({fshl, fshr}),
                                     {value(type, depth), value(type, 0), second(type, 0)});
      return withOverflow(type, depth);
    case 6:
    case 7: {
      const auto opcode =
          dice.among({Instruction::UDiv, Instruction::SDiv, Instruction::URem, Instruction::SRem});
      if (family != Family::Large && dice.oneIn(2))
        return build.CreateBinOp(opcode, value(type, depth), second(type, depth));
      [[fallthrough]];
    }
    case 8:
      return build.CreateBinOp(
          dice.among({Instruction::Shl, Instruction::LShr, Instruction::AShr}), value(type, depth),
          family != Family::Large && dice.oneIn(3) ? value(type, 0)
                                                   : ConstantInt::get(type, dice.below(width)));
    default:
      return build.CreateBinOp(
          dice.among({Instruction::Add, Instruction::Add, Instruction::Sub, Instruction::Mul,
                      Instruction::And, Instruction::Or, Instruction::Xor}),
          value(type, depth), second(type, depth));
    }
  }

  Value* withOverflow(Type* type, unsigned depth) {
    using namespace Intrinsic;
    Value* both =
        build.CreateBinaryIntrinsic(dice.among({uadd_with_overflow, sadd_with_overflow, usub_with_overflow,
                                                ssub_with_overflow, umul_with_overflow, smul_with_overflow}),
                                    value(type, depth), second(type, depth), {}, "v");
    return build.CreateSelect(build.CreateExtractValue(both, 1, "v"), second(type, 0),
                              build.CreateExtractValue(both, 0, "v"));
  }

  Value* floatOperation(Type* type, unsigned depth) {
    using namespace Intrinsic;
    switch (dice.below(12)) {
    case 0: return build.CreateFNeg(value(type, depth));
    case 1: return build.CreateIntrinsic(type, Intrinsic::fabs, {value(type, depth)});
    case 2:
    case 3:
      return build.CreateIntrinsic(type,
                                   dice.among({Intrinsic::copysign, Intrinsic::copysign, Intrinsic::minimum,
                                               Intrinsic::maximum, Intrinsic::minnum, Intrinsic::maxnum}),
                                   {value(type, depth), second(type, depth)});
    case 4:
      return build.CreateCast(dice.among({Instruction::SIToFP, Instruction::UIToFP}),
                              operation(build.getIntNTy(dice.among({1, 4})), depth / 2), type);
    case 5:
      if (type != main) return build.CreateFPExt(value(main, depth), type);
      return dice.oneIn(2)
                 ? build.CreateBitCast(operation(build.getInt16Ty(), depth / 2), type)
                 : build.CreateFPTrunc(build.CreateFPExt(value(main, depth), build.getFloatTy(), "v"), type);
    default:
      return build.CreateBinOp(dice.among({Instruction::FAdd, Instruction::FAdd, Instruction::FSub,
                                           Instruction::FMul, Instruction::FMul, Instruction::FDiv}),
                               value(type, depth), second(type, depth));
    }
  }

  Value* vectorOperation(Type* type, unsigned depth) {
    using namespace Intrinsic;
    Type* vector = main->getWithNewType(type->getScalarType());
    const unsigned lanes = cast<FixedVectorType>(main)->getNumElements();
    const auto index = [&] {
      return dice.oneIn(4) ? value(main->getScalarType(), 0) : build.getInt32(dice.below(lanes));
    };
    if (!type->isVectorTy())
      return dice.oneIn(3)
                 ? build.CreateIntrinsic(
                       type,
                       dice.among({vector_reduce_add, vector_reduce_mul, vector_reduce_and, vector_reduce_or,
                                   vector_reduce_xor, vector_reduce_umin, vector_reduce_smax}),
                       {value(vector, depth)})
                 : build.CreateExtractElement(value(vector, depth), index());
    const unsigned count = cast<FixedVectorType>(type)->getNumElements(),
                   bits = type->getPrimitiveSizeInBits();
    if (dice.oneIn(3))
      return build.CreateInsertElement(value(type, depth), value(type->getScalarType(), depth), index());
    if (dice.oneIn(4) && bits <= 16) {
      Type* other = dice.oneIn(2) ? static_cast<Type*>(build.getIntNTy(bits))
                                  : FixedVectorType::get(build.getIntNTy(count), bits / count);
      Value* bitsAsOther = build.CreateBitCast(value(type, depth), other, "v");
      return build.CreateBitCast(
          build.CreateBinOp(dice.among({Instruction::Xor, Instruction::And, Instruction::LShr}), bitsAsOther,
                            randomConstant(other, dice), "v"),
          type);
    }
    SmallVector<int> mask(count);
    for (int& lane : mask) lane = dice.oneIn(10) ? PoisonMaskElem : int(dice.below(2 * lanes));
    return build.CreateShuffleVector(value(vector, depth), second(vector, depth), mask);
  }

  Value* pointerOperation(unsigned depth) {
    if (hasCalls && dice.oneIn(10)) return build.CreateCall(module.getFunction("find"));
    if (dice.oneIn(8)) return build.CreateLoad(build.getPtrTy(), module.getGlobalVariable("pointer"));
    Value* index = build.getInt64(dice.below(4));
    if (dice.oneIn(family == Family::Loops ? 2 : 4))
      index =
          build.CreateZExt(build.CreateAnd(value(main, 0), dice.among({1, 3}), "v"), build.getInt64Ty(), "v");
    return build.CreateGEP(build.getIntNTy(dice.oneIn(6) ? 16 : 8), value(build.getPtrTy(), depth), index, "",
                           dice.oneIn(2) ? GEPNoWrapFlags::inBounds() : GEPNoWrapFlags::none());
  }

  Value* address() { return value(build.getPtrTy(), dice.below(2)); }
  Value* byte() { return build.CreateZExt(second(main, 1), build.getInt8Ty(), "v"); }

  /// A value from memory or from a callee.
  Value* fetch(Type* type) {
    Value* fetched = nullptr;
    if (hasCalls && (!hasMemory || dice.oneIn(3))) {
      const unsigned which = dice.below(hasMemory ? 3 : 2);
      fetched = which == 0 ? build.CreateCall(module.getFunction("ask"))
                           : build.CreateCall(module.getFunction(which == 1 ? "pure" : "peek"),
                                              which == 1 ? byte() : address());
    } else if (dice.oneIn(8)) {
      fetched = build.CreateExtractElement(
          build.CreateAlignedLoad(FixedVectorType::get(build.getInt8Ty(), 2), address(), Align(), "v"),
          dice.below(2));
    } else {
      fetched = build.CreateAlignedLoad(build.getIntNTy(dice.oneIn(6) ? 16 : 8), address(),
                                        Align(dice.oneIn(10) ? 2 : 1));
      if (fetched->getType()->isIntegerTy(16)) fetched = build.CreateLShr(fetched, dice.among({4, 8}));
    }
    return build.CreateTrunc(fetched, type);
  }

  void writeMemory() {
    const auto length = [&] {
      return dice.oneIn(4) ? build.CreateAnd(byte(), 3, "v") : build.getInt64(1 + dice.below(4));
    };
    switch (dice.below(14)) {
    case 0: build.CreateMemSet(address(), byte(), length(), Align()); break;
    case 1: build.CreateMemCpy(address(), Align(), address(), Align(), length()); break;
    case 2: build.CreateMemMove(address(), Align(), address(), Align(), length()); break;
    case 3: build.CreateStore(address(), module.getGlobalVariable("pointer")); break;
    case 4:
      build.CreateAlignedStore(value(build.getInt16Ty(), 0), address(), Align(dice.among({1, 2})));
      break;
    default: build.CreateAlignedStore(byte(), address(), Align());
    }
  }

  void makeCall() {
    CallInst* call = hasMemory && dice.oneIn(2) ? build.CreateCall(module.getFunction("touch"), address())
                                                : build.CreateCall(module.getFunction("tell"), byte());
    if (dice.oneIn(4)) call->addFnAttr(Attribute::NoUnwind);
    if (dice.oneIn(4)) call->addFnAttr(Attribute::WillReturn);
    if (dice.oneIn(6)) call->addParamAttr(0, Attribute::NoUndef);
  }

  Value* condition() { return operation(build.getInt1Ty(), dice.below(2)); }

  /// Values that are made in the arm are forgotten after it.
  void arm(BasicBlock* start, BasicBlock* end, unsigned count, unsigned depth) {
    const size_t known = values.size();
    build.SetInsertPoint(start);
    statements(count, depth);
    build.CreateBr(end);
    values.resize(known);
  }

  void branch(unsigned depth) {
    Value* test =
        main->isIntegerTy() && !main->isIntegerTy(1) && dice.oneIn(5) ? value(main, 1) : condition();
    BasicBlock *yes = block("then"), *no = block("else"), *join = block("join");
    if (test->getType()->isIntegerTy(1)) {
      build.CreateCondBr(test, yes, no);
    } else {
      SwitchInst* table = build.CreateSwitch(test, no);
      for (const unsigned key : {0, 1, 2})
        if (key == 0 || dice.oneIn(2))
          table->addCase(build.getIntN(main->getIntegerBitWidth(), key), dice.among({yes, yes, join}));
    }
    arm(yes, join, 1, depth);
    arm(no, join, dice.below(2), depth);
    build.SetInsertPoint(join);
  }

  void loop(unsigned depth) {
    AllocaInst* counter = IRBuilder<>(&function->getEntryBlock().front()).CreateAlloca(main, nullptr, "i");
    build.CreateStore(dice.oneIn(3) ? value(main, 0) : ConstantInt::get(main, dice.oneIn(3)), counter);
    Value* limit = dice.oneIn(4) ? randomConstant(main, dice) : value(main, 0);
    const int step = dice.among({1, 1, 1, 1, -1, -2});
    const auto test = [&](Value* count) {
      return build.CreateICmp(dice.among({CmpInst::ICMP_NE, CmpInst::ICMP_ULT, CmpInst::ICMP_SLT,
                                          step > 0 ? CmpInst::ICMP_ULE : CmpInst::ICMP_SGT,
                                          step > 0 ? CmpInst::ICMP_ULT : CmpInst::ICMP_UGT}),
                              count, limit, "more");
    };
    BasicBlock *head = block("head"), *body = block("body"), *latch = block("latch"), *done = block("done");
    build.CreateBr(head);
    build.SetInsertPoint(head);
    Value* count = build.CreateLoad(main, counter, "v");
    values.append(2, count);
    isAssigned = true;
    const bool testsFirst = dice.oneIn(2);
    if (dice.oneIn(6)) statements(1, 0);
    testsFirst ? build.CreateCondBr(test(count), body, done) : build.CreateBr(body);
    const size_t known = values.size();
    build.SetInsertPoint(body);
    statements(1 + dice.below(2), 1);
    if (depth > 0 && dice.oneIn(10)) loop(depth - 1);
    if (dice.oneIn(5)) {
      BasicBlock* rest = block("rest");
      build.CreateCondBr(condition(), dice.among({done, done, latch}), rest);
      build.SetInsertPoint(rest);
      statements(dice.below(2), 0);
    }
    build.CreateBr(latch);
    values.resize(known);
    build.SetInsertPoint(latch);
    Value* next = build.CreateAdd(count, ConstantInt::getSigned(main, step), "next",
                                  step > 0 && dice.oneIn(4), dice.oneIn(4));
    build.CreateStore(next, counter);
    testsFirst ? build.CreateBr(head) : build.CreateCondBr(test(next), head, done);
    build.SetInsertPoint(done);
    variables.push_back(counter);
  }

  void statements(unsigned count, unsigned depth) {
    for (; count > 0; --count)
      if (depth > 0 && dice.oneIn(hasMemory || hasCalls || family == Family::Loops ? 5 : 2))
        branch(depth - 1);
      else if (hasCalls && dice.oneIn(2))
        makeCall();
      else if (hasMemory && !dice.oneIn(3))
        writeMemory();
      else if (dice.oneIn(16))
        build.CreateAssumption(condition());
      else
        assign(operation(main, dice.below(2)));
  }

  Module& module;
  const Family family;
  Dice& dice;
  IRBuilder<NoFolder> build;
  Function* function = nullptr;
  Type* main;
  bool hasMemory, hasCalls, isAssigned = false;
  SmallVector<Value*, 32> values; ///< Those that dominate the point of insertion.
  SmallVector<AllocaInst*> variables;
};

} // namespace

Function* randomFunction(Module& module, Family family, Dice& dice) {
  return Generator(module, family, dice).run();
}

} // namespace verifold::testing
