// The folds as a function pass: opt -load-pass-plugin=build/VerifoldPlugin.so -passes='verifold<OPTIONS>'.
// Nothing is proved here, since a solver has no place in a compiler's process.

#include "folds/driver.h"

#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Plugins/PassPlugin.h>

using namespace llvm;

namespace verifold {
namespace {

constexpr StringLiteral passName = "verifold";

struct FoldPass : PassInfoMixin<FoldPass> {
  explicit FoldPass(FoldOptions options) : options(std::move(options)) {}

  static StringRef name() { return passName; }

  PreservedAnalyses run(Function& function, FunctionAnalysisManager&) const {
    const FoldSummary summary = foldFunction(function, options, {});
    if (!summary.settled)
      function.getContext().diagnose(
          DiagnosticInfoGeneric("verifold: the folds did not settle on @" + function.getName(), DS_Warning));
    return summary.kept.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
  }

  FoldOptions options;
};

Expected<FoldOptions> parseOptions(StringRef text) {
  FoldOptions options;
  SmallVector<StringRef> words;
  text.split(words, ';', -1, /*KeepEmpty=*/false);
  for (StringRef word : words) {
    const auto [key, value] = word.split('=');
    if (key == "fold")
      options.only.emplace_back(value);
    else if (key == "skip")
      options.skip.emplace_back(value);
    else if (word == "ignore-cost")
      options.ignoreCost = true;
    else if (key != "max-scan" || value.getAsInteger(10, options.maxScan))
      return createStringError("'" + word + "' is not fold=NAME, skip=NAME, max-scan=N or ignore-cost");
  }
  for (const auto* selectors : {&options.only, &options.skip})
    if (const auto error = unknownFold(*selectors)) return createStringError(*error);
  return options;
}

bool addPass(StringRef name, FunctionPassManager& passes, ArrayRef<PassBuilder::PipelineElement>) {
  if (!PassBuilder::checkParametrizedPassName(name, passName)) return false;
  Expected<FoldOptions> options = PassBuilder::parsePassParameters(parseOptions, name, passName);
  if (!options) reportFatalUsageError(options.takeError());
  passes.addPass(FoldPass(std::move(*options)));
  return true;
}

} // namespace
} // namespace verifold

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Verifold", VERIFOLD_VERSION,
          [](PassBuilder& builder) { builder.registerPipelineParsingCallback(verifold::addPass); }};
}
