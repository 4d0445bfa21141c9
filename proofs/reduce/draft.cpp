#include "proofs/reduce/draft.h"

#include "proofs/retype/retyper.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/IR/ValueSymbolTable.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

constexpr StringRef madeUp = "unnamed.";

/// The arguments, blocks and instructions that can have a name.
SmallVector<Value*> localsOf(Function& function) {
  SmallVector<Value*> locals(make_pointer_range(function.args()));
  for (BasicBlock& block : function) {
    locals.push_back(&block);
    for (Instruction& instruction : block)
      if (!instruction.getType()->isVoidTy()) locals.push_back(&instruction);
  }
  return locals;
}

void simplifyControlFlow(Function& function) {
  using namespace PatternMatch;
  for (BasicBlock& block : function) ConstantFoldTerminator(&block);
  EliminateUnreachableBlocks(function);
  for (BasicBlock& block : make_early_inc_range(function)) MergeBlockIntoPredecessor(&block);
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    Value* chosen = nullptr;
    if (match(&instruction, m_Select(m_One(), m_Value(chosen), m_Value())) ||
        match(&instruction, m_Select(m_Zero(), m_Value(), m_Value(chosen)))) {
      instruction.replaceAllUsesWith(chosen);
      instruction.eraseFromParent();
    }
  }
}

void deleteUnusedGlobals(Module& module, ArrayRef<Function*> roots) {
  for (bool deleted = true; std::exchange(deleted, false);)
    for (GlobalValue* global : to_vector(make_pointer_range(module.global_values()))) {
      global->removeDeadConstantUsers();
      if (!global->use_empty() || is_contained(roots, global)) continue;
      global->eraseFromParent();
      deleted = true;
    }
}

} // namespace

bool hasGivenName(const Value& value) { return value.hasName() && !value.getName().starts_with(madeUp); }

Draft::Draft(std::unique_ptr<Module> module, ArrayRef<StringRef> names) : owned(std::move(module)) {
  for (StringRef name : names) sides.push_back(owned->getFunction(name));
  settle();
}

Draft Draft::clone() const {
  Draft copy;
  ValueToValueMapTy copies;
  copy.owned = CloneModule(*owned, copies);
  for (Function* side : sides) copy.sides.push_back(cast<Function>(copies[side]));
  copy.adoptTwins(*this, [&](Value* value) -> Value* { return copies.lookup(value); });
  return copy;
}

void Draft::adoptTwins(const Draft& from, function_ref<Value*(Value*)> copyOf) {
  std::vector<std::pair<Value*, Value*>> adopted;
  for (const auto& [key, pair] : from.pairs)
    if (key == pair[0] && pair[1]) adopted.emplace_back(copyOf(pair[0]), copyOf(pair[1]));
  pairs.clear();
  for (const auto [source, target] : adopted) makeTwins(source, target);
}

Row<> Draft::twinsOf(const Value* value) const {
  if (const auto* argument = dyn_cast<Argument>(value); argument && argument->getParent())
    return map_to_vector<2>(sides,
                            [&](Function* side) -> Value* { return side->getArg(argument->getArgNo()); });
  if (!isPair()) return isa<Instruction, BasicBlock>(value) ? Row<>{const_cast<Value*>(value)} : Row<>();
  const auto found = pairs.find(value);
  if (found == pairs.end() || !found->second[0] || !found->second[1]) return {};
  return {found->second[0], found->second[1]};
}

Value* Draft::twinOf(const Value* value) const {
  const Row<> row = twinsOf(value);
  return row.empty() ? nullptr : row.front() == value ? row.back() : row.front();
}

void Draft::makeTwins(Value* source, Value* target) {
  for (const Value* key : {source, target}) pairs[key] = {source, target};
}

bool Draft::correspond(const Value* one, const Value* other) const {
  return one == other || twinOf(one) == other;
}

bool Draft::isShared(const Instruction& instruction) const {
  const auto* twin = cast_or_null<Instruction>(twinOf(&instruction));
  const auto matches = [&](const Value* one, const Value* other) { return correspond(one, other); };
  return twin && twin->isSameOperationAs(&instruction) && twin->hasSameSubclassOptionalData(&instruction) &&
         std::ranges::equal(instruction.operand_values(), twin->operand_values(), matches);
}

Row<> Draft::addArgument(Type* type, StringRef name) {
  NewArgument& argument = newArguments.emplace_back(NewArgument{.name = name.str()});
  return map_to_vector<2>(sides, [&](const Function*) -> Value* {
    return argument.placeholders.emplace_back(std::make_unique<Argument>(type)).get();
  });
}

void Draft::cut(const Row<Instruction>& instructions) {
  if (all_of(instructions, std::mem_fn(&Value::use_empty))) return;
  const Row<> arguments = addArgument(instructions[0]->getType(), instructions[0]->getName());
  for (auto [instruction, argument] : zip(instructions, arguments)) instruction->replaceAllUsesWith(argument);
}

