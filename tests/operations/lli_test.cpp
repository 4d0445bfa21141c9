// Machine code must compute what we do, wherever we allow only one result.

#include "encoder/semantics/operations/table.h"
#include "tests/hunt/tool.h"
#include "tests/operations/catalogue.h"

#include <gtest/gtest.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/TargetParser/Host.h>

namespace verifold::testing {
namespace {

/// A program that prints the description of each case in which it disagrees.
class CheckingProgram {
public:
  explicit CheckingProgram(llvm::LLVMContext& context) : module("check", context), builder(context) {
    print = module.getOrInsertFunction("printf", llvm::FunctionType::get(builder.getInt32Ty(), true));
    main = &beginFunction("main", llvm::FunctionType::get(builder.getInt32Ty(), false))->front();
  }

  /// A function of its own keeps the constants from the code generator.
  llvm::Function* compile(const Specimen& specimen) {
    llvm::Instruction* copy = specimen.instruction().clone();
    llvm::Function* function = beginFunction(
        "operation",
        llvm::FunctionType::get(copy->getType(), specimen.function().getFunctionType()->params(), false));
    for (auto [from, to] : llvm::zip(specimen.function().args(), function->args()))
      copy->replaceUsesOfWith(&from, &to);
    if (auto* call = llvm::dyn_cast<llvm::CallInst>(copy))
      call->setCalledFunction(
          module.getOrInsertFunction(call->getCalledFunction()->getName(), call->getFunctionType()));
    builder.CreateRet(builder.Insert(copy));
    return function;
  }

  void check(llvm::Function* operation, const Inputs& inputs, const Lanes& expected,
             const std::string& name) {
    builder.SetInsertPoint(main);
    llvm::ArrayRef rest(expected);
    const llvm::SmallVector<llvm::Value*> arguments(inputs.begin(), inputs.end());
    llvm::Value* agrees = matches(builder.CreateCall(operation, arguments), rest);
    llvm::Value* complaint = builder.CreateGlobalString(name + " is not " + show(expected) + "\n");
    builder.CreateCall(
        print,
        {text("%.*s"), builder.CreateSelect(agrees, builder.getInt32(0), builder.getInt32(999)), complaint});
    // The code generator is slow on long blocks.
    auto* next = llvm::BasicBlock::Create(module.getContext(), "", main->getParent());
    builder.CreateBr(next);
    main = next;
  }

  std::string run() {
    builder.SetInsertPoint(main);
    builder.CreateCall(print, text("finished"));
    builder.CreateRet(builder.getInt32(0));
    std::string program;
    llvm::raw_string_ostream(program) << module;
    return runLli(program);
  }

private:
  llvm::Function* beginFunction(const char* name, llvm::FunctionType* type) {
    auto* function = llvm::Function::Create(type, llvm::Function::ExternalLinkage, name, module);
    builder.SetInsertPoint(llvm::BasicBlock::Create(module.getContext(), "", function));
    return function;
  }

  llvm::Value* text(const char* contents) { return builder.CreateGlobalString(contents); }

  llvm::Value* matches(llvm::Value* value, llvm::ArrayRef<Lanes::value_type>& expected) {
    llvm::Type* type = value->getType();
    llvm::Value* agrees = builder.getTrue();
    if (auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type)) {
      for (const uint64_t index : llvm::seq(vector->getNumElements()))
        agrees = builder.CreateAnd(matches(builder.CreateExtractElement(value, index), expected), agrees);
    } else if (type->isStructTy()) {
      for (const unsigned index : llvm::seq(type->getStructNumElements()))
        agrees = builder.CreateAnd(matches(builder.CreateExtractValue(value, index), expected), agrees);
    } else if (const auto& lane = expected.consume_front()) {
      llvm::Constant* bits = builder.getInt(*lane);
      agrees = builder.CreateICmpEQ(builder.CreateBitCast(value, bits->getType()), bits);
    }
    return agrees;
  }

