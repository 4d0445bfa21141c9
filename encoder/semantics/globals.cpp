#include "encoder/semantics/globals.h"

#include "encoder/semantics/text.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

namespace verifold {

using llvm::Constant, llvm::GlobalValue, llvm::GlobalVariable;
using llvm::dyn_cast, llvm::isa;

namespace {

bool sameName(const GlobalValue& a, const GlobalValue& b) {
  return a.getName() == b.getName() && (a.hasName() || positionOf(a) == positionOf(b));
}

bool isConstantData(const GlobalValue& global) {
  const auto* variable = dyn_cast<GlobalVariable>(&global);
  return variable && variable->isConstant() && variable->hasInitializer();
}

/// Whether two initialisers are written the same, with the constants and aliases that they lead to.
bool sameContents(const GlobalVariable& first, const GlobalVariable& second) {
  llvm::SmallSetVector<std::pair<const Constant*, const Constant*>, 8> pairs;
  const auto open = [&](const GlobalValue& a, const GlobalValue& b) {
    const auto *x = llvm::cast<Constant>(a.getOperand(0)), *y = llvm::cast<Constant>(b.getOperand(0));
    if (x == y || (x->isNullValue() && y->isNullValue())) return true;
    pairs.insert({x, y});
    return structureOf(x->getType()) == structureOf(y->getType());
  };
  if (!open(first, second)) return false;
  for (size_t next = 0; next < pairs.size(); ++next) {
    const auto [a, b] = pairs[next];
    if (a->getValueID() != b->getValueID()) return false;
    if (const auto *x = dyn_cast<GlobalValue>(a), *y = dyn_cast<GlobalValue>(b); x) {
      const bool leadsOn = isa<llvm::GlobalAlias>(x) || (isConstantData(*x) && isConstantData(*y));
      if (!sameName(*x, *y) || (leadsOn && !open(*x, *y))) return false;
      continue;
    }
    if (isa<llvm::ConstantAggregateZero, llvm::UndefValue>(a)) continue;
    if (a->getNumOperands() != b->getNumOperands() ||
        (!isa<llvm::ConstantAggregate>(a) && textOf(*a) != textOf(*b)))
      return false;
    for (const auto [x, y] : llvm::zip_equal(a->operand_values(), b->operand_values()))
      if (x != y) pairs.insert({llvm::cast<Constant>(x), llvm::cast<Constant>(y)});
  }
  return true;
}

bool isPlacedOtherwise(const GlobalVariable& before, const GlobalVariable& after) {
  const bool mayBeMoreAligned = before.isStrongDefinitionForLinker() && !before.hasSection();
  // A declaration lies as the source says, whatever the target's alignment.
  const bool keepsAlignment = before.isDeclaration() || alignmentOf(after) == alignmentOf(before) ||
                              (alignmentOf(after) > alignmentOf(before) && mayBeMoreAligned);
  return before.getSection() != after.getSection() || !keepsAlignment ||
         (after.hasGlobalUnnamedAddr() && !before.hasGlobalUnnamedAddr() && !before.hasLocalLinkage());
}

bool isInitialisedOtherwise(const GlobalVariable& before, const GlobalVariable& after) {
  return before.isInterposable() != after.isInterposable() ||
         before.isExternallyInitialized() != after.isExternallyInitialized() ||
         (before.isDeclarationForLinker() && !after.isDeclarationForLinker()) ||
         (!before.isConstant() && before.hasInitializer() && after.hasInitializer() &&
          !sameContents(before, after));
}

} // namespace

uint64_t sizeOf(const GlobalValue& global) {
  const bool sized = isa<GlobalVariable>(global) && global.getValueType()->isSized();
  if (isa<llvm::Function>(global)) return 1;
  return sized ? global.getDataLayout().getTypeAllocSize(global.getValueType()).getFixedValue() : 0;
}

llvm::Align alignmentOf(const GlobalValue& global) {
  return global.getPointerAlignment(global.getDataLayout());
}

unsigned positionOf(const GlobalValue& global) {
  const auto all = global.getParent()->global_values();
  return std::distance(all.begin(), llvm::find_if(all, [&](auto& other) { return &other == &global; }));
}

bool sameGlobal(const GlobalValue& a, const GlobalValue& b) {
  if (a.getParent() == b.getParent() || a.getValueID() != b.getValueID() || a.getType() != b.getType() ||
      a.isThreadLocal() != b.isThreadLocal())
    return false;
  const auto *first = dyn_cast<GlobalVariable>(&a), *second = dyn_cast<GlobalVariable>(&b);
  if (!first) return sameName(a, b);
  if (sizeOf(a) != sizeOf(b) || first->isConstant() != second->isConstant()) return false;
  if (!first->isConstant() || (!first->hasInitializer() && !second->hasInitializer())) return sameName(a, b);
  const bool interchangeable =
      a.hasGlobalUnnamedAddr() && b.hasGlobalUnnamedAddr() && !a.getParent()->getNamedValue(b.getName());
  return (sameName(a, b) || interchangeable) && first->hasInitializer() && second->hasInitializer() &&
         sameContents(*first, *second);
}

bool isRedefined(const GlobalValue& before, const GlobalValue& after) {
  // Constants whose addresses do not matter may trade names.
  if (!sameGlobal(before, after))
    return !llvm::all_of(std::array{&before, &after}, [](const GlobalValue* global) {
      return isConstantData(*global) && global->hasGlobalUnnamedAddr();
    });
  if (before.hasExternalWeakLinkage() != after.hasExternalWeakLinkage() ||
      before.isAbsoluteSymbolRef() != after.isAbsoluteSymbolRef())
    return true;
  const auto *first = dyn_cast<GlobalVariable>(&before), *second = dyn_cast<GlobalVariable>(&after);
  if (!first) return !before.isDeclaration() && alignmentOf(after) < alignmentOf(before);
  return isPlacedOtherwise(*first, *second) || isInitialisedOtherwise(*first, *second);
}

} // namespace verifold
