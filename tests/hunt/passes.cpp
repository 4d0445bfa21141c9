#include "tests/hunt/edits.h"

#include <llvm/Passes/PassBuilder.h>

namespace verifold::testing {

using namespace llvm;

struct PassRunner::Managers {
  PassBuilder builder;
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
};

PassRunner::PassRunner() : managers(std::make_unique<Managers>()) {
  auto& [builder, loops, functions, components, modules] = *managers;
  builder.registerLoopAnalyses(loops);
  builder.registerFunctionAnalyses(functions);
  builder.registerCGSCCAnalyses(components);
  builder.registerModuleAnalyses(modules);
  builder.crossRegisterProxies(loops, functions, components, modules);
}

PassRunner::~PassRunner() = default;

void PassRunner::run(Function& function, StringRef pipeline) {
  FunctionPassManager passes;
  cantFail(managers->builder.parsePassPipeline(passes, pipeline));
  passes.run(function, managers->functions);
  managers->functions.clear();
}

const char* randomPipeline(Family family, Dice& dice) {
  constexpr const char* combine = "instcombine<no-verify-fixpoint>";
  if (family == Family::Loops && !dice.oneIn(6))
    return dice.among({"loop(loop-rotate)", "loop-mssa(licm)", "loop-mssa(loop-rotate,licm)", "loop(indvars)",
                       "loop(indvars,loop-deletion)", "loop(loop-rotate,indvars,loop-deletion),simplifycfg",
                       "loop(loop-unroll-full)", "loop(loop-rotate,loop-idiom)", "loop(loop-rotate),gvn",
                       "loop(simple-loop-unswitch<nontrivial>)", "loop(loop-rotate),loop-unroll<peeling>",
                       "sroa,simplifycfg,adce", "jump-threading,correlated-propagation"});
  if ((family == Family::Memory || family == Family::Calls) && !dice.oneIn(3))
    return dice.among({"gvn", "sroa", "dse", "memcpyopt,dse", "early-cse<memssa>", "mldst-motion,sink",
                       "sroa,gvn,dse", "simplifycfg<hoist-common-insts;sink-common-insts>"});
  if (family == Family::Vectors && dice.oneIn(3)) return "vector-combine";
  return dice.among({combine, combine, combine, combine, "simplifycfg,instcombine<no-verify-fixpoint>",
                     "instsimplify,reassociate", "sccp,bdce,early-cse",
                     "correlated-propagation,jump-threading",
                     "aggressive-instcombine,constraint-elimination,gvn"});
}

} // namespace verifold::testing
