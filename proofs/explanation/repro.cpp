// The program runs each side from the same memory, and keeps a log of what it does. A stub stands for each
// call of unknown code: it logs its arguments, writes what the callee wrote, and returns what the callee
// returned.

#include "proofs/explanation/repro.h"

#include "encoder/semantics/provenance.h"
#include "proofs/explanation/environment.h"
#include "proofs/report/printable.h"

#include <llvm/Analysis/Utils/Local.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

namespace verifold {

using llvm::BasicBlock;
using llvm::cast;
using llvm::Constant;
using llvm::dyn_cast;
using llvm::Function;
using llvm::FunctionType;
using llvm::GlobalVariable;
using llvm::Type;

namespace {

/// An object keeps its address modulo this, and so its alignment.
constexpr uint64_t pageSize = 4096;

class ReproProgram final : private llvm::ValueMaterializer {
public:
  explicit ReproProgram(Scene& scene)
      : scene(scene), narrator(scene.narrator), module("repro", scene.pair.source.getContext()),
        build(module.getContext()), extents(extentsAccessed(scene)) {
    Function* main = define("main", build.getInt32Ty(), {});
    main->setLinkage(Function::ExternalLinkage);
    log = variable("log", build.getPtrTy());
    clock = variable("calls", build.getInt32Ty());
    environment = define("environment", build.getVoidTy(), build.getInt32Ty());
    Function *source = copyOf(scene.source, "src"), *target = copyOf(scene.target, "tgt");
    build.SetInsertPoint(&main->getEntryBlock());
    llvm::Value *expected = run(source, "source"), *found = run(target, "target");
    llvm::Value* order = callLibrary("strcmp", build.getInt32Ty(), {expected, found});
    build.CreateRet(build.CreateZExt(build.CreateIsNotNull(order), build.getInt32Ty()));
    defineEnvironment();
    while (!constants.empty()) {
      const auto [original, copy] = constants.pop_back_val();
      copy->setInitializer(llvm::MapValue(original->getInitializer(), copies, llvm::RF_None, nullptr, this));
    }
    llvm::StripDebugInfo(module);
  }

  std::string text() const { return textOf(module); }

private:
  Function* define(const llvm::Twine& name, Type* result, llvm::ArrayRef<Type*> parameters) {
    auto* function = Function::Create(FunctionType::get(result, parameters, false), Function::InternalLinkage,
                                      name, module);
    build.SetInsertPoint(BasicBlock::Create(module.getContext(), "entry", function));
    return function;
  }

  /// The prefix keeps its name apart from those of the C library, such as log.
  GlobalVariable* variable(const llvm::Twine& name, Type* type) {
    return new GlobalVariable(module, type, false, GlobalVariable::InternalLinkage,
                              Constant::getNullValue(type), "the." + name);
  }

  GlobalVariable* room(const llvm::Twine& name, uint64_t bytes) {
    GlobalVariable* made = rooms.emplace_back(variable(name, llvm::ArrayType::get(build.getInt8Ty(), bytes)));
    made->setAlignment(llvm::Align(pageSize));
    return made;
  }

  llvm::Value* callLibrary(const char* name, Type* result, llvm::ArrayRef<llvm::Value*> arguments) {
    const auto types = llvm::map_to_vector(arguments, std::mem_fn(&llvm::Value::getType));
    return build.CreateCall(module.getOrInsertFunction(name, FunctionType::get(result, types, false)),
                            arguments);
  }

  /// The two sides share the globals that the prover takes for one object. Only a constant's contents are
  /// known.
  llvm::Value* materialize(llvm::Value* value) override {
    const auto* global = dyn_cast<llvm::GlobalValue>(value);
    if (!global) return nullptr;
    Constant*& copy = globals[scene.replay.setting.objectOf(*global).number];
    if (copy) return copy;
    const auto* data = dyn_cast<GlobalVariable>(global);
    Constant* made = nullptr;
    if (data && data->isConstant() && data->hasDefinitiveInitializer()) {
      made = constants.emplace_back(data, variable(data->getName(), data->getValueType())).second;
      cast<GlobalVariable>(made)->setAlignment(data->getAlign());
    } else if (const auto* function = dyn_cast<Function>(global); function && function->isIntrinsic()) {
      made = cast<Constant>(
          module.getOrInsertFunction(function->getName(), function->getFunctionType()).getCallee());
    } else {
      Type* type = global->getValueType();
      made = room(global->getName(),
                  type->isSized() ? scene.pair.layout.getTypeAllocSize(type).getFixedValue() : 1);
    }
    return copy = llvm::ConstantExpr::getPointerBitCastOrAddrSpaceCast(made, global->getType());
  }

