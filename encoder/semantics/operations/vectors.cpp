// Operations that move lanes about. A lane that is only moved stays the same term.

#include "encoder/semantics/operations/vectors.h"

#include "encoder/semantics/operations/lifter.h"
#include "encoder/semantics/operations/operations.h"
#include "encoder/semantics/operations/table.h"

#include <llvm/IR/Constants.h>

namespace verifold {
namespace {

using llvm::ArrayRef;
using llvm::Instruction;
namespace Intrinsic = llvm::Intrinsic;

size_t lengthOf(const Site& site, llvm::Type* type) { return site.laneTypes(type).size(); }

uint64_t immediate(const Instruction& instruction, unsigned index) {
  return llvm::cast<llvm::ConstantInt>(instruction.getOperand(index))->getZExtValue();
}

/// Alternatives exclude each other, so they can share a pick. Only the lane that decides needs its own.
Scalar readAlternative(Term lane, Term decider) { return read(lane, lane == decider ? 1 : 0); }

Term isPosition(Term index, uint64_t position) {
  return llvm::isUIntN(index.width(), position) ? eq(index, position) : index.graph().truth(false);
}

Term isOutside(Term index, uint64_t length) {
  return llvm::isUIntN(index.width(), length) ? ~ult(index, number(index, length))
                                              : index.graph().truth(false);
}

Value selectValue(Site& site, const Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  Value result;
  for (auto [index, a, b] : llvm::enumerate(operands[1], operands[2])) {
    const Term decider = operands[0][operands[0].size() == 1 ? 0 : index];
    const Scalar condition = read(decider);
    result.push_back(chooseLane(decider, condition.bits, condition.poison, a, b));
  }
  return applyResultFlags(site, instruction, result);
}

Value extractElement(Site& site, const Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  const Value& vector = operands[0];
  const Scalar index = read(operands[1][0]);
  if (index.bits.isConstant() && index.poison.isZero() && index.bits.value().ult(vector.size()))
    return {vector[index.bits.value().getZExtValue()]};
  Scalar element = elementAt(vector, index.bits, operands[1][0]);
  element.poison |= index.poison;
  return {makeLane(element)};
}

Value insertElement(Site& site, const Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  const Term decider = operands[2][0];
  const Scalar index = read(decider);
  const Term poison = index.poison | isOutside(index.bits, operands[0].size());
  Value result;
  for (auto [position, old] : llvm::enumerate(operands[0]))
    result.push_back(chooseLane(decider, isPosition(index.bits, position), poison, operands[1][0], old));
  return result;
}

Value joinOperands(Site& site, unsigned count) {
  Value lanes;
  for (unsigned index : llvm::seq(count)) lanes.append(site.operand(index));
  return lanes;
}

Value shuffle(Site& site, const Instruction& instruction) {
  const Value lanes = joinOperands(site, 2);
  const ArrayRef<int> mask = llvm::cast<llvm::ShuffleVectorInst>(instruction).getShuffleMask();
  Value result;
  // The mask of a scalable shuffle is all zero or all poison.
  for (size_t position : llvm::seq(lengthOf(site, instruction.getType()))) {
    const int from = mask[position % mask.size()];
    result.push_back(from == llvm::PoisonMaskElem ? poisonLike(lanes[0]) : lanes[from]);
  }
  return result;
}

size_t firstLaneOfField(const Site& site, llvm::Type* aggregate, ArrayRef<unsigned> path) {
  size_t first = 0;
  for (unsigned index : path) {
    llvm::Type* field = llvm::ExtractValueInst::getIndexedType(aggregate, index);
    if (aggregate->isArrayTy())
      first += index * lengthOf(site, field);
    else
      for (llvm::Type* earlier : aggregate->subtypes().take_front(index)) first += lengthOf(site, earlier);
    aggregate = field;
  }
  return first;
}

/// Poison if the slice does not fit.
Value slice(const Value& lanes, uint64_t first, size_t length) {
  if (first + length > lanes.size()) return Value(length, poisonLike(lanes[0]));
  return Value(ArrayRef(lanes).slice(first, length));
}

Value replaceSlice(Value lanes, uint64_t first, const Value& part) {
  if (first + part.size() > lanes.size()) return Value(lanes.size(), poisonLike(lanes[0]));
  llvm::copy(part, lanes.begin() + first);
  return lanes;
}

Value extractField(Site& site, const Instruction& instruction) {
  const auto path = llvm::cast<llvm::ExtractValueInst>(instruction).getIndices();
  return slice(site.operand(0), firstLaneOfField(site, instruction.getOperand(0)->getType(), path),
               lengthOf(site, instruction.getType()));
}

Value insertField(Site& site, const Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  const auto path = llvm::cast<llvm::InsertValueInst>(instruction).getIndices();
  return replaceSlice(operands[0], firstLaneOfField(site, instruction.getType(), path), operands[1]);
}

uint64_t scaleOf(const Site& site, llvm::Type* part) { return part->isScalableTy() ? site.vscale() : 1; }

Value extractVector(Site& site, const Instruction& instruction) {
  llvm::Type* part = instruction.getType();
  return slice(site.operand(0), immediate(instruction, 1) * scaleOf(site, part), lengthOf(site, part));
}

Value insertVector(Site& site, const Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  const uint64_t scale = scaleOf(site, instruction.getOperand(1)->getType());
  return replaceSlice(operands[0], immediate(instruction, 2) * scale, operands[1]);
}

template <bool Left>
Value splice(Site& site, const Instruction& instruction) {
  const size_t length = lengthOf(site, instruction.getType());
  const Value lanes = joinOperands(site, 2);
  const uint64_t amount = immediate(instruction, 2);
  if (amount > length) return Value(length, poisonLike(lanes[0]));
  return slice(lanes, Left ? amount : length - amount, length);
}

Value reverse(Site& site, const Instruction&) {
  const Value lanes = site.operand(0);
  return Value(lanes.rbegin(), lanes.rend());
}

Value transposed(const Value& lanes, size_t rows) {
  const size_t columns = lanes.size() / rows;
  Value result;
  for (size_t column : llvm::seq(columns))
    for (size_t row : llvm::seq(rows)) result.push_back(lanes[row * columns + column]);
  return result;
}

Value interleave(Site& site, const Instruction& instruction) {
  const unsigned factor = llvm::cast<llvm::CallBase>(instruction).arg_size();
  return transposed(joinOperands(site, factor), factor);
}

Value deinterleave(Site& site, const Instruction& instruction) {
  const Value lanes = site.operand(0);
  return transposed(lanes, lanes.size() / instruction.getType()->getStructNumElements());
}

/// A matrix is stored column by column.
Value transposeMatrix(Site& site, const Instruction& instruction) {
  return transposed(site.operand(0), immediate(instruction, 2));
}

Value bitcast(Site& site, const Instruction& instruction) {
  Value lanes = site.operand(0);
  const size_t length = lengthOf(site, instruction.getType());
  if (length == lanes.size()) return lanes;

  // Work from the least significant lane up.
  const bool bigEndian = site.function().getDataLayout().isBigEndian();
  if (bigEndian) std::ranges::reverse(lanes);
  const size_t fromWidth = lanes[0].width(), toWidth = fromWidth * lanes.size() / length;
  Value result;
  for (size_t position : llvm::seq(length)) {
    Reader reader;
    Terms parts, poisons;
    for (size_t bit = position * toWidth, end = bit + toWidth; bit < end; bit += parts.front().width()) {
      const Scalar source = reader(lanes[bit / fromWidth]);
      const size_t low = bit % fromWidth;
      parts.insert(parts.begin(), extract(source.bits, low, std::min(fromWidth - low, end - bit)));
      poisons.push_back(source.poison);
    }
    result.push_back(makeLane({concat(parts), anyOf(site.graph(), poisons), {}}));
  }
  if (bigEndian) std::ranges::reverse(result);
  return result;
}

Term wrapped(Graph& graph, unsigned width, uint64_t value) {
  return graph.constant(llvm::APInt(64, value).zextOrTrunc(width));
}

Term vscale(LaneOperation& op) {
  op.poisonIf(op.graph().truth(!llvm::isUIntN(op.resultWidth(), op.site.vscale())));
  return wrapped(op.graph(), op.resultWidth(), op.site.vscale());
}

Value stepVector(Site& site, const Instruction& instruction) {
  Value result;
  for (auto [position, type] : llvm::enumerate(site.laneTypes(instruction.getType())))
    result.push_back(makeLane(wrapped(site.graph(), type->getIntegerBitWidth(), position)));
  return result;
}

Value activeLaneMask(Site& site, const Instruction& instruction) {
  const Value bounds = joinOperands(site, 2);
  const unsigned wide = bounds[0].width() + 32;
  Value result;
  for (auto [position, type] : llvm::enumerate(site.laneTypes(instruction.getType()))) {
    const LaneOperation op(site, instruction, type, bounds);
    const Term index = zext(op[0], wide) + position;
    result.push_back(op.finish(ult(index, zext(op[1], wide))));
  }
  return result;
}

} // namespace

Term poisonLike(Term like) {
  const Scalar model = read(like);
  return makeLane({model.bits, like.graph().truth(true), model.provenance});
}

Term chooseLane(Term decider, Term condition, Term poison, Term a, Term b) {
  if (poison.isZero() && (condition.isConstant() || a == b)) return condition.isZero() ? b : a;
  const Scalar first = readAlternative(a, decider);
  Scalar chosen = select(condition, first, readAlternative(b, decider));
  chosen.poison |= poison;
  return makeLane(chosen);
}

Scalar elementAt(ArrayRef<Term> lanes, Term index, Term indexLane) {
  Scalar element = readAlternative(lanes.back(), indexLane);
  for (size_t position : llvm::reverse(llvm::seq(lanes.size() - 1))) {
    const Term here = isPosition(index, position);
    element = select(here, readAlternative(lanes[position], indexLane), element);
  }
  element.poison |= isOutside(index, lanes.size());
  return element;
}

OperationFamily vectorOperations() {
  static constexpr OperationRow instructions[] = {
      {Instruction::Select, selectValue},
      {Instruction::BitCast, bitcast},
      {Instruction::ExtractElement, extractElement},
      {Instruction::InsertElement, insertElement},
      {Instruction::ShuffleVector, shuffle},
      {Instruction::ExtractValue, extractField},
      {Instruction::InsertValue, insertField},
  };
  static constexpr OperationRow intrinsics[] = {
      {Intrinsic::vscale, lanewise<vscale>},
      {Intrinsic::stepvector, stepVector},
      {Intrinsic::get_active_lane_mask, activeLaneMask},
      {Intrinsic::vector_extract, extractVector},
      {Intrinsic::vector_insert, insertVector},
      {Intrinsic::vector_reverse, reverse},
      {Intrinsic::vector_splice_left, splice<true>},
      {Intrinsic::vector_splice_right, splice<false>},
      {Intrinsic::vector_interleave2, interleave},
      {Intrinsic::vector_interleave3, interleave},
      {Intrinsic::vector_interleave4, interleave},
      {Intrinsic::vector_deinterleave2, deinterleave},
      {Intrinsic::vector_deinterleave3, deinterleave},
      {Intrinsic::vector_deinterleave4, deinterleave},
      {Intrinsic::matrix_transpose, transposeMatrix},
  };
  return {"Selection, vectors and aggregates", instructions, intrinsics};
}

} // namespace verifold
