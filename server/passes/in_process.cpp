#include "server/passes/pipeline.h"

#include "server/passes/pass_runner.h"

#include <llvm/Analysis/LazyCallGraph.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Passes/StandardInstrumentations.h>

using namespace llvm;

namespace verifold {

namespace {

/// Null for a pass on a module or on a part of the call graph.
const Function* functionOf(const Any& unit) {
  if (const auto* function = any_cast<const Function*>(&unit)) return *function;
  if (const auto* loop = any_cast<const Loop*>(&unit)) return (*loop)->getHeader()->getParent();
  return nullptr;
}

bool onlyRunsOthers(StringRef className) {
  return isSpecialPass(className,
                       {"PassManager", "PassAdaptor", "RepeatedPass", "ModuleInlinerWrapperPass",
                        "RequireAnalysisPass", "InvalidateAnalysisPass", "InvalidateAllAnalysesPass"});
}

/// Turns the pass manager's callbacks into calls on the tracker.
class Observer {
public:
  Observer(const Pipeline& pipeline, Module& module, GlobalNames& globals, ChangeTracker& tracker)
      : pipeline(pipeline), module(module), globals(globals), tracker(tracker) {
    callbacks.registerShouldRunOptionalPassCallback([this](StringRef className, const Any& unit) {
      return this->pipeline.skipped.empty() ||
             !is_contained(this->pipeline.skipped, describe(className, unit));
    });
    callbacks.registerBeforeNonSkippedPassCallback(
        [this](StringRef className, const Any& unit) { before(className, unit); });
    callbacks.registerAfterPassCallback(
        [this](StringRef className, const Any&, const PreservedAnalyses& kept) {
          after(className, !kept.areAllPreserved());
        });
    callbacks.registerAfterPassInvalidatedCallback(
        [this](StringRef className, const PreservedAnalyses&) { after(className, true); });
  }

  PassInstrumentationCallbacks callbacks;

private:
  struct Running {
    PassRun run;
    const Function* function;
    std::vector<std::string> component; ///< By name, because a call-graph pass may replace functions.
  };

  PassRun describe(StringRef className, const Any& unit) {
    StringRef name = callbacks.getPassNameForClassName(className);
    const Function* function = functionOf(unit);
    return {(name.empty() ? className : name).str(), function ? tracker.nameOf(*function, globals) : ""};
  }

  void before(StringRef className, const Any& unit) {
    if (onlyRunsOthers(className)) return;
    Running& pass = running.emplace_back(describe(className, unit), functionOf(unit));
    if (const auto* component = any_cast<const LazyCallGraph::SCC*>(&unit))
      for (const LazyCallGraph::Node& node : **component)
        pass.component.push_back(globals.of(node.getFunction()));
    if (pass.function) tracker.catchUp(*pass.function, globals);
    pipeline.onPass(pass.run);
  }

  void after(StringRef className, bool changed) {
    if (onlyRunsOthers(className)) return;
    Running pass = running.pop_back_val();
    if (!changed) return;
    if (pass.function) return tracker.afterFunctionPass(pass.run.first, *pass.function, globals);
    if (pass.component.empty()) {
      pipeline.onSurvey();
      return tracker.afterModulePass(pass.run.first, module, globals);
    }
    std::vector<const Function*> functions;
    for (const std::string& name : pass.component)
      if (const auto* function = dyn_cast_or_null<Function>(globals.find(name)))
        functions.push_back(function);
    tracker.afterCallGraphPass(pass.run.first, functions, globals);
  }

  const Pipeline& pipeline;
  Module& module;
  GlobalNames& globals;
  ChangeTracker& tracker;
  SmallVector<Running, 2> running;
};

} // namespace

std::string runInProcess(const Pipeline& pipeline, Module& module, GlobalNames& globals,
                         ChangeTracker& tracker) {
  Observer observer(pipeline, module, globals, tracker);
  OptNoneInstrumentation optNone(/*DebugLogging=*/false);
  optNone.registerCallbacks(observer.callbacks);
  PassRunner(module.getTargetTriple(), &observer.callbacks).run(pipeline.passes, module);
  pipeline.onPass({});
  tracker.finish(module, globals);
  return printModule(module);
}

} // namespace verifold
