#include "tests/hunt/peers.h"

#include "tests/hunt/tool.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace verifold::testing {
namespace {

using namespace llvm;

/// A module in which the pairs are @src_0, @tgt_0 and so on.
std::unique_ptr<Module> moduleOf(ArrayRef<FunctionPair> pairs) {
  ValueToValueMapTy copies;
  std::unique_ptr<Module> module = CloneModule(*pairs[0].source->getParent(), copies);
  for (const auto [index, pair] : enumerate(pairs)) {
    copies[pair.source]->setName("src_" + Twine(index));
    copies[pair.target]->setName("tgt_" + Twine(index));
  }
  for (Function& function : make_early_inc_range(*module))
    if (!function.isDeclaration() && !function.getName().contains('_')) function.eraseFromParent();
  return module;
}

std::string printed(const Module& module) {
  std::string text;
  raw_string_ostream(text) << module;
  return text;
}

/// Writes a program that prints "wrong N" for each run of pair N that differs from the interpreter's.
class NativeRuns {
public:
  explicit NativeRuns(Module& module) : module(module), build(module.getContext()) {
    print = module.getOrInsertFunction("printf", FunctionType::get(build.getInt32Ty(), true));
    for (const uint8_t object : {FirstBuffer, SecondBuffer}) {
      Type* type = ArrayType::get(build.getInt8Ty(), 16);
      objects[object] =
          new GlobalVariable(module, type, false, GlobalValue::InternalLinkage, Constant::getNullValue(type));
      objects[object]->setAlignment(Align(8));
    }
    objects[Variable] = module.getGlobalVariable("variable");
    objects[Table] = module.getGlobalVariable("table");
    objects[PointerVariable] = module.getGlobalVariable("pointer");
    auto* main = Function::Create(FunctionType::get(build.getInt32Ty(), false), Function::ExternalLinkage,
                                  "main", module);
    build.SetInsertPoint(BasicBlock::Create(module.getContext(), "", main));
  }

  void add(size_t pair, Function* function, const Scenario& scenario, const Observation& expected) {
    forEachByte(scenario.objects,
                [&](Value* at, uint64_t byte) { build.CreateStore(build.getInt8(byte), at); });
    if (!scenario.objects.empty())
      build.CreateStore(constant(build.getPtrTy(), scenario.objects[PointerVariable].bytes[0].set),
                        objects[PointerVariable]);
    SmallVector<Value*> arguments;
    for (const auto [argument, lanes] : zip_equal(function->args(), scenario.arguments)) {
      const auto elements = map_to_vector<4>(
          lanes, [&](const Set& lane) { return constant(argument.getType()->getScalarType(), lane); });
      arguments.push_back(argument.getType()->isVectorTy() ? ConstantVector::get(elements) : elements[0]);
    }
    Value *result = build.CreateCall(function, arguments), *differs = build.getFalse();
    const auto expect = [&](Value* found, uint64_t bits) {
      Type* integer = build.getIntNTy(found->getType()->getScalarSizeInBits());
      differs = build.CreateOr(
          build.CreateICmpNE(build.CreateBitCast(found, integer), ConstantInt::get(integer, bits)), differs);
    };
    for (const auto [index, lane] : enumerate(expected.values))
      if (lane.isDefined())
        expect(result->getType()->isVectorTy() ? build.CreateExtractElement(result, index) : result,
               lane.members[0]);
    forEachByte(expected.memory,
                [&](Value* at, uint64_t byte) { expect(build.CreateLoad(build.getInt8Ty(), at), byte); });
    build.CreateCall(print, {build.CreateSelect(differs, wrong(), right()), build.getInt32(pair)});
    // The code generator is slow on long blocks.
    auto* next = BasicBlock::Create(module.getContext(), "", build.GetInsertBlock()->getParent());
    build.CreateBr(next);
    build.SetInsertPoint(next);
  }

  std::string run() {
    build.CreateCall(print, build.CreateGlobalString("finished"));
    build.CreateRet(build.getInt32(0));
    return runLli(printed(module));
  }

private:
  Value* wrong() { return formats[0] = formats[0] ? formats[0] : build.CreateGlobalString("wrong %d\n"); }
  Value* right() { return formats[1] = formats[1] ? formats[1] : build.CreateGlobalString("right %d\n"); }

  Constant* at(uint8_t object, uint64_t offset) {
    return ConstantExpr::getGetElementPtr(build.getInt8Ty(), objects[object], build.getInt64(offset));
  }

  Constant* constant(Type* type, const Set& set) {
    if (!type->isPointerTy())
      return ConstantExpr::getBitCast(build.getIntN(type->getScalarSizeInBits(), set.members[0]), type);
    return set.object == NoObject ? Constant::getNullValue(type)
                                  : at(set.object, set.members[0] - addressOf(set.object));
  }

