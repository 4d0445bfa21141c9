#include "encoder/semantics/operations/lifter.h"

#include "encoder/semantics/operations/operations.h"

namespace verifold {
namespace {

Term evaluateLane(Site& site, const llvm::Instruction& instruction, llvm::Type* type, ScalarFunction function,
                  llvm::ArrayRef<Term> lanes) {
  LaneOperation op(site, instruction, type, lanes);
  return op.finish(function(op));
}

/// Gives commuted instructions the same terms.
void orderPair(Terms& lanes) {
  if (lanes[1] < lanes[0]) std::swap(lanes[0], lanes[1]);
}

} // namespace

LaneOperation::LaneOperation(Site& site, const llvm::Instruction& instruction, llvm::Type* resultType,
                             llvm::ArrayRef<Term> operandLanes)
    : site(site), instruction(instruction), resultType(resultType), lanes(operandLanes),
      poison(site.graph().truth(false)) {
  Reader reader;
  for (Term lane : lanes) {
    operands.push_back(reader(lane));
    poison |= operands.back().poison;
  }
}

llvm::Type* LaneOperation::operandType(unsigned index) const {
  if (llvm::isa<llvm::AtomicRMWInst>(instruction)) return resultType;
  // A reduction combines two lanes of what may be its only argument.
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (call) index = std::min(index, call->arg_size() - 1);
  return instruction.getOperand(index)->getType()->getScalarType();
}

Term LaneOperation::anyIf(Term condition, ChoiceKind kind, Term usual) const {
  return condition.isZero() ? usual : ite(condition, choose(kind, usual.width()), usual);
}

llvm::SmallVector<Value, 3> operandsOf(Site& site, const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  llvm::SmallVector<Value, 3> operands;
  for (unsigned index : llvm::seq(call ? call->arg_size() : instruction.getNumOperands()))
    if (!instruction.getOperand(index)->getType()->isMetadataTy()) operands.push_back(site.operand(index));
  return operands;
}

Value mapLanes(Site& site, const llvm::Instruction& instruction, llvm::ArrayRef<ScalarFunction> fields) {
  const auto operands = operandsOf(site, instruction);
  const auto types = site.laneTypes(instruction.getType());
  const size_t length = types.size() / fields.size();
  // LLVM's constant folder can make such an instruction, and its verifier lets some through.
  if (llvm::any_of(operands,
                   [&](const Value& operand) { return operand.size() != 1 && operand.size() != length; }))
    throw Unsupported("an operand whose length is not its instruction's");
  Value result;
  for (auto [index, type] : llvm::enumerate(types)) {
    Terms lanes;
    for (const Value& operand : operands) lanes.push_back(operand[operand.size() == 1 ? 0 : index % length]);
    if (instruction.isCommutative()) orderPair(lanes);
    result.push_back(evaluateLane(site, instruction, type, fields[index / length], lanes));
  }
  return result;
}

Value gatherLanes(Site& site, const llvm::Instruction& instruction, LaneSelector select,
                  ScalarFunction function) {
  const auto operands = operandsOf(site, instruction);
  const auto types = site.laneTypes(instruction.getType());
  Value result;
  for (auto [position, type] : llvm::enumerate(types))
    result.push_back(
        evaluateLane(site, instruction, type, function, select(operands, position, types.size())));
  return result;
}

Value reduceLanes(Site& site, const llvm::Instruction& instruction, ScalarFunction combine) {
  Terms lanes;
  for (const Value& operand : operandsOf(site, instruction)) lanes.append(operand);
  if (lanes.size() == 1) return applyResultFlags(site, instruction, lanes);
  Term total = lanes[0];
  for (Term lane : llvm::drop_begin(lanes)) {
    Terms pair{total, lane};
    orderPair(pair);
    total = evaluateLane(site, instruction, instruction.getType(), combine, pair);
  }
  return {total};
}

} // namespace verifold
