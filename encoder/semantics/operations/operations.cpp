#include "encoder/semantics/operations/operations.h"

#include "encoder/semantics/operations/table.h"

#include <llvm/IR/IntrinsicInst.h>

namespace verifold {
namespace {

Evaluator find(std::span<const OperationRow> OperationFamily::* rows, unsigned id) {
  for (const OperationFamily& family : operationFamilies())
    for (const OperationRow& row : family.*rows)
      if (row.id == id) return row.evaluate;
  return nullptr;
}

} // namespace

std::span<const OperationFamily> operationFamilies() {
  static const OperationFamily families[] = {integerInstructions(), integerIntrinsics(), vectorOperations(),
                                             floatArithmetic(),     floatOrder(),        floatConversions(),
                                             transcendentals(),     x86Intrinsics()};
  return families;
}

Evaluator findInstruction(unsigned opcode) { return find(&OperationFamily::instructions, opcode); }
Evaluator findIntrinsic(llvm::Intrinsic::ID id) { return find(&OperationFamily::intrinsics, id); }

std::optional<Value> evaluateOperation(Site& site, const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const Evaluator evaluate =
      call ? findIntrinsic(call->getIntrinsicID()) : findInstruction(instruction.getOpcode());
  if (!evaluate) return std::nullopt;
  return evaluate(site, instruction);
}

} // namespace verifold