  llvm::Module module;
  llvm::IRBuilder<> builder;
  llvm::FunctionCallee print;
  llvm::BasicBlock* main = nullptr;
};

void compareWithLli(const Texts& texts, size_t limit) {
  llvm::LLVMContext context;
  std::mt19937_64 random(2);
  CheckingProgram program(context);
  for (const std::string& text : texts) {
    const Specimen specimen(context, text);
    llvm::Function* operation = program.compile(specimen);
    size_t compared = 0;
    for (const Inputs& inputs : inputsFor(specimen, limit, random)) {
      const Behaviour ours = specimen.run(inputs, ~0U, {llvm::APInt(8, 1)});
      if (ours.undefined || ours.approximate || ours.results.size() > 1) continue;
      program.check(operation, inputs, ours.results[0], specimen.describe(inputs));
      ++compared;
    }
    EXPECT_GT(compared, 0U) << text;
  }
  EXPECT_EQ(program.run(), "finished");
}

TEST(Lli, AgreesOnIntegers) {
  for (const unsigned width : {13, 64}) {
    Texts texts = integerOperations(width);
    llvm::append_range(
        texts, expand(expand({"call T @llvm.$([T] %a, [T] %b)"}, '$', {"ushl.sat", "sshl.sat", "clmul"}), 'T',
                      {"i" + std::to_string(width)}));
    compareWithLli(texts, 30);
  }
}

TEST(Lli, AgreesOnVectors) {
  compareWithLli(vectorOperations(), 20);
  compareWithLli({"call <4 x i8> @llvm.vector.reverse([<4 x i8>] %a)",
                  "call <4 x i8> @llvm.vector.splice.left([<4 x i8>] %a, [<4 x i8>] %b, i32 1)",
                  "call <4 x i8> @llvm.vector.splice.right([<4 x i8>] %a, [<4 x i8>] %b, i32 1)",
                  "call <6 x i8> @llvm.vector.insert([<6 x i8>] %a, [<2 x i8>] %b, i64 4)",
                  "call {<2 x i8>, <2 x i1>} @llvm.ssub.with.overflow([<2 x i8>] %a, [<2 x i8>] %b)",
                  "call <4 x i8> @llvm.stepvector()"},
                 10);
}

/// A call of an intrinsic that has one signature.
std::string callOf(llvm::LLVMContext& context, llvm::Intrinsic::ID id) {
  const llvm::FunctionType* type = llvm::Intrinsic::getType(context, id);
  std::string text;
  llvm::raw_string_ostream out(text);
  out << "call " << *type->getReturnType() << " @" << llvm::Intrinsic::getName(id) << "(";
  for (auto [index, parameter] : llvm::enumerate(type->params()))
    out << (index ? ", [" : "[") << *parameter << "] %" << char('a' + index);
  return text + ")";
}

TEST(Lli, AgreesOnTheX86IntrinsicsThatThisProcessorHas) {
  const llvm::StringMap<bool> features = llvm::sys::getHostCPUFeatures();
  if (!features.lookup("avx2") || !features.lookup("bmi2")) GTEST_SKIP() << "needs AVX2 and BMI2";
  const bool hasAvx512 = features.lookup("avx512bw") && features.lookup("avx512vl");
  llvm::LLVMContext context;
  Texts texts;
  for (const OperationRow& row : x86Intrinsics().intrinsics)
    if (hasAvx512 || !llvm::Intrinsic::getName(row.id).contains("avx512"))
      texts.push_back(callOf(context, row.id));
  compareWithLli(texts, 4);
  compareWithLli(expand({"call <8 x i16> @llvm.x86.sse2.$.w([<8 x i16>] %a, <8 x i16> <i16 3, i16 0, i16 0, "
                         "i16 0, i16 1, i16 1, i16 1, i16 1>)"},
                        '$', {"psll", "psrl", "psra"}),
                 4);
}

TEST(Lli, AgreesOnFloats) {
  for (const char* type : {"float", "double"}) {
    compareWithLli(floatOperations(type), 30);
    compareWithLli(roundingOperations(type), 62);
    compareWithLli(
        expand({"call T @llvm.sqrt([T] %a)", "call T @llvm.canonicalize([T] %a)",
                "call {T, T} @llvm.modf([T] %a)", "call i64 @llvm.lround([T] %a)",
                "call i64 @llvm.llrint([T] %a)", "call T @llvm.vector.reduce.fadd([T] %a, [<3 x T>] %b)",
                "call T @llvm.vector.reduce.fmul([T] %a, [<3 x T>] %b)",
                "call T @llvm.vector.reduce.fminimum([<3 x T>] %a)",
                "call T @llvm.vector.reduce.fmaximum([<3 x T>] %a)"},
               'T', {type}),
        62);
  }
}

TEST(Lli, AgreesOnTheSpecialCasesOfTranscendentals) {
  compareWithLli(transcendentalOperations("double"), 4096);
}

} // namespace
} // namespace verifold::testing
