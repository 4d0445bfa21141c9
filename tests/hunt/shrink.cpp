#include "tests/hunt/shrink.h"

#include "tests/hunt/edits.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ValueSymbolTable.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

namespace verifold::testing {
namespace {

using namespace llvm;

constexpr unsigned ways = 7;

/// Makes the instruction simpler in one of the ways, if that applies to it.
bool simplify(Instruction& instruction, unsigned way) {
  Function& function = *instruction.getFunction();
  if (auto* branch = dyn_cast<BranchInst>(&instruction); branch && branch->isConditional() && way < 2) {
    branch->setCondition(ConstantInt::getBool(function.getContext(), way == 0));
    return ConstantFoldTerminator(branch->getParent());
  }
  if (instruction.isTerminator())
    return way == 0 && instruction.getNumSuccessors() == 1 &&
           MergeBlockIntoPredecessor(instruction.getSuccessor(0));
  if (way == ways - 1) {
    const bool hadFlags = instruction.hasPoisonGeneratingAnnotations();
    instruction.dropPoisonGeneratingAnnotations();
    return hadFlags;
  }
  if (instruction.use_empty() && way != 0) return false;
  if (!instruction.use_empty()) {
    Value* simpler = way == 0 ? Constant::getNullValue(instruction.getType())
                     : way < 3
                         ? static_cast<Value*>(function.getArg(
                               instruction.getType()->isPointerTy() ? function.arg_size() - way : way - 1))
                     : way - 3 < instruction.getNumOperands() ? instruction.getOperand(way - 3)
                                                              : nullptr;
    if (!simpler || simpler->getType() != instruction.getType() || simpler == &instruction ||
        isa<Function>(simpler))
      return false;
    instruction.replaceAllUsesWith(simpler);
  }
  instruction.eraseFromParent();
  return true;
}

Instruction& instructionAt(Function& function, unsigned position) {
  return *std::next(inst_begin(function), position);
}

/// The instruction of the other function that has the same name, or is the same and as far into its block.
Instruction* twinOf(const Instruction& instruction, Function& other) {
  if (instruction.hasName())
    return dyn_cast_or_null<Instruction>(other.getValueSymbolTable()->lookup(instruction.getName()));
  const auto names = [](const Instruction& one) {
    return map_range(one.operand_values(), std::mem_fn(&Value::getName));
  };
  for (Instruction& candidate : instructions(other))
    if (candidate.isSameOperationAs(&instruction) && equal(names(candidate), names(instruction)))
      return &candidate;
  return nullptr;
}

} // namespace

void shrink(FunctionPair& pair, function_ref<bool(const FunctionPair&)> persists) {
  const auto attempt = [&](auto edit) {
    FunctionPair trial{copyOf(*pair.source), copyOf(*pair.target)};
    bool isBetter = edit(trial);
    for (Function* function : {trial.source, trial.target}) {
      EliminateUnreachableBlocks(*function);
      isBetter = isBetter && !verifyFunction(*function);
    }
    if (isBetter = isBetter && persists(trial); isBetter) std::swap(pair, trial);
    trial.source->eraseFromParent();
    trial.target->eraseFromParent();
    return isBetter;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (const unsigned sides : {3, 1, 2}) {
      const auto first = sides == 2 ? &FunctionPair::target : &FunctionPair::source;
      for (unsigned position = (pair.*first)->getInstructionCount(); position-- > 0;)
        for (unsigned way = 0; way < ways && position < (pair.*first)->getInstructionCount(); ++way)
          changed |= attempt([&](const FunctionPair& trial) {
            Instruction& instruction = instructionAt(*(trial.*first), position);
            Instruction* twin = sides == 3 ? twinOf(instruction, *trial.target) : nullptr;
            return (sides != 3 || (twin && simplify(*twin, way))) && simplify(instruction, way);
          });
    }
    for (const unsigned place : pair.source->getAttributes().indexes())
      for (const Attribute attribute : pair.source->getAttributes().getAttributes(place))
        changed |= attempt([&](const FunctionPair& trial) {
          for (Function* function : {trial.source, trial.target})
            function->removeAttributeAtIndex(place, attribute.getKindAsEnum());
          return true;
        });
  }
}

std::string textOf(const FunctionPair& pair) {
  ValueToValueMapTy copies;
  const std::unique_ptr<Module> module =
      CloneModule(*pair.source->getParent(), copies, [&](const GlobalValue* global) {
        return isa<GlobalVariable>(global) || global == pair.source || global == pair.target;
      });
  auto *source = cast<Function>(copies[pair.source]), *target = cast<Function>(copies[pair.target]);
  for (GlobalValue* global : to_vector(make_pointer_range(module->global_values())))
    if (global->use_empty() && global != source && global != target) global->eraseFromParent();
  source->setName("");
  target->setName("tgt");
  source->setName("src");
  module->setModuleIdentifier("");
  module->setSourceFileName("");
  std::string text;
  raw_string_ostream(text) << *module;
  return text;
}

} // namespace verifold::testing
