#include "server/ir/joined_pair.h"

#include "proofs/report/error.h"

#include <llvm/IR/InstrTypes.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace verifold {
namespace {

Function& definitionIn(Module& module) { return *find_if_not(module, std::mem_fn(&Function::isDeclaration)); }

/// In two modules, a call to the function itself is to one callee that both know by its old name.
void rename(Module& module, StringRef name, bool leavesDeclaration) {
  Function& function = definitionIn(module);
  if (leavesDeclaration && !function.use_empty()) {
    Function* callee = Function::Create(function.getFunctionType(), GlobalValue::ExternalLinkage, "", module);
    callee->setAttributes(function.getAttributes());
    callee->setCallingConv(function.getCallingConv());
    function.replaceAllUsesWith(callee);
    callee->takeName(&function);
  }
  function.setName("");
  for (const char* reserved : {joinedSource, joinedTarget})
    if (GlobalValue* other = module.getNamedValue(reserved)) other->setName(Twine(reserved) + ".global");
  function.setName(name);
}

/// What the target's module promises of a callee and the source's does not, its calls now promise.
void moveGainedAttributesToCalls(Function& callee, const Function& namesake) {
  if (callee.getAttributes() == namesake.getAttributes()) return;
  for (User* user : callee.users())
    if (auto* call = dyn_cast<CallBase>(user); call && call->getCalledFunction() == &callee)
      call->setAttributes(
          AttributeList::get(callee.getContext(), {callee.getAttributes(), call->getAttributes()}));
}

bool holdOtherData(const GlobalVariable& one, const GlobalVariable& other) {
  if (!one.isConstant() || !one.hasInitializer() || !other.hasInitializer()) return false;
  const bool isComparable = one.getValueType() == other.getValueType() || one.getValueType()->isArrayTy();
  return isComparable && one.getInitializer() != other.getInitializer() &&
         !isa<ConstantAggregate>(one.getInitializer()) && !one.getInitializer()->needsRelocation();
}

} // namespace

std::unique_ptr<Module> isolate(const Function& function, bool marksStandIns) {
  GlobalNames names(*function.getParent());
  Excerpt excerpt(function, names);
  if (marksStandIns) excerpt.markStandIns();
  excerpt.function().setLinkage(GlobalValue::ExternalLinkage);
  std::unique_ptr<Module> module = CloneModule(excerpt.module());
  module->setSourceFileName("");
  return module;
}

std::unique_ptr<Module> joinPair(const Function& source, const Function& target) {
  std::unique_ptr<Module> joined = isolate(source), added = isolate(target);
  const bool isTwoModules = source.getParent() != target.getParent();
  rename(*joined, joinedSource, isTwoModules);
  rename(*added, joinedTarget, isTwoModules);

  // The linker resolves only external names, so those that both sides use are external for its time.
  std::vector<std::pair<GlobalValue*, GlobalValue::LinkageTypes>> linkages;
  for (GlobalValue* global : to_vector(make_pointer_range(added->global_values()))) {
    GlobalValue* namesake = joined->getNamedValue(global->getName());
    if (!namesake) continue;
    if (auto* callee = dyn_cast<Function>(global); callee && isa<Function>(namesake))
      moveGainedAttributesToCalls(*callee, *cast<Function>(namesake));
    if (isa<Function>(global)) continue;
    if (auto* variable = dyn_cast<GlobalVariable>(global);
        variable && isa<GlobalVariable>(namesake) &&
        holdOtherData(*variable, *cast<GlobalVariable>(namesake))) {
      variable->setLinkage(GlobalValue::PrivateLinkage);
      continue;
    }
    auto* declared =
        new GlobalVariable(*added, global->getValueType(), true, GlobalValue::ExternalLinkage, nullptr, "",
                           nullptr, global->getThreadLocalMode(), global->getAddressSpace());
    declared->setUnnamedAddr(global->getUnnamedAddr());
    if (const auto* variable = dyn_cast<GlobalVariable>(namesake))
      declared->setAlignment(variable->getAlign());
    declared->takeName(global);
    global->replaceAllUsesWith(declared);
    global->eraseFromParent();
    if (!namesake->hasLocalLinkage()) continue;
    linkages.emplace_back(namesake, namesake->getLinkage());
    namesake->setLinkage(GlobalValue::ExternalLinkage);
  }
  added->setTargetTriple(joined->getTargetTriple());
  if (Linker::linkModules(*joined, std::move(added)))
    throw Error("cannot_join", "the source and the target cannot be linked into one module");
  for (const auto [global, linkage] : linkages) global->setLinkage(linkage);
  return joined;
}

} // namespace verifold