void Draft::deleteDeadCode(bool keepsUndefinedBehaviour) {
  SmallSetVector<Instruction*, 32> live;
  for (Function* side : sides)
    for (Instruction& instruction : instructions(*side)) {
      const bool isHarmless =
          isa<PHINode, AllocaInst>(instruction) || isSafeToSpeculativelyExecute(&instruction);
      if (!wouldInstructionBeTriviallyDead(&instruction) || (keepsUndefinedBehaviour && !isHarmless))
        live.insert(&instruction);
    }
  for (size_t next = 0; next < live.size(); ++next) {
    if (Value* twin = twinOf(live[next])) live.insert(cast<Instruction>(twin));
    for (Value* operand : live[next]->operands())
      if (auto* needed = dyn_cast<Instruction>(operand)) live.insert(needed);
  }
  SmallVector<Instruction*> dead;
  for (Function* side : sides)
    for (Instruction& instruction : instructions(*side))
      if (!live.contains(&instruction)) dead.push_back(&instruction);
  for_each(dead, std::mem_fn(&Instruction::dropAllReferences));
  for_each(dead, std::mem_fn(&Instruction::eraseFromParent));
}

void Draft::clean(bool keepsUndefinedBehaviour) {
  for (Function* side : sides) simplifyControlFlow(*side);
  deleteDeadCode(keepsUndefinedBehaviour);
  settle();
}

void Draft::rebuildSignatures() {
  for (auto [index, side] : enumerate(sides)) {
    const AttributeList written = side->getAttributes();
    SmallVector<Argument*> kept;
    SmallVector<AttributeSet> attributes;
    SmallVector<std::string> names;
    for (Argument& argument : side->args()) {
      if (droppedArguments.contains(argument.getArgNo())) continue;
      kept.push_back(&argument);
      names.push_back(argument.getName().str());
      attributes.push_back(written.getParamAttrs(argument.getArgNo()));
      if (returnType)
        attributes.back() = attributes.back().removeAttribute(side->getContext(), Attribute::Returned);
    }
    for (NewArgument& argument : newArguments) {
      kept.push_back(argument.placeholders[index].get());
      names.push_back(argument.name);
    }
    auto* type = FunctionType::get(returnType ? returnType : side->getReturnType(),
                                   map_to_vector(kept, std::mem_fn(&Value::getType)), side->isVarArg());
    Function* rebuilt = Function::Create(type, side->getLinkage(), side->getAddressSpace(), "", owned.get());
    rebuilt->copyAttributesFrom(side);
    rebuilt->setAttributes(AttributeList::get(side->getContext(), written.getFnAttrs(),
                                              returnType ? AttributeSet() : written.getRetAttrs(),
                                              attributes));
    rebuilt->takeName(side);
    rebuilt->splice(rebuilt->end(), side);
    for (auto [old, argument, name] : zip(kept, rebuilt->args(), names)) {
      old->replaceAllUsesWith(&argument);
      argument.setName(name);
    }
    side->replaceAllUsesWith(rebuilt);
    std::exchange(side, rebuilt)->eraseFromParent();
  }
}

void Draft::settle() {
  std::erase_if(newArguments, [](const NewArgument& argument) {
    return all_of(argument.placeholders, [](const auto& placeholder) { return placeholder->use_empty(); });
  });
  if (!newArguments.empty() || !droppedArguments.empty() || returnType) rebuildSignatures();
  newArguments.clear();
  droppedArguments.clear();
  returnType = nullptr;
  deleteUnusedGlobals(*owned, sides);
  for (Function* side : sides)
    for (Value* local : localsOf(*side))
      if (!local->hasName()) local->setName(madeUp);
}

void Draft::retype(Retyping retyping) {
  Retyper retyper(std::move(retyping), *owned);
  retyper.replaceAll([&] {
    for (Function*& side : sides) side = cast<Function>(retyper.copyOf(side));
    adoptTwins(*this, [&](Value* value) { return retyper.copyOf(value); });
  });
}

std::unique_ptr<Module> Draft::finish() && {
  StringSet<> taken;
  DenseMap<const Value*, std::string> names;
  for (Function* side : sides)
    for (const Value* local : localsOf(*side)) taken.insert(local->getName());
  StringMap<unsigned> counters;
  const auto freshName = [&](const Value& local) {
    const std::string stem = isa<Argument>(local) ? "x" : isa<BasicBlock>(local) ? "bb" : "v";
    std::string name = stem;
    do name = stem + std::to_string(counters[stem]++);
    while (!taken.insert(name).second);
    return name;
  };
  for (Function* side : sides) {
    const SmallVector<Value*> locals = localsOf(*side);
    for (Value* local : locals) {
      const Value* twin = twinOf(local);
      const bool isLoneBlock = isa<BasicBlock>(local) && side->size() == 1;
      std::string name = isLoneBlock                   ? ""
                         : !names.lookup(twin).empty() ? names.lookup(twin)
                         : hasGivenName(*local)        ? local->getName().str()
                                                       : freshName(*local);
      names[local] = std::move(name);
    }
    for (Value* local : locals) local->setName("");
    for (Value* local : locals) local->setName(names[local]);
    owned->getFunctionList().splice(owned->end(), owned->getFunctionList(), side->getIterator());
  }
  return std::move(owned);
}

} // namespace verifold::reduce
