#include "tests/loops/concrete_run.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace verifold::testing {

using namespace llvm;

std::optional<RunResult> runConcretely(Function& function, int32_t n, int32_t k,
                                       std::vector<uint32_t> memory) {
  constexpr unsigned maxBlocks = 20'000;
  const size_t given = memory.size();
  // A pointer is the number of a word.
  const auto word = [&](int64_t value) {
    return ConstantInt::getSigned(Type::getInt32Ty(function.getContext()), int32_t(value));
  };
  DenseMap<Value*, Constant*> values{
      {function.getArg(0), word(n)}, {function.getArg(1), word(k)}, {function.getArg(2), word(0)}};
  const auto newWord = [&] {
    memory.push_back(0);
    return memory.size() - 1;
  };
  const auto valueOf = [&](Value* value) {
    return isa<Constant>(value) ? cast<Constant>(value) : values.at(value);
  };
  BasicBlock *previous = nullptr, *block = &function.getEntryBlock();
  for (unsigned entered = 0; entered < maxBlocks; ++entered) {
    SmallVector<std::pair<Value*, Constant*>> phis;
    for (PHINode& phi : block->phis())
      phis.emplace_back(&phi, valueOf(phi.getIncomingValueForBlock(previous)));
    for (const auto& [phi, value] : phis) values[phi] = value;
    previous = block;
    for (Instruction& instruction : make_range(previous->getFirstNonPHIIt(), previous->end())) {
      SmallVector<Constant*> operands;
      for (Value* operand : instruction.operand_values())
        if (!isa<BasicBlock>(operand)) operands.push_back(valueOf(operand));
      if (!all_of(operands, IsaPred<ConstantInt>)) return std::nullopt;
      const auto number = [&](size_t index) { return cast<ConstantInt>(operands[index])->getSExtValue(); };
      const size_t address = isa<LoadInst, StoreInst>(instruction) ? number(operands.size() - 1) : 0;
      if (address >= memory.size()) return std::nullopt;
      if (isa<ReturnInst>(instruction))
        return RunResult{uint64_t(number(0)), {memory.begin(), memory.begin() + given}};
      if (isa<BranchInst>(instruction))
        block = instruction.getSuccessor(operands.empty() || number(0) ? 0 : 1);
      else if (isa<StoreInst>(instruction))
        memory[address] = number(0);
      else if (isa<LoadInst>(instruction))
        values[&instruction] = word(memory[address]);
      else if (isa<GetElementPtrInst>(instruction))
        values[&instruction] = word(number(0) + number(1));
      else if (isa<AllocaInst>(instruction))
        values[&instruction] = word(newWord());
      else
        values[&instruction] = ConstantFoldInstOperands(&instruction, operands, function.getDataLayout());
    }
  }
  return std::nullopt;
}

} // namespace verifold::testing
