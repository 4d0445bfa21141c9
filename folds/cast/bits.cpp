// Masks, shifts and extensions that touch bits which nobody reads, or which are already known.

#include "folds/engine/site.h"
#include "folds/families.h"

namespace verifold::folds {
namespace {

unsigned widthOf(const Value* value) { return value->getType()->getScalarSizeInBits(); }

constexpr Fold demandedTrunc{
    .name = "cast.demanded-trunc",
    .identity = "trunc (op x, C) => trunc x",
    .conditions = "`op` is add, sub, mul, and, or or xor, and changes only bits that are dropped.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      BinaryOperator* op;
      Value* x;
      Constant* c;
      if (!match(&root, m_Trunc(m_BinOp(op))) || !match(op, m_c_BinOp(m_Value(x), m_ImmConstant(c))))
        return {};
      if (op->isShift() || op->isIntDivRem()) return {};
      Constant* identity =
          ConstantExpr::getBinOpIdentity(op->getOpcode(), root.getType(), op->getOperand(1) == c);
      if (site.build.CreateTrunc(c, root.getType()) != identity) return {};
      return site.build.CreateTrunc(x, root.getType());
    }};

constexpr Fold demandedZext{.name = "cast.demanded-zext",
                            .identity = "(zext x) & M => zext x",
                            .conditions = "`M` keeps every bit of `x` that can be set.",
                            .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                              Value* extended;
                              const APInt* mask;
                              if (!match(&root, m_c_And(m_Value(extended), m_APInt(mask))) ||
                                  !isa<ZExtInst>(extended))
                                return {};
                              if (!site.knownBits(extended).getMaxValue().isSubsetOf(*mask)) return {};
                              return extended;
                            }};

/// Whether the user's value, and whether it is poison, depend only on the low bits of `value`.
bool readsOnlyLowBits(User* user, Value* value, unsigned bits) {
  const APInt* c;
  if (match(user, m_c_And(m_Specific(value), m_APInt(c)))) return c->getActiveBits() <= bits;
  if (cast<Instruction>(user)->hasPoisonGeneratingFlags()) return false;
  if (match(user, m_c_Or(m_Specific(value), m_APInt(c)))) return (~*c).getActiveBits() <= bits;
  if (match(user, m_Shl(m_Specific(value), m_APInt(c)))) return c->uge(widthOf(value) - bits);
  return isa<TruncInst>(user) && widthOf(user) <= bits;
}

constexpr Fold demandedSext{
    .name = "cast.demanded-sext",
    .identity = "sext x => zext x",
    .conditions =
        "Every user masks, shifts or truncates the new bits away, or the sign of `x` is known to be zero.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* x;
      if (!match(&root, m_SExt(m_Value(x))) || root.use_empty()) return {};
      const bool unread =
          all_of(root.users(), [&](User* user) { return readsOnlyLowBits(user, &root, widthOf(x)); });
      if (!unread && !site.knownBits(x).isNonNegative()) return {};
      return site.build.CreateZExt(x, root.getType());
    }};

/// Whether `value`, read as unsigned, is a multiple of `divisor` because nothing on the way to it wraps.
bool isUnwrappedMultiple(Value* value, const APInt& divisor, unsigned depth = 4) {
  Value* x;
  const APInt* factor;
  if (depth == 0 || divisor.getActiveBits() > widthOf(value)) return false;
  if (match(value, m_ZExt(m_Value(x))) || match(value, m_NUWTrunc(m_Value(x))) ||
      match(value, m_NUWShl(m_Value(x), m_Value())))
    return isUnwrappedMultiple(x, divisor, depth - 1);
  return match(value, m_c_Mul(m_Value(), m_APInt(factor))) && match(value, m_NUWMul(m_Value(), m_Value())) &&
         factor->urem(divisor.zextOrTrunc(widthOf(value))).isZero();
}

constexpr Fold remOfMultiple{
    .name = "cast.rem-of-multiple",
    .identity = "urem (cast (x * C)), D => 0",
    .conditions =
        "`D` is a power of two and the low bits are known to be zero; or `D` divides `C`, nothing wraps "
        "and no cast drops a bit.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* x;
      const APInt* d;
      if (!match(&root, m_URem(m_Value(x), m_APInt(d))) || d->isZero()) return {};
      const bool lowBitsClear = d->isPowerOf2() && site.knownBits(x).countMinTrailingZeros() >= d->logBase2();
      if (!lowBitsClear && !isUnwrappedMultiple(x, *d)) return {};
      return Constant::getNullValue(root.getType());
    }};

