#include "proofs/solver/z3_lowering.h"

#include "encoder/terms/traversal.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

using llvm::APInt;

namespace {

Z3_ast roundingMode(Z3_context context, llvm::RoundingMode mode) {
  switch (mode) {
  case llvm::RoundingMode::TowardZero: return Z3_mk_fpa_rtz(context);
  case llvm::RoundingMode::TowardPositive: return Z3_mk_fpa_rtp(context);
  case llvm::RoundingMode::TowardNegative: return Z3_mk_fpa_rtn(context);
  case llvm::RoundingMode::NearestTiesToAway: return Z3_mk_fpa_rna(context);
  default: return Z3_mk_fpa_rne(context);
  }
}

/// SMT-LIB has no way to escape a bar or a backslash, which the name of a global may hold.
std::string quotable(llvm::StringRef name) {
  std::string text;
  for (const char letter : name)
    if (llvm::isPrint(letter) && !llvm::StringRef("|\\%").contains(letter))
      text += letter;
    else
      text += "%" + llvm::toHex(uint8_t(letter));
  return text;
}

} // namespace

z3::expr Z3Lowering::checked(Z3_ast ast) const {
  context.check_error();
  return {context, ast};
}

z3::sort Z3Lowering::sortOf(unsigned width) {
  return width == 1 ? context.bool_sort() : context.bv_sort(width);
}

z3::sort Z3Lowering::sortOf(FloatFormat format) {
  return context.fpa_sort(format.exponentBits(), format.fractionBits() + 1);
}

z3::expr Z3Lowering::constant(const APInt& value) {
  if (value.getBitWidth() == 1) return context.bool_val(value.isOne());
  if (value.getBitWidth() <= 64) return context.bv_val(value.getZExtValue(), value.getBitWidth());
  return context.bv_val(llvm::toString(value, 10, false).c_str(), value.getBitWidth());
}

std::optional<APInt> Z3Lowering::valueOf(const z3::expr& literal) {
  if (literal.is_true() || literal.is_false()) return APInt(1, literal.is_true());
  if (!literal.is_bv() || !literal.is_numeral()) return std::nullopt;
  return APInt(literal.get_sort().bv_size(), Z3_get_numeral_string(literal.ctx(), literal), 10);
}

z3::expr Z3Lowering::bits(Term term) const {
  if (term.width() > 1) return lowered(term);
  return z3::ite(lowered(term), context.bv_val(1, 1), context.bv_val(0, 1));
}

z3::func_decl Z3Lowering::declaration(Term application) {
  z3::sort_vector domain(context);
  for (Term arg : application.args()) domain.push_back(sortOf(arg.width()));
  // The prefix keeps a symbol apart from SMT-LIB's own names, and from fmod.
  const std::string name = application.is(Op::FRem) ? "fmod" + std::to_string(application.aux())
                                                    : "$" + quotable(application.symbol().name);
  return context.function(name.c_str(), domain, sortOf(application.width()));
}

z3::expr Z3Lowering::operator()(Term term) {
  for (Term part : postOrder(term, [&](Term next) { return !done.contains(next); })) {
    if (done.contains(part)) continue;
    const z3::expr result = lower(part);
    done.try_emplace(part, part.width() == 1 && !result.is_bool() ? result == context.bv_val(1, 1) : result);
  }
  return lowered(term);
}

z3::expr Z3Lowering::formula(Term term) {
  const z3::expr root = (*this)(term);
  conditions.push_back(root);
  return conditions.size() == 1 ? root : z3::mk_and(conditions);
}

