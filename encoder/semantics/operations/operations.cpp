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

Evaluator findUpdate(llvm::AtomicRMWInst::BinOp operation) {
  using llvm::AtomicRMWInst;
  switch (operation) {
  case AtomicRMWInst::FAdd: return findInstruction(llvm::Instruction::FAdd);
  case AtomicRMWInst::FSub: return findInstruction(llvm::Instruction::FSub);
  case AtomicRMWInst::FMin: return findIntrinsic(llvm::Intrinsic::minnum);
  case AtomicRMWInst::FMax: return findIntrinsic(llvm::Intrinsic::maxnum);
  case AtomicRMWInst::FMinimum: return findIntrinsic(llvm::Intrinsic::minimum);
  case AtomicRMWInst::FMaximum: return findIntrinsic(llvm::Intrinsic::maximum);
  default: throw Unsupported("atomicrmw " + AtomicRMWInst::getOperationName(operation).str());
  }
}

/// A site at which the loaded value takes the place of the pointer.
class UpdateSite final : public Site {
public:
  UpdateSite(Site& site, const Value& loaded) : site(site), loaded(loaded) {}

  Value operand(unsigned index) override { return index == 0 ? loaded : site.operand(index); }

  Graph& graph() const override { return site.graph(); }
  const llvm::Function& function() const override { return site.function(); }
  llvm::SmallVector<llvm::Type*, 4> laneTypes(llvm::Type* type) const override {
    return site.laneTypes(type);
  }
  unsigned vscale() const override { return site.vscale(); }
  void undefinedIf(Term condition, const char* why) override { site.undefinedIf(condition, why); }
  Scalar requireDefined(Term lane, const char* why) override { return site.requireDefined(lane, why); }
  Term choose(ChoiceKind kind, unsigned width, llvm::ArrayRef<Term> operands) override {
    return site.choose(kind, width, operands);
  }
  void approximateIf(Term condition, const char* why) override { site.approximateIf(condition, why); }

private:
  Site& site;
  const Value& loaded;
};

} // namespace

std::span<const OperationFamily> operationFamilies() {
  static const OperationFamily families[] = {integerInstructions(), integerIntrinsics(), vectorOperations(),
                                             floatArithmetic(),     floatOrder(),        floatConversions(),
                                             transcendentals(),     x86Intrinsics()};
  return families;
}

Evaluator findInstruction(unsigned opcode) { return find(&OperationFamily::instructions, opcode); }
Evaluator findIntrinsic(llvm::Intrinsic::ID id) { return find(&OperationFamily::intrinsics, id); }

Value updateFloats(Site& site, const llvm::Instruction& update, const Value& loaded) {
  UpdateSite updating(site, loaded);
  return findUpdate(llvm::cast<llvm::AtomicRMWInst>(update).getOperation())(updating, update);
}

std::optional<Value> evaluateOperation(Site& site, const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const Evaluator evaluate =
      call ? findIntrinsic(call->getIntrinsicID()) : findInstruction(instruction.getOpcode());
  if (!evaluate) return std::nullopt;
  return evaluate(site, instruction);
}

} // namespace verifold
