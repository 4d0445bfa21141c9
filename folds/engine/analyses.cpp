#include "folds/engine/analyses.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/BasicAliasAnalysis.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace verifold::folds {
namespace {

/// Registers only the back end that the triple names, and only when a cost is first asked for.
bool registerBackEnd(const Triple& triple) {
  if (triple.isX86()) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
  } else if (triple.isAArch64()) {
    LLVMInitializeAArch64TargetInfo();
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
  } else if (triple.isRISCV()) {
    LLVMInitializeRISCVTargetInfo();
    LLVMInitializeRISCVTarget();
    LLVMInitializeRISCVTargetMC();
  } else {
    return false;
  }
  return true;
}

/// The processor and its features come from each function's attributes.
std::unique_ptr<TargetMachine> machineFor(const Triple& triple) {
  std::string error;
  const Target* target = registerBackEnd(triple) ? TargetRegistry::lookupTarget(triple, error) : nullptr;
  if (!target) return nullptr;
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(triple, "", "", {}, std::nullopt));
}

} // namespace

struct Analyses::OfTarget {
  std::optional<TargetLibraryInfoImpl> libraryTable;
  std::optional<TargetLibraryInfo> library;
  std::unique_ptr<TargetMachine> machine;
  std::optional<TargetTransformInfo> costs;
};

struct Analyses::OfBody {
  std::optional<DominatorTree> dominators;
  std::optional<LoopInfo> loops;
  std::optional<AssumptionCache> assumptions;
  std::optional<BasicAAResult> basicAliases;
  std::optional<AAResults> aliases;
};

Analyses::Analyses(Function& function)
    : subject(function), ofTarget(std::make_unique<OfTarget>()), ofBody(std::make_unique<OfBody>()) {}

Analyses::~Analyses() = default;

void Analyses::invalidate() { ofBody = std::make_unique<OfBody>(); }

DominatorTree& Analyses::dominators() {
  return ofBody->dominators ? *ofBody->dominators : ofBody->dominators.emplace(subject);
}

LoopInfo& Analyses::loops() { return ofBody->loops ? *ofBody->loops : ofBody->loops.emplace(dominators()); }

AssumptionCache& Analyses::assumptions() {
  return ofBody->assumptions ? *ofBody->assumptions : ofBody->assumptions.emplace(subject);
}

// Type-based aliasing is left out: it rests on the source language's rules, which no proof here can use.
AAResults& Analyses::aliases() {
  if (!ofBody->aliases) {
    ofBody->basicAliases.emplace(subject.getDataLayout(), subject, library(), assumptions(), &dominators());
    ofBody->aliases.emplace(library()).addAAResult(*ofBody->basicAliases);
  }
  return *ofBody->aliases;
}

TargetLibraryInfo& Analyses::library() {
  if (!ofTarget->library)
    ofTarget->library.emplace(ofTarget->libraryTable.emplace(subject.getParent()->getTargetTriple()),
                              &subject);
  return *ofTarget->library;
}

const TargetTransformInfo& Analyses::costs() {
  if (!ofTarget->costs) {
    ofTarget->machine = machineFor(subject.getParent()->getTargetTriple());
    ofTarget->costs = ofTarget->machine ? ofTarget->machine->getTargetTransformInfo(subject)
                                        : TargetTransformInfo(subject.getDataLayout());
  }
  return *ofTarget->costs;
}

SimplifyQuery Analyses::queryAt(const Instruction& point) {
  return SimplifyQuery(subject.getDataLayout(), &dominators(), &assumptions(), &point).getWithoutUndef();
}

} // namespace verifold::folds