z3::expr Z3Lowering::lower(Term term) {
  const auto chain = [&](Z3_ast (*make)(Z3_context, Z3_ast, Z3_ast), bool onBits = true) {
    const auto operand = [&](Term arg) { return onBits ? bits(arg) : lowered(arg); };
    z3::expr result = operand(term[0]);
    for (Term arg : term.args().drop_front()) {
      const z3::expr longer = checked(make(context, result, operand(arg)));
      result = longer; // Z3 4.8's move assignment leaks a reference.
    }
    return result;
  };
  const auto arguments = [&] {
    z3::expr_vector list(context);
    for (Term arg : term.args()) list.push_back(lowered(arg));
    return list;
  };
  const bool isTruth = term.width() == 1;
  switch (term.op()) {
  case Op::Constant: return constant(term.value());
  case Op::Apply:
  case Op::FRem: return declaration(term)(arguments()); // SMT-LIB's remainder is not fmod.
  case Op::Not: return isTruth ? !lowered(term[0]) : ~lowered(term[0]);
  case Op::And: return isTruth ? z3::mk_and(arguments()) : chain(Z3_mk_bvand);
  case Op::Xor: return isTruth ? chain(Z3_mk_xor, false) : chain(Z3_mk_bvxor);
  case Op::Add: return chain(Z3_mk_bvadd);
  case Op::Mul: return chain(Z3_mk_bvmul);
  case Op::UDiv: return chain(Z3_mk_bvudiv);
  case Op::URem: return chain(Z3_mk_bvurem);
  case Op::SDiv: return chain(Z3_mk_bvsdiv);
  case Op::SRem: return chain(Z3_mk_bvsrem);
  case Op::Shl: return chain(Z3_mk_bvshl);
  case Op::LShr: return chain(Z3_mk_bvlshr);
  case Op::AShr: return chain(Z3_mk_bvashr);
  case Op::Concat: return chain(Z3_mk_concat);
  case Op::Extract: return bits(term[0]).extract(term.aux() + term.width() - 1, term.aux());
  case Op::SignExtend: return z3::sext(bits(term[0]), term.width() - term[0].width());
  case Op::Equal: return chain(Z3_mk_eq, false);
  case Op::ULess: return chain(Z3_mk_bvult);
  case Op::SLess: return chain(Z3_mk_bvslt);
  case Op::UMulOverflow:
  case Op::SMulOverflow: {
    const z3::expr a = bits(term[0]), b = bits(term[1]);
    if (term.is(Op::UMulOverflow) && dialect == Dialect::Z3) return !z3::bvmul_no_overflow(a, b, false);
    const auto wide = [&](const z3::expr& word) {
      return (term.is(Op::SMulOverflow) ? z3::sext : z3::zext)(word, term[0].width());
    };
    return wide(a) * wide(b) != wide(a * b);
  }
  case Op::Ite: return z3::ite(lowered(term[0]), lowered(term[1]), lowered(term[2]));
  default: break;
  }
  if (!isFloatOp(term.op())) throw std::logic_error("program structure has no value");
  // SMT-LIB has one NaN, and leaves its bits open.
  const FloatFormat format = FloatMode::decode(term.aux()).result;
  const z3::expr result = lowerFloat(term);
  floats.try_emplace(term, result);
  return z3::ite(checked(Z3_mk_fpa_is_nan(context, result)),
                 constant(format.toBits(llvm::APFloat::getQNaN(format.semantics()))),
                 bitsOfFloat(result, format));
}

/// The standard converts only from bits. Its inverse is a function, not a variable, to serve under
/// quantifiers.
z3::expr Z3Lowering::bitsOfFloat(const z3::expr& value, FloatFormat format) {
  if (dialect == Dialect::Z3) return checked(Z3_mk_fpa_to_ieee_bv(context, value));
  const std::string name = "bits" + std::to_string(format.kind);
  z3::expr pattern = context.function(name.c_str(), sortOf(format), sortOf(format.width()))(value);
  // Z3's operator == would be fp.eq, which confuses the zeros.
  const z3::expr back = checked(Z3_mk_fpa_to_fp_bv(context, pattern, sortOf(format)));
  conditions.push_back(checked(Z3_mk_eq(context, back, value)));
  return pattern;
}

z3::expr Z3Lowering::asFloat(Term term, FloatFormat format) {
  const auto known = floats.find(term);
  if (known != floats.end() && FloatMode::decode(term.aux()).result == format) return known->second;
  return checked(Z3_mk_fpa_to_fp_bv(context, lowered(term), sortOf(format)));
}

z3::expr Z3Lowering::lowerFloat(Term term) {
  const FloatMode mode = FloatMode::decode(term.aux());
  const z3::expr rounding = checked(
      roundingMode(context, term.is(Op::FRound) ? mode.rounding : llvm::RoundingMode::NearestTiesToEven));
  const auto operand = [&](unsigned index) { return asFloat(term[index], mode.operand); };
  switch (term.op()) {
  case Op::FAdd: return checked(Z3_mk_fpa_add(context, rounding, operand(0), operand(1)));
  case Op::FMul: return checked(Z3_mk_fpa_mul(context, rounding, operand(0), operand(1)));
  case Op::FDiv: return checked(Z3_mk_fpa_div(context, rounding, operand(0), operand(1)));
  case Op::FSqrt: return checked(Z3_mk_fpa_sqrt(context, rounding, operand(0)));
  case Op::FFma: return checked(Z3_mk_fpa_fma(context, rounding, operand(0), operand(1), operand(2)));
  case Op::FRound: return checked(Z3_mk_fpa_round_to_integral(context, rounding, operand(0)));
  case Op::FConvert:
    return checked(Z3_mk_fpa_to_fp_float(context, rounding, operand(0), sortOf(mode.result)));
  default: return checked(Z3_mk_fpa_to_fp_signed(context, rounding, bits(term[0]), sortOf(mode.result)));
  }
}

} // namespace verifold
