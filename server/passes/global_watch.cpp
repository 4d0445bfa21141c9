#include "server/passes/global_watch.h"

#include "server/ir/identity.h"

#include <llvm/IR/ModuleSlotTracker.h>

using namespace llvm;

namespace verifold {

namespace {

/// Of the initialiser, the aliasee or the resolver. It is made from text, since the module may be read anew.
std::string digestOf(const GlobalValue& definition, ModuleSlotTracker& slots) {
  if (isa<Function>(definition)) return "";
  std::string text;
  raw_string_ostream out(text);
  definition.getOperand(0)->printAsOperand(out, /*PrintType=*/true, slots);
  return digest(text);
}

} // namespace

GlobalWatch::GlobalWatch(const Module& module, GlobalNames& globals) {
  ModuleSlotTracker slots(&module, /*ShouldInitializeAllMetadata=*/false);
  for (const GlobalValue& global : module.global_values())
    if (!global.isDeclaration() && global.getSection() != "llvm.metadata")
      original[globals.of(global)] = {isa<Function>(global), !global.isDiscardableIfUnused(),
                                      digestOf(global, slots)};
}

std::vector<GlobalWatch::Difference> GlobalWatch::compare(const Module& module, GlobalNames& globals) const {
  StringMap<const GlobalValue*> present;
  for (const GlobalValue& global : module.global_values())
    if (!global.isDeclaration()) present[globals.of(global)] = &global;
  ModuleSlotTracker slots(&module, /*ShouldInitializeAllMetadata=*/false);
  std::vector<Difference> differences;
  for (const auto& [name, before] : original) {
    const GlobalValue* now = present.lookup(name);
    if (!now) {
      if (before.isRequired && !before.isFunction) differences.push_back({name, "this global was removed"});
    } else if (before.isRequired && now->isDiscardableIfUnused()) {
      differences.push_back({name, "other modules can no longer link to this"});
    } else if (before.digest != digestOf(*now, slots)) {
      differences.push_back({name, "this global was given another value"});
    }
  }
  return differences;
}

} // namespace verifold