  void forEachByte(ArrayRef<Object> memory, function_ref<void(Value*, uint64_t)> visit) {
    for (uint8_t object = FirstBuffer; object <= Variable && !memory.empty(); ++object)
      for (const auto [offset, byte] : enumerate(memory[object].bytes))
        if (byte.width == 8 && byte.set.isDefined()) visit(at(object, offset), byte.set.members[0]);
  }

  Module& module;
  IRBuilder<> build;
  FunctionCallee print;
  std::array<GlobalVariable*, OutsideObjects> objects{};
  std::array<Value*, 2> formats{};
};

/// Machine code has no undef or poison, and its addresses are not the oracle's, so it may not see their
/// bytes.
bool canRunOn(const Scenario& scenario) {
  const auto isPlain = [](const Set& set) { return set.isDefined() && set.object != PointerVariable; };
  const auto isBytePlain = [&](const Byte& byte) { return isPlain(byte.set); };
  return all_of(scenario.arguments, [&](const Sets& lanes) { return all_of(lanes, isPlain); }) &&
         all_of(scenario.objects, [&](const Object& object) {
           return all_of(object.bytes, isBytePlain) &&
                  all_equal(map_range(object.bytes, std::mem_fn(&Byte::width)));
         });
}

/// LLVM 22 generates wrong code for some bitcasts between vectors whose elements are less than a byte. Its
/// minnum and maxnum do not order the two zeros, as the LangRef says that they do.
bool canRun(const Function* function) {
  return none_of(instructions(*function), [](const Instruction& one) {
    const bool regroups =
        isa<BitCastInst>(one) && one.getType()->isVectorTy() && one.getOperand(0)->getType()->isVectorTy();
    const auto* call = dyn_cast<CallInst>(&one);
    return regroups || (call && is_contained<Intrinsic::ID>(
                                    {Intrinsic::not_intrinsic, Intrinsic::minnum, Intrinsic::maxnum},
                                    call->getIntrinsicID()));
  });
}

} // namespace

std::vector<PeerVerdict> askLli(ArrayRef<FunctionPair> pairs) {
  constexpr unsigned runsOfEach = 4;
  const std::unique_ptr<Module> module = moduleOf(pairs);
  NativeRuns program(*module);
  for (const auto [index, pair] : enumerate(pairs)) {
    const std::array sides{module->getFunction(formatv("src_{0}", index).str()),
                           module->getFunction(formatv("tgt_{0}", index).str())};
    const Scenarios scenarios(pair, 1000);
    Interpreter source(*pair.source);
    Dice dice(index);
    unsigned runs = 0;
    for (unsigned trial = 0; trial < 60 && runs < runsOfEach && all_of(sides, canRun); ++trial) {
      const Scenario scenario = scenarios(dice.below(scenarios.size()));
      Trace only;
      const auto keep = [&](Trace&& trace) { return (only = std::move(trace)).status == Trace::Fine; };
      if (!canRunOn(scenario) || !source.explore(scenario, 1, keep) ||
          only.observations[0].kind != Observation::Return)
        continue;
      for (Function* function : sides) program.add(index, function, scenario, only.observations[0]);
      ++runs;
    }
    if (runs == 0)
      for (Function* function : sides) function->eraseFromParent();
  }
  const std::string output = program.run();
  if (!output.ends_with("finished")) return {pairs.size(), {Opinion::None, output}};
  std::vector<PeerVerdict> verdicts(pairs.size());
  for (const auto [index, verdict] : enumerate(verdicts))
    for (const auto& [word, opinion] :
         {std::pair("right", Opinion::Right), std::pair("wrong", Opinion::Wrong)})
      if (StringRef(output).contains(formatv("{0} {1}\n", word, index).str())) verdict = {opinion};
  return verdicts;
}

std::vector<PeerVerdict> askAlive2(StringRef aliveTv, ArrayRef<FunctionPair> pairs) {
  const std::string output =
      runTool(aliveTv, {"--smt-to=1500", "--src-unroll=2", "--tgt-unroll=2"}, printed(*moduleOf(pairs)));
  std::vector<PeerVerdict> verdicts(pairs.size());
  for (const StringRef part : split(output, "----------------------------------------\n")) {
    size_t index = 0;
    if (part.split("@src_").second.consumeInteger(10, index)) continue;
    verdicts.at(index) = {part.contains("Transformation seems to be correct") ? Opinion::Right
                          : part.contains("Transformation doesn't verify")    ? Opinion::Wrong
                                                                              : Opinion::None,
                          part.substr(part.rfind("\n}\n") + 3).split("Summary:").first.str()};
  }
  return verdicts;
}

} // namespace verifold::testing
