// Some of LLVM's passes read or write files, or start viewers. So a client may name only the passes below.
// The parameters of these are numbers and switches, never paths.

#include "server/passes/pipeline.h"

namespace verifold {

namespace {

constexpr llvm::StringRef allowed =
    // Nesting and whole pipelines.
    " module cgscc function loop loop-mssa devirt require invalidate verify default function-simplification"
    " no-op-module no-op-cgscc no-op-function no-op-loop"
    // Modules and the call graph.
    " always-inline argpromotion attributor attributor-cgscc attributor-light attributor-light-cgscc"
    " called-value-propagation constmerge deadargelim elim-avail-extern function-attrs globaldce globalopt"
    " globalsplit hotcoldsplit inferattrs inline inliner-wrapper ipsccp iroutliner mergefunc module-inline"
    " name-anon-globals partial-inliner rel-lookup-table-converter rpo-function-attrs strip "
    "strip-dead-prototypes"
    // Functions.
    " adce aggressive-instcombine alignment-from-assumptions assume-builder assume-simplify atomic-expand "
    "bdce"
    " break-crit-edges callsite-splitting chr codegenprepare consthoist constraint-elimination"
    " correlated-propagation dce dfa-jump-threading div-rem-pairs drop-unnecessary-assumes dse early-cse"
    " expand-ir-insts expand-memcmp expand-reductions fix-irreducible flatten-cfg float2int guard-widening "
    "gvn"
    " gvn-hoist gvn-sink infer-address-spaces infer-alignment inject-tli-mappings instcombine instnamer"
    " instsimplify interleaved-access irce jump-table-to-switch jump-threading lcssa libcalls-shrinkwrap"
    " load-store-vectorizer loop-distribute loop-fusion loop-load-elim loop-simplify loop-sink loop-unroll"
    " loop-vectorize loop-versioning lower-atomic lower-constant-intrinsics lower-expect lower-invoke"
    " lower-matrix-intrinsics lower-switch mem2reg memcpyopt mergeicmps mergereturn mldst-motion "
    "move-auto-init"
    " nary-reassociate newgvn normalize partially-inline-libcalls reassociate reg2mem "
    "scalarize-masked-mem-intrin"
    " scalarizer sccp select-optimize separate-const-offset-from-gep simplifycfg sink slp-vectorizer slsr"
    " speculative-execution sroa structurizecfg tailcallelim typepromotion unify-loop-exits "
    "unreachableblockelim"
    " vector-combine"
    // Loops.
    " canon-freeze indvars licm lnicm loop-bound-split loop-deletion loop-flatten loop-idiom "
    "loop-idiom-vectorize"
    " loop-instsimplify loop-interchange loop-predication loop-reduce loop-rotate loop-simplifycfg "
    "loop-term-fold"
    " loop-unroll-and-jam loop-unroll-full loop-versioning-licm simple-loop-unswitch ";

/// `require` could name an analysis that reads a profile or a vocabulary.
constexpr llvm::StringRef allowedAnalyses =
    " aa assumptions block-freq branch-prob demanded-bits domtree globals-aa lazy-value-info loops memdep"
    " memoryssa opt-remark-emit postdomtree profile-summary scalar-evolution target-ir target-lib-info ";

bool lists(llvm::StringRef list, llvm::StringRef name) {
  return !name.contains(' ') && list.contains((" " + name + " ").str());
}

} // namespace

void requireAllowedPasses(std::string_view passes) {
  // LLVM splits a pipeline at the same three characters, wherever they are.
  for (llvm::StringRef rest = passes; !rest.empty();) {
    llvm::StringRef element = rest.substr(0, rest.find_first_of(",()"));
    rest = rest.substr(element.size() + 1);
    auto [name, parameters] = element.split('<');
    if (element.empty() ||
        (lists(allowed, name) && (name != "require" || lists(allowedAnalyses, parameters.rtrim('>')))))
      continue;
    throw Error("forbidden_pass",
                "the server runs only passes that it knows to do nothing but transform IR, and " +
                    element.str() + " is not one");
  }
}

} // namespace verifold
