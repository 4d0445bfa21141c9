#include "server/passes/pass_runner.h"

#include "proofs/report/error.h"

#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace verifold {

namespace {

std::unique_ptr<TargetMachine> targetOf(const Triple& triple) {
  if (!triple.getArch()) return nullptr;
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  std::string problem;
  const Target* target = TargetRegistry::lookupTarget(triple, problem);
  return std::unique_ptr<TargetMachine>(target ? target->createTargetMachine(triple, "", "", {}, std::nullopt)
                                               : nullptr);
}

} // namespace

struct PassRunner::Managers {
  Managers(const Triple& triple, PassInstrumentationCallbacks* callbacks)
      : target(targetOf(triple)), builder(target.get(), PipelineTuningOptions(), std::nullopt, callbacks) {
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(components);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, components, modules);
  }

  std::unique_ptr<TargetMachine> target;
  PassBuilder builder;
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
};

PassRunner::PassRunner(const Triple& triple, PassInstrumentationCallbacks* callbacks)
    : managers(std::make_unique<Managers>(triple, callbacks)) {}

PassRunner::~PassRunner() = default;

void PassRunner::run(std::string_view pipeline, Module& module) {
  // Some passes can run only once, so each run has its own.
  ModulePassManager passes;
  if (llvm::Error problem = managers->builder.parsePassPipeline(passes, pipeline))
    throw Error("bad_pipeline", toString(std::move(problem)));
  passes.run(module, managers->modules);
  // The proxies among these results clear the other managers.
  managers->modules.clear();
}

} // namespace verifold