constexpr Fold andTruncAnd{
    .name = "cast.and-trunc-and",
    .identity = "trunc (x & C1) & C2 => trunc x & (trunc C1 & C2)",
    .conditions = "Always.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* x;
      Constant *inner, *outer;
      if (!match(&root, m_c_And(m_Trunc(m_c_And(m_Value(x), m_ImmConstant(inner))), m_ImmConstant(outer))))
        return {};
      Value* mask = site.build.CreateAnd(site.build.CreateTrunc(inner, root.getType()), outer);
      return site.build.CreateAnd(site.build.CreateTrunc(x, root.getType()), mask);
    }};

constexpr Fold andTruncOr{
    .name = "cast.and-trunc-or",
    .identity = "trunc (x | C1) & C2 => C2",
    .conditions = "`C1` has every bit of `C2`.",
    .rewrite = [](Instruction& root, Site&) -> Rewrite {
      const APInt *set, *kept;
      if (!match(&root, m_c_And(m_Trunc(m_c_Or(m_Value(), m_APInt(set))), m_APInt(kept)))) return {};
      if (!kept->isSubsetOf(set->trunc(widthOf(&root)))) return {};
      return ConstantInt::get(root.getType(), *kept);
    }};

/// `outer (inner x, first), second`, perhaps with a bitcast that changes nothing in between.
struct TwoShifts {
  Value* x;
  Instruction::BinaryOps inner, outer;
  unsigned first, second;
};

std::optional<TwoShifts> matchTwoShifts(Instruction& root) {
  Value *between, *x;
  const APInt *first, *second;
  if (!match(&root, m_Shift(m_Value(between), m_APInt(second)))) return std::nullopt;
  if (auto* cast = dyn_cast<BitCastInst>(between); cast && cast->getSrcTy() == root.getType())
    between = cast->getOperand(0);
  if (!match(between, m_Shift(m_Value(x), m_APInt(first)))) return std::nullopt;
  if (first->uge(widthOf(x)) || second->uge(widthOf(x))) return std::nullopt;
  return TwoShifts{x, cast<BinaryOperator>(between)->getOpcode(), cast<BinaryOperator>(root).getOpcode(),
                   unsigned(first->getZExtValue()), unsigned(second->getZExtValue())};
}

Value* shiftBy(Instruction::BinaryOps shift, Value* x, unsigned amount, Site& site) {
  return amount == 0 ? x : site.build.CreateBinOp(shift, x, ConstantInt::get(x->getType(), amount));
}

constexpr Fold shiftShiftSum{
    .name = "cast.shift-shift-sum",
    .identity = "shift (shift x, A), B => shift x, A + B",
    .conditions =
        "One opcode, and amounts below the width. A sum that reaches the width gives 0, or for ashr the "
        "sign.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      const auto shifts = matchTwoShifts(root);
      if (!shifts || shifts->inner != shifts->outer) return {};
      const unsigned sum = shifts->first + shifts->second, most = widthOf(&root) - 1;
      if (sum > most && shifts->outer != Instruction::AShr) return Constant::getNullValue(root.getType());
      return shiftBy(shifts->outer, shifts->x, std::min(sum, most), site);
    }};

constexpr Fold shiftShiftMask{
    .name = "cast.shift-shift-mask",
    .identity = "shl (shr x, A), B => (x shifted by the difference) & (-1 << B)",
    .conditions = "Amounts below the width. The mirror form needs lshr outside.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      const auto shifts = matchTwoShifts(root);
      if (!shifts) return {};
      const auto [x, inner, outer, first, second] = *shifts;
      if (outer == Instruction::AShr || (inner == Instruction::Shl) == (outer == Instruction::Shl)) return {};
      Value* moved =
          first > second ? shiftBy(inner, x, first - second, site) : shiftBy(outer, x, second - first, site);
      return site.build.CreateAnd(moved,
                                  shiftBy(outer, Constant::getAllOnesValue(root.getType()), second, site));
    }};

} // namespace

std::vector<Fold> castBitFolds() {
  return {andTruncOr,   andTruncAnd,   demandedTrunc, demandedZext,
          demandedSext, remOfMultiple, shiftShiftSum, shiftShiftMask};
}

} // namespace verifold::folds