  Constant* addressOf(Spot spot) {
    if (spot.object == NullObject || spot.object >= FirstLocal)
      return llvm::ConstantExpr::getIntToPtr(build.getInt64(spot.key), build.getPtrTy());
    auto& [base, origin] = places[spot.object];
    if (const auto known = scene.replay.setting.objects.find(spot.object);
        !base && known != scene.replay.setting.objects.end()) {
      base = cast<Constant>(materialize(const_cast<llvm::GlobalValue*>(known->second.global)));
      origin = narrator.evaluate(known->second.base).getLimitedValue();
    } else if (!base) {
      const Extent extent =
          extents.contains(spot.object) ? extents[spot.object] : Extent{spot.key, spot.key + 1};
      origin = llvm::alignDown(extent.first, pageSize);
      const std::string name = narrator.place(spot);
      base = room(name.substr(0, name.find_first_of("+-")), extent.end - origin);
    }
    return llvm::ConstantExpr::getGetElementPtr(build.getInt8Ty(), base, build.getInt64(spot.key - origin));
  }

  /// Consumes the lanes of one value.
  Constant* constantOf(llvm::ArrayRef<Term>& lanes, Type* type) {
    if (lanes.empty()) return Constant::getNullValue(type);
    if (type->isVectorTy() || type->isAggregateType()) {
      llvm::SmallVector<Constant*> parts;
      while (const Constant* part = Constant::getNullValue(type)->getAggregateElement(parts.size()))
        parts.push_back(constantOf(lanes, part->getType()));
      return type->isVectorTy()  ? llvm::ConstantVector::get(parts)
             : type->isArrayTy() ? llvm::ConstantArray::get(cast<llvm::ArrayType>(type), parts)
                                 : llvm::ConstantStruct::get(cast<llvm::StructType>(type), parts);
    }
    const Scalar scalar = fixed(lanes.consume_front());
    if (!scalar.provenance)
      return llvm::ConstantExpr::getBitCast(build.getInt(narrator.evaluate(scalar.bits)), type);
    return llvm::ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        addressOf(narrator.spot({objectOf(scalar.provenance), scalar.bits})), type);
  }

  Constant* constantOf(const Moment& moment, Type* type) {
    llvm::ArrayRef<Term> lanes = moment.lanes;
    return constantOf(lanes, type);
  }

  void say(const std::string& format, llvm::ArrayRef<llvm::Value*> values = {}) {
    GlobalVariable*& text = formats[format];
    if (!text) text = build.CreateGlobalString(format, "text");
    llvm::SmallVector<llvm::Value*> arguments{build.CreateLoad(build.getPtrTy(), log), text};
    arguments.append(values.begin(), values.end());
    auto* type = FunctionType::get(build.getInt32Ty(), {build.getPtrTy(), build.getPtrTy()}, true);
    build.CreateCall(module.getOrInsertFunction("fprintf", type), arguments);
  }

  void sayText(const std::string& text) { say("%s", build.CreateGlobalString(printable(text), "name")); }

  void sayValue(llvm::Value* value) {
    Type* type = value->getType();
    if (type->isVectorTy() || type->isAggregateType()) {
      say(type->isVectorTy() ? "<" : "{");
      for (unsigned index = 0; Constant::getNullValue(type)->getAggregateElement(index); ++index) {
        if (index != 0) say(", ");
        sayValue(type->isVectorTy() ? build.CreateExtractElement(value, index)
                                    : build.CreateExtractValue(value, index));
      }
      return say(type->isVectorTy() ? ">" : "}");
    }
    if (type->isPointerTy()) return say("%p", value);
    const unsigned width = type->getScalarSizeInBits();
    if (type->isIntegerTy() && width <= 64)
      return say("%lld", build.CreateIntCast(value, build.getInt64Ty(), width > 1));
    if (type->isFloatTy() || type->isDoubleTy())
      say("%g, bits ", build.CreateFPExt(value, build.getDoubleTy()));
    llvm::Value* bits = build.CreateBitCast(value, build.getIntNTy(width));
    for (unsigned word = llvm::divideCeil(width, 64); word-- > 0;)
      say((word + 1) * 64 >= width ? "0x%llx" : "%016llx",
          build.CreateZExtOrTrunc(build.CreateLShr(bits, uint64_t(word) * 64), build.getInt64Ty()));
  }

  void endLine() {
    if (const Goal& fault = *scene.replay.fault; fault.kind == Goal::Memory) {
      const Spot byte = narrator.spot(fault.byte);
      sayText(", with the byte at " + narrator.place(byte) + " = ");
      sayValue(build.CreateLoad(build.getInt8Ty(), addressOf(byte)));
    }
    say("\n");
  }

