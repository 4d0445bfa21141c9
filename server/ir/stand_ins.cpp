#include "server/ir/stand_ins.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace verifold {

namespace {

/// Its node is empty for a function. Otherwise it has the destination, and then a word if the linker or the
/// loader may choose another.
constexpr StringRef mark = "verifold.defined";

} // namespace

void markStandIn(Function& declaration, const GlobalValue& original, Constant* destination) {
  LLVMContext& context = declaration.getContext();
  SmallVector<Metadata*, 2> parts;
  if (destination) parts.push_back(ConstantAsMetadata::get(destination));
  if (destination && (isa<GlobalIFunc>(original) || original.isInterposable()))
    parts.push_back(MDString::get(context, "interposable"));
  declaration.setMetadata(mark, MDNode::get(context, parts));
}

bool isStandIn(const Function& declaration) {
  return declaration.isDeclaration() && !declaration.isIntrinsic() && declaration.getMetadata(mark);
}

void restoreStandIns(Module& module) {
  for (Function& function : make_early_inc_range(module)) {
    if (!isStandIn(function)) continue;
    const ArrayRef<MDOperand> parts = function.getMetadata(mark)->operands();
    auto* destination = parts.empty() ? nullptr : mdconst::dyn_extract_or_null<Constant>(parts[0]);
    if (!destination || destination->getType() != function.getType()) {
      function.setMetadata(mark, nullptr);
      new UnreachableInst(module.getContext(), BasicBlock::Create(module.getContext(), "", &function));
      continue;
    }
    GlobalAlias* alias =
        GlobalAlias::create(function.getFunctionType(), function.getAddressSpace(),
                            parts.size() > 1 ? GlobalValue::WeakAnyLinkage : GlobalValue::ExternalLinkage, "",
                            destination, &module);
    alias->setDSOLocal(parts.size() == 1);
    alias->takeName(&function);
    function.replaceAllUsesWith(alias);
    function.eraseFromParent();
  }
}

} // namespace verifold
