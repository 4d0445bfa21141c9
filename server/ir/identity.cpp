#include "server/ir/identity.h"

#include "server/ir/parsed_module.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/Support/BLAKE3.h>

using namespace llvm;

namespace verifold {

namespace {

/// The prover pairs globals by name, so it may look up one that only the other side uses.
bool includeGlobalsOf(Excerpt& from, Excerpt& into) {
  bool grew = false;
  for (const GlobalValue& global : from.module().global_values())
    if (&global != &from.function()) grew |= into.include(global.getName());
  return grew;
}

bool isReferenced(Excerpt& own, Excerpt& other) {
  const GlobalValue* namesake = other.module().getNamedValue(own.function().getName());
  return !own.function().use_empty() || (namesake && namesake != &other.function());
}

/// Each side numbers its metadata on its own, which hides whether an alias scope or a type is one or two.
std::string sharedMetadata(const Excerpt& before, const Excerpt& after) {
  DenseMap<const MDNode*, size_t> positions;
  for (auto [index, node] : enumerate(before.metadata())) positions[node] = index + 1;
  std::string text;
  for (const MDNode* node : after.metadata()) text += std::to_string(positions.lookup(node)) + ' ';
  return text;
}

std::vector<std::string> takeLocalNames(Function& function) {
  std::vector<Value*> values;
  for (Argument& argument : function.args()) values.push_back(&argument);
  for (BasicBlock& block : function) {
    values.push_back(&block);
    for (Instruction& instruction : block)
      if (!instruction.getType()->isVoidTy()) values.push_back(&instruction);
  }
  ModuleSlotTracker slots(function.getParent());
  slots.incorporateFunction(function);
  std::vector<std::string> names;
  for (Value* value : values) {
    raw_string_ostream out(names.emplace_back());
    value->printAsOperand(out, /*PrintType=*/false, slots);
  }
  for (Value* value : values) value->setName("");
  return names;
}

} // namespace

PairIdentity identify(const Function& source, GlobalNames& sourceGlobals, const Function& target,
                      GlobalNames& targetGlobals) {
  Excerpt before(source, sourceGlobals), after(target, targetGlobals);
  while (includeGlobalsOf(before, after) || includeGlobalsOf(after, before)) continue;
  if (!isReferenced(before, after) && !isReferenced(after, before)) {
    before.function().setName("");
    after.function().setName("");
  }
  PairIdentity identity{.sourceNames = takeLocalNames(before.function()),
                        .targetNames = takeLocalNames(after.function())};
  std::string parts = source.getParent() == target.getParent() ? "one module" : "two modules";
  for (Excerpt* side : {&before, &after})
    parts += digest(printModule(side->module())) + digest(side->omissions());
  identity.digest = digest(parts + sharedMetadata(before, after));
  return identity;
}

std::string digest(std::string_view bytes) {
  return toHex(BLAKE3::hash<16>(arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
}

} // namespace verifold