  llvm::Value* increment(GlobalVariable* counter) {
    llvm::Value* old = build.CreateLoad(build.getInt32Ty(), counter);
    build.CreateStore(build.CreateAdd(old, build.getInt32(1)), counter);
    return old;
  }

  void logCall(Function& stub, const std::string& callee, const Moment& first) {
    sayText("  calls " + callee + "(");
    for (llvm::Argument& argument : stub.args()) {
      if (argument.getArgNo() != 0) say(", ");
      // The two sides' stacks need not be laid out alike.
      const Value& lanes = first.operands[argument.getArgNo()]->lanes;
      if (!lanes.empty() && isLocalPointer(scene, lanes[0]))
        say("a local");
      else
        sayValue(&argument);
    }
    say(")");
    endLine();
    build.CreateCall(environment, build.CreateAdd(increment(clock), build.getInt32(1)));
  }

  Function* stubFor(Course& course, const llvm::CallBase& call) {
    const llvm::ArrayRef<Moment*> executions = course.executionsOf(&call);
    const std::string callee =
        call.getCalledFunction() ? course.nameOf(*call.getCalledFunction()) : "pointer";
    Type* type = call.getType();
    Function* stub =
        define("stub." + call.getCalledOperand()->getName(), type,
               llvm::map_to_vector(call.args(), [](const llvm::Use& use) { return use->getType(); }));
    if (executions.empty()) {
      build.CreateUnreachable();
      return stub;
    }
    if (executions[0]->event) logCall(*stub, callee, *executions[0]);
    if (type->isVoidTy()) {
      build.CreateRetVoid();
      return stub;
    }
    llvm::Value *turn = increment(variable("turn", build.getInt32Ty())), *result = nullptr;
    for (const auto [index, execution] : llvm::enumerate(executions)) {
      Constant* answer = constantOf(*execution, type);
      result = result ? build.CreateSelect(build.CreateICmpEQ(turn, build.getInt32(index)), answer, result)
                      : answer;
    }
    build.CreateRet(result);
    return stub;
  }

  void redirect(Course& course, const llvm::CallBase& original, llvm::CallBase* call) {
    if (original.getIntrinsicID()) return;
    const auto executions = course.executionsOf(&original);
    if (scene.pair.libraryFunction(original) && !executions.empty() && !executions[0]->event) {
      call->setCalledOperand(
          module.getOrInsertFunction(original.getCalledOperand()->getName(), original.getFunctionType())
              .getCallee());
    } else {
      call->setCalledFunction(stubFor(course, original));
      call->setAttributes({});
      call->setCallingConv(llvm::CallingConv::C);
    }
    if (auto* invoke = dyn_cast<llvm::InvokeInst>(call)) call = llvm::changeToCall(invoke);
    cast<llvm::CallInst>(call)->setTailCall(false);
  }

  Function* copyOf(Course& course, const char* name) {
    const Function& original = course.function;
    auto* copy = Function::Create(original.getFunctionType(), Function::InternalLinkage, name, module);
    for (auto [from, to] : llvm::zip_equal(original.args(), copy->args())) {
      to.setName(from.getName());
      copies[&from] = &to;
    }
    llvm::SmallVector<llvm::ReturnInst*> returns;
    llvm::CloneFunctionInto(copy, &original, copies, llvm::CloneFunctionChangeType::DifferentModule, returns,
                            "", nullptr, nullptr, this);
    copy->setAttributes({});
    copy->setCallingConv(llvm::CallingConv::C);
    copy->setSection("");
    copy->setLinkage(Function::InternalLinkage);
    std::vector<std::pair<const llvm::CallBase*, llvm::CallBase*>> calls;
    for (const llvm::Instruction& instruction : llvm::instructions(original)) {
      auto* same = cast<llvm::Instruction>(copies[&instruction]);
      if (const auto* call = dyn_cast<llvm::CallBase>(&instruction))
        calls.emplace_back(call, cast<llvm::CallBase>(same));
      // The code generator would make rewrites of its own.
      if (llvm::isa<llvm::FPMathOperator>(same)) same->copyFastMathFlags(llvm::FastMathFlags());
      // lli uses the machine's data layout, in which fields may lie elsewhere.
      auto* gep = dyn_cast<llvm::GetElementPtrInst>(same);
      if (!gep || !gep->getSourceElementType()->isAggregateType()) continue;
      build.SetInsertPoint(gep);
      llvm::Value* bytes = build.CreatePtrAdd(gep->getPointerOperand(),
                                              llvm::emitGEPOffset(&build, scene.pair.layout, gep, true));
      if (bytes->getType() == gep->getType()) gep->replaceAllUsesWith(bytes);
    }
    // A stub's answers are values, so each has to be read off the original.
    for (const auto& [from, to] : calls) redirect(course, *from, to);
    llvm::removeUnreachableBlocks(*copy);
    copy->setPersonalityFn(nullptr);
    return copy;
  }

