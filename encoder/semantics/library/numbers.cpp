// Functions of numbers alone: <math.h> in terms of the intrinsics, and a few on integers.

#include "encoder/semantics/library/library_call.h"
#include "encoder/semantics/operations/float_lane.h"
#include "encoder/semantics/operations/integers.h"
#include "encoder/semantics/operations/operations.h"
#include "encoder/semantics/operations/table.h"
#include "encoder/terms/bit_counts.h"
#include "encoder/terms/traversal.h"

#include <llvm/ADT/DenseSet.h>

namespace verifold {
namespace {

namespace Intrinsic = llvm::Intrinsic;

Value firstSetBit(const LibraryCall& call) {
  const Term value = call[0].bits;
  return call.returnInteger(ite(eq(value, 0), value, countTrailingZeros(value) + 1));
}

Value lastSetBit(const LibraryCall& call) {
  const Term value = call[0].bits;
  return call.returnInteger(number(value, value.width()) - countLeadingZeros(value));
}

Value absolute(const LibraryCall& call) {
  const Term value = call[0].bits;
  call.site.undefinedIf(eq(value, leastOf(call.graph(), value.width(), Signed)), "abs overflows");
  return call.returnInteger(negateIf(signBit(value), value));
}

template <char First, unsigned Count>
Value isAmong(const LibraryCall& call) {
  const Term value = call[0].bits;
  return call.returnTruth(ult(value - number(value, First), number(value, Count)), call.graph().truth(false));
}

Value toAscii(const LibraryCall& call) { return call.returnInteger(trunc(call[0].bits, 7)); }

template <Intrinsic::ID Id>
Value exactly(const LibraryCall& call) {
  return findIntrinsic(Id)(call.site, call.call);
}

/// The LangRef equates these with the intrinsics under nsz.
template <Intrinsic::ID Id>
Value withEitherZero(const LibraryCall& call) {
  const Term lane = exactly<Id>(call)[0];
  const LaneOperation op(call.site, call.call, call.call.getType(), lane);
  const Float value = decodeFloat(op[0], op.resultType);
  return {op.finish(encodeFloat(value.withSign(op.anyIf(value.isZero(), ChoiceKind::Sign, value.sign()))))};
}

/// Whether the lanes read no literal undef and no input twice. Then any pick gives what some defined input
/// does.
bool readEachInputOnce(Terms lanes) {
  const auto isInside = [](Term term) {
    return term.has(Varies) && !term.is(Op::Read) && !term.is(Op::Choice);
  };
  llvm::SmallDenseSet<Term> seen;
  while (!lanes.empty()) {
    const Term lane = lanes.pop_back_val();
    if (!lane.has(Varies)) continue;
    if (!lane.is(Op::Lane) || lane.has(VariesAlways) || !seen.insert(lane).second) return false;
    for (Term part : postOrder(lane[Bits], isInside))
      if (part.is(Op::Read) && part.aux() % FieldCount == Bits) lanes.push_back(part[0]);
  }
  return true;
}

enum Errors : uint8_t { Domain = 1, Overflow = 2, Underflow = 4 };

/// Finds the errors from the classes of the operands and the result. A pole counts as an overflow.
Value reportErrors(const LibraryCall& call, Value result, unsigned errors) {
  if (!isModSet(call.call.getMemoryEffects().getModRef(llvm::IRMemLocation::ErrnoMem))) return result;
  Graph& graph = call.graph();
  Terms operands;
  for (const unsigned index : llvm::seq(call.size())) operands.push_back(call.site.operand(index)[0]);
  const LaneOperation op(call.site, call.call, call.call.getType(), operands);
  Term anyNaN = graph.truth(false), allFinite = graph.truth(true), anyPoison = graph.truth(false);
  for (const unsigned index : llvm::seq(op.size())) {
    anyPoison |= op.isPoison(index);
    if (!call.typeOf(index)->isFloatingPointTy()) continue;
    anyNaN |= decodeFloat(op[index], call.typeOf(index)).isNaN();
    allFinite &= decodeFloat(op[index], call.typeOf(index)).isFinite();
  }
  const Scalar outcome = read(result[0]);
  const Float value = decodeFloat(outcome.bits, call.call.getType());
  const Float first = decodeFloat(op[0], call.typeOf(0));
  // Under nnan, a domain error gives poison.
  const Term domain = graph.truth((errors & Domain) != 0) & ~anyNaN & (value.isNaN() | outcome.poison);
  const Term overflow = graph.truth((errors & Overflow) != 0) & allFinite & value.isInfinite();
  const Term underflow =
      graph.truth((errors & Underflow) != 0) & allFinite & ~first.isZero() & eq(value.exponent(), 0);
  const Term error = makeLane(concat({~anyPoison & (domain | overflow | underflow), domain}));
  // With an undef operand, the call has the error of any one pick. A choice makes proofs slow.
  const Term picked = readEachInputOnce(operands)
                          ? fixed(error).bits
                          : frozen(error, call.site.choose(ChoiceKind::Freeze, 2, error));
  call.memory.setErrnoIf(signBit(picked), trunc(picked, 1));
  return result;
}

template <Intrinsic::ID Id, unsigned Possible>
Value withErrno(const LibraryCall& call) {
  return reportErrors(call, exactly<Id>(call), Possible);
}

Value remainder(const LibraryCall& call) {
  return reportErrors(call, findInstruction(llvm::Instruction::FRem)(call.site, call.call), Domain);
}

std::vector<LibraryRow> listRows() {
  using namespace llvm;
  constexpr unsigned range = Overflow | Underflow;
  const std::pair<decltype(LibraryRow::model), std::vector<LibFunc>> groups[] = {
      {firstSetBit, {LibFunc_ffs, LibFunc_ffsl, LibFunc_ffsll}},
      {lastSetBit, {LibFunc_fls, LibFunc_flsl, LibFunc_flsll}},
      {absolute, {LibFunc_abs, LibFunc_labs, LibFunc_llabs}},
      {isAmong<'0', 10>, {LibFunc_isdigit}},
      {isAmong<0, 128>, {LibFunc_isascii}},
      {toAscii, {LibFunc_toascii}},
      {exactly<Intrinsic::fabs>, {LibFunc_fabs, LibFunc_fabsf, LibFunc_fabsl}},
      {exactly<Intrinsic::copysign>, {LibFunc_copysign, LibFunc_copysignf, LibFunc_copysignl}},
      {exactly<Intrinsic::floor>, {LibFunc_floor, LibFunc_floorf, LibFunc_floorl}},
      {exactly<Intrinsic::ceil>, {LibFunc_ceil, LibFunc_ceilf, LibFunc_ceill}},
      {exactly<Intrinsic::trunc>, {LibFunc_trunc, LibFunc_truncf, LibFunc_truncl}},
      {exactly<Intrinsic::round>, {LibFunc_round, LibFunc_roundf, LibFunc_roundl}},
      {exactly<Intrinsic::roundeven>, {LibFunc_roundeven, LibFunc_roundevenf, LibFunc_roundevenl}},
      {exactly<Intrinsic::rint>, {LibFunc_rint, LibFunc_rintf, LibFunc_rintl}},
      {exactly<Intrinsic::nearbyint>, {LibFunc_nearbyint, LibFunc_nearbyintf, LibFunc_nearbyintl}},
      {withEitherZero<Intrinsic::minnum>, {LibFunc_fmin, LibFunc_fminf, LibFunc_fminl}},
      {withEitherZero<Intrinsic::maxnum>, {LibFunc_fmax, LibFunc_fmaxf, LibFunc_fmaxl}},
      {exactly<Intrinsic::minimumnum>, {LibFunc_fminimum_num, LibFunc_fminimum_numf, LibFunc_fminimum_numl}},
      {exactly<Intrinsic::maximumnum>, {LibFunc_fmaximum_num, LibFunc_fmaximum_numf, LibFunc_fmaximum_numl}},
      {remainder, {LibFunc_fmod, LibFunc_fmodf, LibFunc_fmodl}},
      {withErrno<Intrinsic::sqrt, Domain>, {LibFunc_sqrt, LibFunc_sqrtf, LibFunc_sqrtl}},
      {withErrno<Intrinsic::ldexp, range>, {LibFunc_ldexp, LibFunc_ldexpf, LibFunc_ldexpl}},
      {withErrno<Intrinsic::sin, Domain | Underflow>, {LibFunc_sin, LibFunc_sinf, LibFunc_sinl}},
      {withErrno<Intrinsic::cos, Domain>, {LibFunc_cos, LibFunc_cosf, LibFunc_cosl}},
      {withErrno<Intrinsic::tan, Domain | Underflow>, {LibFunc_tan, LibFunc_tanf, LibFunc_tanl}},
      {withErrno<Intrinsic::asin, Domain | Underflow>, {LibFunc_asin, LibFunc_asinf, LibFunc_asinl}},
      {withErrno<Intrinsic::acos, Domain>, {LibFunc_acos, LibFunc_acosf, LibFunc_acosl}},
      {withErrno<Intrinsic::atan, Underflow>, {LibFunc_atan, LibFunc_atanf, LibFunc_atanl}},
      {withErrno<Intrinsic::atan2, Underflow>, {LibFunc_atan2, LibFunc_atan2f, LibFunc_atan2l}},
      {withErrno<Intrinsic::sinh, range>, {LibFunc_sinh, LibFunc_sinhf, LibFunc_sinhl}},
      {withErrno<Intrinsic::cosh, Overflow>, {LibFunc_cosh, LibFunc_coshf, LibFunc_coshl}},
      {withErrno<Intrinsic::tanh, Underflow>, {LibFunc_tanh, LibFunc_tanhf, LibFunc_tanhl}},
      {withErrno<Intrinsic::exp, range>, {LibFunc_exp, LibFunc_expf, LibFunc_expl}},
      {withErrno<Intrinsic::exp2, range>, {LibFunc_exp2, LibFunc_exp2f, LibFunc_exp2l}},
      {withErrno<Intrinsic::exp10, range>, {LibFunc_exp10, LibFunc_exp10f, LibFunc_exp10l}},
      {withErrno<Intrinsic::log, Domain | Overflow>, {LibFunc_log, LibFunc_logf, LibFunc_logl}},
      {withErrno<Intrinsic::log2, Domain | Overflow>, {LibFunc_log2, LibFunc_log2f, LibFunc_log2l}},
      {withErrno<Intrinsic::log10, Domain | Overflow>, {LibFunc_log10, LibFunc_log10f, LibFunc_log10l}},
      {withErrno<Intrinsic::pow, Domain | range>, {LibFunc_pow, LibFunc_powf, LibFunc_powl}},
  };
  std::vector<LibraryRow> rows;
  for (const auto& [model, functions] : groups)
    for (const LibFunc function : functions) rows.push_back({function, model, ""});
  return rows;
}

} // namespace

std::span<const LibraryRow> numberFunctions() {
  static const std::vector<LibraryRow> rows = listRows();
  return rows;
}

} // namespace verifold
