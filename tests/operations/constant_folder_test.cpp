// Whatever LLVM's constant folder makes of an instruction must be one of the results that we allow.

#include "tests/operations/catalogue.h"

#include <gtest/gtest.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>

namespace verifold::testing {
namespace {

llvm::Constant* fold(const Specimen& specimen, const Inputs& inputs) {
  Inputs operands;
  for (llvm::Value* operand : specimen.instruction().operands()) {
    const auto* argument = llvm::dyn_cast<llvm::Argument>(operand);
    operands.push_back(argument ? inputs[argument->getArgNo()] : llvm::cast<llvm::Constant>(operand));
  }
  return llvm::ConstantFoldInstOperands(&specimen.instruction(), operands, specimen.module().getDataLayout());
}

void compareWithFolder(const Texts& texts, size_t limit, const std::string& extra = "") {
  llvm::LLVMContext context;
  std::mt19937_64 random(1);
  for (const std::string& text : texts) {
    const Specimen specimen(context, text, extra);
    size_t compared = 0;
    for (const Inputs& inputs : inputsFor(specimen, limit, random)) {
      const llvm::Constant* folded = fold(specimen, inputs);
      if (!folded) continue;
      ++compared;
      // The folder writes undefined behaviour as poison, but takes any one-bit divisor for 1.
      const Lanes expected = lanesOf(folded);
      const Behaviour ours = specimen.run(inputs, random(), expected);
      const bool mayBeUndefined = llvm::isa<llvm::PoisonValue>(folded) || folded->getType()->isIntegerTy(1);
      if (ours.undefined ? mayBeUndefined : llvm::is_contained(ours.results, expected)) continue;
      ADD_FAILURE() << specimen.describe(inputs) << " folds to " << show(expected) << ", not "
                    << (ours.undefined ? "undefined behaviour" : show(ours.results[0]));
      break;
    }
    EXPECT_GT(compared, 0U) << text;
  }
}

TEST(ConstantFolder, AgreesOnEveryTinyInteger) {
  for (const unsigned width : {1, 2, 3, 4}) compareWithFolder(integerOperations(width), 4096);
}

TEST(ConstantFolder, AgreesOnWideIntegers) {
  for (const unsigned width : {13, 64, 80}) compareWithFolder(integerOperations(width), 150);
}

TEST(ConstantFolder, AgreesOnVectorsInBothByteOrders) {
  for (const char* layout : {"target datalayout = \"e\"", "target datalayout = \"E\""})
    compareWithFolder(vectorOperations(), 200, layout);
}

TEST(ConstantFolder, AgreesOnFloatBoundaries) {
  for (const char* type : {"half", "bfloat", "float", "double", "fp128", "x86_fp80"})
    compareWithFolder(floatOperations(type), 4096);
  for (const char* type : {"half", "float", "double"}) compareWithFolder(roundingOperations(type), 100);
}

TEST(ConstantFolder, AgreesOnScalingIntoDenormals) {
  compareWithFolder(expand({"call half @llvm.ldexp([half] %a, i32 $)"}, '$',
                           {"-40", "-26", "-25", "-24", "-23", "-17", "-14", "-2", "-1", "15", "39"}),
                    100);
}

} // namespace
} // namespace verifold::testing
