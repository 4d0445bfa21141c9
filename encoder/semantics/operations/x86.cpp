// The integer vector and bit-field intrinsics of x86, at every vector length.

#include "encoder/semantics/operations/integers.h"
#include "encoder/semantics/operations/lifter.h"
#include "encoder/semantics/operations/table.h"
#include "encoder/semantics/operations/vectors.h"

#include <llvm/IR/IntrinsicsX86.h>

namespace verifold {
namespace {

using llvm::ArrayRef;

/// Wider instructions repeat the 128-bit one on each block.
size_t lanesPerBlock(const Value& vector) { return 128 / vector[0].width(); }

/// The count is the low 64 bits of the second operand.
Terms laneAndCount(ArrayRef<Value> operands, size_t position, size_t) {
  Terms lanes{operands[0][position]};
  llvm::append_range(lanes, llvm::reverse(ArrayRef(operands[1]).take_front(lanesPerBlock(operands[1]) / 2)));
  return lanes;
}

/// A block of the result draws `count` lanes at a time from that block of one operand, then of the other.
Terms fromBothBlocks(ArrayRef<Value> operands, size_t position, size_t count) {
  const size_t block = lanesPerBlock(operands[0]), first = position * count;
  return Terms(
      ArrayRef(operands[first / block % 2]).slice(first / (2 * block) * block + first % block, count));
}

Terms neighbours(ArrayRef<Value> operands, size_t position, size_t) {
  return fromBothBlocks(operands, position, 2);
}
Terms packed(ArrayRef<Value> operands, size_t position, size_t) {
  return fromBothBlocks(operands, position, 1);
}

/// The narrow lanes of each operand in turn that lie where a wide lane of the result does.
Terms overlapping(ArrayRef<Value> operands, size_t position, size_t length) {
  const size_t count = operands[0].size() / length;
  Terms lanes;
  for (const Value& operand : operands)
    llvm::append_range(lanes, ArrayRef(operand).slice(position * count, count));
  return lanes;
}

/// An oversized count shifts every bit out, as the operators on terms do.
template <Op Operator>
Term shift(LaneOperation& op) {
  Terms parts;
  for (unsigned index : llvm::seq(1U, op.size())) parts.push_back(op[index]);
  const unsigned width = op.resultWidth();
  return binary(Operator, op[0],
                zext(saturate(concat(parts), std::min(width, parts[0].width()), Unsigned), width));
}

Term average(LaneOperation& op) {
  const unsigned width = op.resultWidth();
  const Term a = zext(op[0], width + 1);
  return topBits(a + zext(op[1], width + 1) + 1, width);
}

Term applySign(LaneOperation& op) { return ite(eq(op[1], 0), op[1], negateIf(signBit(op[1]), op[0])); }

Term wideProduct(Term a, Signedness aSign, Term b, Signedness bSign) {
  const Term wide = extend(a, 2 * a.width(), aSign);
  return wide * extend(b, wide.width(), bSign);
}

template <Signedness Sign>
Term multiplyHigh(LaneOperation& op) {
  return topBits(wideProduct(op[0], Sign, op[1], Sign), op.resultWidth());
}

Term multiplyRounded(LaneOperation& op) {
  return extract(wideProduct(op[0], Signed, op[1], Signed) + 0x4000, 15, 16);
}

Term add(LaneOperation& op) { return op[0] + op[1]; }
Term subtract(LaneOperation& op) { return op[0] - op[1]; }
Term addSaturating(LaneOperation& op) { return saturatingAdd(op[0], op[1], Signed); }
Term subtractSaturating(LaneOperation& op) { return saturatingSubtract(op[0], op[1], Signed); }

Term multiplyAddWords(LaneOperation& op) {
  const Term low = wideProduct(op[0], Signed, op[2], Signed);
  return low + wideProduct(op[1], Signed, op[3], Signed);
}

Term multiplyAddBytes(LaneOperation& op) {
  const Term low = wideProduct(op[0], Unsigned, op[2], Signed);
  return saturatingAdd(low, wideProduct(op[1], Unsigned, op[3], Signed), Signed);
}

Term sumOfDistances(LaneOperation& op) {
  Term sum = op.graph().zero(16);
  for (unsigned index : llvm::seq(8)) {
    const Term a = op[index], b = op[index + 8], difference = a - b;
    sum = sum + zext(negateIf(ult(a, b), difference), 16);
  }
  return zext(sum, op.resultWidth());
}

/// The operand is signed either way.
template <Signedness Sign>
Term pack(LaneOperation& op) {
  const Term clamped = saturate(op[0], op.resultWidth(), Sign);
  return Sign ? clamped : ite(signBit(op[0]), number(clamped, 0), clamped);
}

Term signMask(LaneOperation& op) {
  Terms signs;
  for (unsigned index : llvm::reverse(llvm::seq(op.size()))) signs.push_back(signBit(op[index]));
  return zext(concat(signs), op.resultWidth());
}

Value shuffleBytes(Site& site, const llvm::Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  Value result;
  for (auto [position, lane] : llvm::enumerate(operands[1])) {
    const Scalar control = read(lane);
    const Scalar byte =
        elementAt(ArrayRef(operands[0]).slice(position / 16 * 16, 16), trunc(control.bits, 4), lane);
    const Term cleared = signBit(control.bits);
    const Term bits = ite(cleared, number(byte.bits, 0), byte.bits);
    result.push_back(makeLane({bits, control.poison | (~cleared & byte.poison), {}}));
  }
  return result;
}

Value blend(Site& site, const llvm::Instruction& instruction) {
  const auto operands = operandsOf(site, instruction);
  Value result;
  for (auto [a, b, lane] : llvm::zip_equal(operands[0], operands[1], operands[2])) {
    const Scalar control = read(lane);
    result.push_back(chooseLane(lane, signBit(control.bits), control.poison, b, a));
  }
  return result;
}

Term lowBits(Term value, Term count) {
  return value & ~binary(Op::Shl, value.graph().ones(value.width()), zext(count, value.width()));
}

Term zeroHighBits(LaneOperation& op) { return lowBits(op[0], trunc(op[1], 8)); }

Term extractField(LaneOperation& op) {
  const Term shifted = binary(Op::LShr, op[0], zext(trunc(op[1], 8), op.resultWidth()));
  return lowBits(shifted, extract(op[1], 8, 8));
}

Term gatherBits(LaneOperation& op) {
  const unsigned width = op.resultWidth();
  Term result = op.graph().zero(width);
  for (unsigned index : llvm::reverse(llvm::seq(width))) {
    const Term longer = concat({trunc(result, width - 1), extract(op[0], index, 1)});
    result = ite(extract(op[1], index, 1), longer, result);
  }
  return result;
}

Term scatterBits(LaneOperation& op) {
  Term rest = op[0];
  Terms bits;
  for (unsigned index : llvm::seq(op.resultWidth())) {
    const Term takes = extract(op[1], index, 1);
    bits.insert(bits.begin(), takes & trunc(rest, 1));
    rest = ite(takes, binary(Op::LShr, rest, number(rest, 1)), rest);
  }
  return concat(bits);
}

std::vector<OperationRow> listRows() {
  using namespace llvm::Intrinsic;
  const std::pair<Evaluator, std::vector<ID>> groups[] = {
      {gathered<laneAndCount, shift<Op::Shl>>,
       {x86_avx2_psll_d, x86_avx2_psll_q, x86_avx2_psll_w, x86_avx512_psll_d_512, x86_avx512_psll_q_512,
        x86_avx512_psll_w_512, x86_sse2_psll_d, x86_sse2_psll_q, x86_sse2_psll_w}},
      {lanewise<shift<Op::Shl>>,
       {x86_avx2_pslli_d, x86_avx2_pslli_q, x86_avx2_pslli_w, x86_avx2_psllv_d, x86_avx2_psllv_d_256,
        x86_avx2_psllv_q, x86_avx2_psllv_q_256, x86_avx512_pslli_d_512, x86_avx512_pslli_q_512,
        x86_avx512_pslli_w_512, x86_avx512_psllv_d_512, x86_avx512_psllv_q_512, x86_avx512_psllv_w_128,
        x86_avx512_psllv_w_256, x86_avx512_psllv_w_512, x86_sse2_pslli_d, x86_sse2_pslli_q,
        x86_sse2_pslli_w}},
      {gathered<laneAndCount, shift<Op::LShr>>,
       {x86_avx2_psrl_d, x86_avx2_psrl_q, x86_avx2_psrl_w, x86_avx512_psrl_d_512, x86_avx512_psrl_q_512,
        x86_avx512_psrl_w_512, x86_sse2_psrl_d, x86_sse2_psrl_q, x86_sse2_psrl_w}},
      {lanewise<shift<Op::LShr>>,
       {x86_avx2_psrli_d, x86_avx2_psrli_q, x86_avx2_psrli_w, x86_avx2_psrlv_d, x86_avx2_psrlv_d_256,
        x86_avx2_psrlv_q, x86_avx2_psrlv_q_256, x86_avx512_psrli_d_512, x86_avx512_psrli_q_512,
        x86_avx512_psrli_w_512, x86_avx512_psrlv_d_512, x86_avx512_psrlv_q_512, x86_avx512_psrlv_w_128,
        x86_avx512_psrlv_w_256, x86_avx512_psrlv_w_512, x86_sse2_psrli_d, x86_sse2_psrli_q,
        x86_sse2_psrli_w}},
      {gathered<laneAndCount, shift<Op::AShr>>,
       {x86_avx2_psra_d, x86_avx2_psra_w, x86_avx512_psra_d_512, x86_avx512_psra_q_128, x86_avx512_psra_q_256,
        x86_avx512_psra_q_512, x86_avx512_psra_w_512, x86_sse2_psra_d, x86_sse2_psra_w}},
      {lanewise<shift<Op::AShr>>,
       {x86_avx2_psrai_d, x86_avx2_psrai_w, x86_avx2_psrav_d, x86_avx2_psrav_d_256, x86_avx512_psrai_d_512,
        x86_avx512_psrai_q_128, x86_avx512_psrai_q_256, x86_avx512_psrai_q_512, x86_avx512_psrai_w_512,
        x86_avx512_psrav_d_512, x86_avx512_psrav_q_128, x86_avx512_psrav_q_256, x86_avx512_psrav_q_512,
        x86_avx512_psrav_w_128, x86_avx512_psrav_w_256, x86_avx512_psrav_w_512, x86_sse2_psrai_d,
        x86_sse2_psrai_w}},
      {lanewise<average>,
       {x86_avx2_pavg_b, x86_avx2_pavg_w, x86_avx512_pavg_b_512, x86_avx512_pavg_w_512, x86_sse2_pavg_b,
        x86_sse2_pavg_w}},
      {lanewise<applySign>,
       {x86_avx2_psign_b, x86_avx2_psign_d, x86_avx2_psign_w, x86_ssse3_psign_b_128, x86_ssse3_psign_d_128,
        x86_ssse3_psign_w_128}},
      {lanewise<multiplyHigh<Signed>>, {x86_avx2_pmulh_w, x86_avx512_pmulh_w_512, x86_sse2_pmulh_w}},
      {lanewise<multiplyHigh<Unsigned>>, {x86_avx2_pmulhu_w, x86_avx512_pmulhu_w_512, x86_sse2_pmulhu_w}},
      {lanewise<multiplyRounded>, {x86_avx2_pmul_hr_sw, x86_avx512_pmul_hr_sw_512, x86_ssse3_pmul_hr_sw_128}},
      {gathered<neighbours, add>,
       {x86_avx2_phadd_d, x86_avx2_phadd_w, x86_ssse3_phadd_d_128, x86_ssse3_phadd_w_128}},
      {gathered<neighbours, addSaturating>, {x86_avx2_phadd_sw, x86_ssse3_phadd_sw_128}},
      {gathered<neighbours, subtract>,
       {x86_avx2_phsub_d, x86_avx2_phsub_w, x86_ssse3_phsub_d_128, x86_ssse3_phsub_w_128}},
      {gathered<neighbours, subtractSaturating>, {x86_avx2_phsub_sw, x86_ssse3_phsub_sw_128}},
      {gathered<overlapping, multiplyAddWords>,
       {x86_avx2_pmadd_wd, x86_avx512_pmaddw_d_512, x86_sse2_pmadd_wd}},
      {gathered<overlapping, multiplyAddBytes>,
       {x86_avx2_pmadd_ub_sw, x86_avx512_pmaddubs_w_512, x86_ssse3_pmadd_ub_sw_128}},
      {gathered<overlapping, sumOfDistances>, {x86_avx2_psad_bw, x86_avx512_psad_bw_512, x86_sse2_psad_bw}},
      {gathered<packed, pack<Signed>>,
       {x86_avx2_packssdw, x86_avx2_packsswb, x86_avx512_packssdw_512, x86_avx512_packsswb_512,
        x86_sse2_packssdw_128, x86_sse2_packsswb_128}},
      {gathered<packed, pack<Unsigned>>,
       {x86_avx2_packusdw, x86_avx2_packuswb, x86_avx512_packusdw_512, x86_avx512_packuswb_512,
        x86_sse2_packuswb_128, x86_sse41_packusdw}},
      {gathered<overlapping, signMask>,
       {x86_avx_movmsk_pd_256, x86_avx_movmsk_ps_256, x86_avx2_pmovmskb, x86_sse_movmsk_ps,
        x86_sse2_movmsk_pd, x86_sse2_pmovmskb_128}},
      {shuffleBytes, {x86_avx2_pshuf_b, x86_avx512_pshuf_b_512, x86_ssse3_pshuf_b_128}},
      {blend,
       {x86_avx_blendv_pd_256, x86_avx_blendv_ps_256, x86_avx2_pblendvb, x86_sse41_blendvpd,
        x86_sse41_blendvps, x86_sse41_pblendvb}},
      {lanewise<zeroHighBits>, {x86_bmi_bzhi_32, x86_bmi_bzhi_64}},
      {lanewise<extractField>, {x86_bmi_bextr_32, x86_bmi_bextr_64}},
      {lanewise<gatherBits>, {x86_bmi_pext_32, x86_bmi_pext_64}},
      {lanewise<scatterBits>, {x86_bmi_pdep_32, x86_bmi_pdep_64}},
  };
  std::vector<OperationRow> rows;
  for (const auto& [evaluate, ids] : groups)
    for (const ID id : ids) rows.push_back({id, evaluate});
  return rows;
}

} // namespace

OperationFamily x86Intrinsics() {
  static const std::vector<OperationRow> intrinsics = listRows();
  return {"x86 intrinsics", {}, intrinsics};
}

} // namespace verifold