  /// Returns the log, which it has printed.
  llvm::Value* run(Function* function, const std::string& side) {
    llvm::Value *text = build.CreateAlloca(build.getPtrTy()),
                *length = build.CreateAlloca(build.getInt64Ty());
    llvm::Value* stream = callLibrary("open_memstream", build.getPtrTy(), {text, length});
    build.CreateStore(stream, log);
    build.CreateStore(build.getInt32(0), clock);
    build.CreateCall(environment, build.getInt32(0));
    llvm::SmallVector<llvm::Value*> arguments;
    for (const auto [given, parameter] : llvm::zip_equal(scene.source.arguments, function->args()))
      arguments.push_back(constantOf(*given, parameter.getType()));
    llvm::Value* result = build.CreateCall(function, arguments);
    say(result->getType()->isVoidTy() ? "  returns" : "  returns ");
    if (!result->getType()->isVoidTy()) sayValue(result);
    endLine();
    callLibrary("fclose", build.getInt32Ty(), stream);
    llvm::Value* written = build.CreateLoad(build.getPtrTy(), text, side);
    callLibrary("puts", build.getInt32Ty(), build.CreateGlobalString("The " + side, "text"));
    callLibrary("puts", build.getInt32Ty(), written);
    return written;
  }

  /// Sets memory as it is on entry, or after the n-th call.
  void defineEnvironment() {
    std::map<size_t, std::vector<std::pair<Constant*, Constant*>>> stores{{0, {}}};
    const auto isAccessed = [&](Spot spot) {
      if (const auto known = scene.replay.setting.objects.find(spot.object);
          known != scene.replay.setting.objects.end()) {
        const auto* data = llvm::dyn_cast_or_null<GlobalVariable>(known->second.global);
        return data && !data->isConstant() &&
               narrator.evaluate(known->second.size)
                   .ugt(spot.key - narrator.evaluate(known->second.base).getLimitedValue());
      }
      return extents.contains(spot.object) && spot.key >= extents[spot.object].first &&
             spot.key < extents[spot.object].end;
    };
    for (const auto& [spot, byte] : initialBytes(scene.replay.witness))
      if (byte.value_or(0) != 0 && isAccessed(spot))
        stores[0].emplace_back(build.getInt8(*byte), addressOf(spot));
    for (const auto& [load, from, eventsBefore] : outsideLoads(scene))
      stores[eventsBefore].emplace_back(constantOf(*load, load->what->getType()), addressOf(from));

    BasicBlock* done = BasicBlock::Create(module.getContext(), "done", environment);
    build.SetInsertPoint(&environment->getEntryBlock());
    llvm::SwitchInst* when = build.CreateSwitch(environment->getArg(0), done);
    for (const auto& [calls, list] : stores) {
      build.SetInsertPoint(
          BasicBlock::Create(module.getContext(), "after" + llvm::Twine(calls), environment, done));
      when->addCase(build.getInt32(calls), build.GetInsertBlock());
      for (GlobalVariable* one : calls == 0 ? llvm::ArrayRef(rooms) : llvm::ArrayRef<GlobalVariable*>())
        build.CreateMemSet(one, build.getInt8(0), one->getValueType()->getArrayNumElements(), {});
      for (const auto& [value, address] :
           llvm::SetVector<std::pair<Constant*, Constant*>>(list.begin(), list.end()))
        build.CreateAlignedStore(value, address, llvm::Align(1));
      build.CreateBr(done);
    }
    build.SetInsertPoint(done);
    build.CreateRetVoid();
  }

  Scene& scene;
  Narrator& narrator;
  llvm::Module module;
  llvm::IRBuilder<> build;
  llvm::ValueToValueMapTy copies;
  std::map<uint64_t, Extent> extents;
  std::map<uint64_t, std::pair<Constant*, uint64_t>>
      places; ///< By object, its room and the key at which that starts.
  std::map<unsigned, Constant*> globals;
  std::map<std::string, GlobalVariable*> formats;
  std::vector<GlobalVariable*> rooms;
  llvm::SmallVector<std::pair<const GlobalVariable*, GlobalVariable*>> constants;
  GlobalVariable *log = nullptr, *clock = nullptr;
  Function* environment = nullptr;
};

} // namespace

void addRepro(Scene& scene, Counterexample& example) {
  if (const char* obstacle = obstacleToRepro(scene))
    example.noRepro = obstacle;
  else
    example.repro = "; Run this with lli. It prints what each side does, and exits with 1 if they differ.\n" +
                    ReproProgram(scene).text();
}

} // namespace verifold
