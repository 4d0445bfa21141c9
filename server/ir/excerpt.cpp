#include "server/ir/excerpt.h"

#include "server/ir/stand_ins.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfo.h>

using namespace llvm;

namespace verifold {

namespace {

constexpr StringRef unnamedPrefix = "verifold.unnamed.";

/// The module flags that bear on what code means.
constexpr StringRef decisiveFlags[] = {"wchar_size", "SemanticInterposition"};

using Attachments = SmallVector<std::pair<unsigned, MDNode*>>;

} // namespace

void GlobalNames::numberUnnamed() {
  for (const GlobalValue& global : module.global_values())
    if (!global.hasName() && !numbers.count(&global)) numbers[&global] = count++;
}

std::string GlobalNames::of(const GlobalValue& global) {
  if (global.hasName()) return global.getName().str();
  if (!numbers.count(&global)) numberUnnamed();
  return (unnamedPrefix + Twine(numbers.lookup(&global))).str();
}

const GlobalValue* GlobalNames::find(StringRef name) {
  if (const GlobalValue* named = module.getNamedValue(name)) return named;
  if (name.starts_with(unnamedPrefix))
    for (const GlobalValue& global : module.global_values())
      if (!global.hasName() && of(global) == name) return &global;
  return nullptr;
}

// Metadata is shared with the original, not copied: the copy is only ever printed.
Excerpt::Excerpt(const Function& original, GlobalNames& names)
    : names(names), copy("", original.getContext()), mapper(copies, RF_NoModuleLevelChanges, nullptr, this) {
  copy.setDataLayout(original.getDataLayout());
  copy.setTargetTriple(original.getParent()->getTargetTriple());
  for (const StringRef flag : decisiveFlags)
    if (auto* value = mdconst::dyn_extract_or_null<ConstantInt>(original.getParent()->getModuleFlag(flag)))
      copy.addModuleFlag(Module::Max, flag, value); // Whatever two excerpts say, they can be linked.
  subject = Function::Create(original.getFunctionType(), original.getLinkage(), original.getAddressSpace(),
                             names.of(original), &copy);
  copies[&original] = subject;
  subject->copyAttributesFrom(&original);
  copyBody(original);
  for (Use& personalityOrPrefix : subject->operands())
    if (personalityOrPrefix) personalityOrPrefix = mapper.mapValue(*personalityOrPrefix);
  copyMetadata(original, *subject);
  defineReachedGlobals();
}

void Excerpt::copyBody(const Function& original) {
  for (auto [from, to] : zip(original.args(), subject->args())) {
    to.setName(from.getName());
    copies[&from] = &to;
  }
  for (const BasicBlock& block : original) {
    BasicBlock* newBlock = BasicBlock::Create(copy.getContext(), block.getName(), subject);
    copies[&block] = newBlock;
    for (const Instruction& instruction : block) {
      Instruction* clone = instruction.clone();
      clone->insertInto(newBlock, newBlock->end());
      clone->setName(instruction.getName());
      copies[&instruction] = clone;
    }
  }
  stripDebugInfo(*subject);
  for (BasicBlock& block : *subject)
    for (Instruction& instruction : block) {
      mapper.remapInstruction(instruction);
      Attachments attachments;
      instruction.getAllMetadata(attachments);
      for (auto [kind, node] : attachments) reach(*node);
      for (const Value* operand : instruction.operands())
        if (const auto* wrapper = dyn_cast<MetadataAsValue>(operand))
          if (const auto* tuple = dyn_cast<MDTuple>(wrapper->getMetadata())) reach(*tuple);
    }
}

void Excerpt::copyMetadata(const GlobalObject& from, GlobalObject& to) {
  Attachments attachments;
  from.getAllMetadata(attachments);
  for (auto [kind, node] : attachments) {
    // A declaration may not have a profile.
    if (kind == LLVMContext::MD_dbg || kind == LLVMContext::MD_prof) continue;
    to.addMetadata(kind, *node);
    reach(*node);
  }
}

/// Metadata such as !callees names globals, which the printed module must declare.
void Excerpt::reach(const MDNode& root) {
  for (SmallVector<const MDNode*> pending{&root}; !pending.empty();) {
    const MDNode* node = pending.pop_back_val();
    if (!reached.insert(node)) continue;
    for (const MDOperand& operand : node->operands()) {
      if (auto* constant = dyn_cast_or_null<ConstantAsMetadata>(operand))
        mapper.mapValue(*constant->getValue());
      if (auto* tuple = dyn_cast_or_null<MDTuple>(operand)) pending.push_back(tuple);
    }
  }
}

Value* Excerpt::materialize(Value* value) {
  if (auto* address = dyn_cast<BlockAddress>(value);
      address && copies.lookup(address->getFunction()) != subject) {
    // A declaration has no blocks. The prover supports this constant as little as the one that it stands for.
    Function* owner = address->getFunction();
    raw_string_ostream(omitted) << *address << '\n';
    if (!copies.count(owner)) copies[owner] = materialize(owner);
    return NoCFIValue::get(cast<GlobalValue>(copies[owner]));
  }
  auto* global = dyn_cast<GlobalValue>(value);
  if (!global) return nullptr;
  return undefined.emplace_back(global, declare(*global)).second;
}

GlobalValue* Excerpt::declare(const GlobalValue& global) {
  std::string name = names.of(global);
  if (auto* variable = dyn_cast<GlobalVariable>(&global)) {
    auto* declared = new GlobalVariable(copy, variable->getValueType(), variable->isConstant(),
                                        variable->getLinkage(), nullptr, name, nullptr,
                                        variable->getThreadLocalMode(), variable->getAddressSpace());
    declared->copyAttributesFrom(variable);
    return declared;
  }
  if (auto* alias = dyn_cast<GlobalAlias>(&global);
      alias && isa_and_nonnull<GlobalVariable>(alias->getAliaseeObject())) {
    auto* declared = GlobalAlias::create(alias->getValueType(), alias->getAddressSpace(), alias->getLinkage(),
                                         name, &copy);
    declared->copyAttributesFrom(alias);
    return declared;
  }
  // What is left is a function, or an alias or ifunc that stands for one.
  auto* type = dyn_cast<FunctionType>(global.getValueType());
  Function* declared =
      Function::Create(type ? type : FunctionType::get(Type::getVoidTy(copy.getContext()), false),
                       global.isDeclaration() ? global.getLinkage() : GlobalValue::ExternalLinkage,
                       global.getAddressSpace(), name, &copy);
  if (!global.isDeclaration()) standIns.emplace_back(&global, declared);
  raw_string_ostream omissions(omitted);
  if (auto* function = dyn_cast<Function>(&global)) {
    declared->copyAttributesFrom(function);
    declared->dropAllReferences();
    // A module's own `strlen` must not pass for the C library's, now that it is external.
    if (function->hasLocalLinkage()) declared->addFnAttr(Attribute::NoBuiltin);
    if (!function->isDeclaration())
      omissions << name << " has a body and linkage " << function->getLinkage() << '\n';
  } else {
    omissions << global << '\n';
  }
  return declared;
}

void Excerpt::defineReachedGlobals() {
  while (!undefined.empty()) {
    auto [original, declared] = undefined.back();
    undefined.pop_back();
    if (auto* object = dyn_cast<GlobalObject>(original)) copyMetadata(*object, *cast<GlobalObject>(declared));
    if (auto* variable = dyn_cast<GlobalVariable>(original); variable && variable->hasInitializer())
      cast<GlobalVariable>(declared)->setInitializer(mapper.mapConstant(*variable->getInitializer()));
    if (auto* alias = dyn_cast<GlobalAlias>(original)) {
      Constant* aliasee = mapper.mapConstant(*alias->getAliasee());
      if (auto* kept = dyn_cast<GlobalAlias>(declared)) kept->setAliasee(aliasee);
    }
    if (auto* chosen = dyn_cast<GlobalIFunc>(original)) mapper.mapConstant(*chosen->getResolver());
  }
}

void Excerpt::markStandIns() {
  for (auto [original, declared] : standIns)
    markStandIn(*declared, *original,
                isa<Function>(original) ? nullptr
                                        : mapper.mapConstant(*cast<Constant>(original->getOperand(0))));
}

bool Excerpt::include(StringRef name) {
  const GlobalValue* global = copy.getNamedValue(name) ? nullptr : names.find(name);
  if (!global) return false;
  mapper.mapValue(*global);
  defineReachedGlobals();
  return true;
}

} // namespace verifold
