// Identities of two's-complement and floating-point arithmetic. None reads an input more often than its
// source does, so each also holds for undef.

#include "folds/engine/operations.h"
#include "folds/engine/site.h"
#include "folds/families.h"

namespace verifold::folds {
namespace {

constexpr Fold zextPlusSext{.name = "binop.zext-plus-sext",
                            .identity = "zext b + sext b => 0",
                            .conditions = "`b` is a boolean.",
                            .rewrite = [](Instruction& root, Site&) -> Rewrite {
                              Value* b;
                              if (!match(&root, m_c_Add(m_ZExt(m_Value(b)), m_SExt(m_Deferred(b)))))
                                return {};
                              if (!b->getType()->isIntOrIntVectorTy(1)) return {};
                              return Constant::getNullValue(root.getType());
                            }};

constexpr Fold xorPlusAnd{
    .name = "binop.xor-plus-and",
    .identity = "(a ^ b) + (a & b) => a | b",
    .conditions = "Always.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *a, *b;
      if (!match(&root, m_c_Add(m_Xor(m_Value(a), m_Value(b)), m_c_And(m_Deferred(a), m_Deferred(b)))))
        return {};
      return site.build.CreateOr(a, b);
    }};

constexpr Fold orPlusAnd{
    .name = "binop.or-plus-and",
    .identity = "(a | b) + (a & b) => a + b",
    .conditions = "Always. Flags stay.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *a, *b;
      if (!match(&root, m_c_Add(m_Or(m_Value(a), m_Value(b)), m_c_And(m_Deferred(a), m_Deferred(b)))))
        return {};
      return site.copy(root, {a, b});
    }};

constexpr Fold addOrNeg{.name = "binop.add-or-neg",
                        .identity = "a + (a | -a) => (a - 1) & a",
                        .conditions = "Always.",
                        .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                          Value* a;
                          if (!match(&root, m_c_Add(m_Value(a), m_c_Or(m_Deferred(a), m_Neg(m_Deferred(a))))))
                            return {};
                          return site.build.CreateAnd(
                              site.build.CreateAdd(a, Constant::getAllOnesValue(a->getType())), a);
                        }};

constexpr Fold ctpopPlusCtpop{
    .name = "binop.ctpop-plus-ctpop",
    .identity = "ctpop a + ctpop b => ctpop (a | b)",
    .conditions = "`a` and `b` have no bit in common.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *a, *b;
      if (!match(&root,
                 m_Add(m_Intrinsic<Intrinsic::ctpop>(m_Value(a)), m_Intrinsic<Intrinsic::ctpop>(m_Value(b)))))
        return {};
      if (!haveNoCommonBitsSet(a, b, site.query())) return {};
      return site.build.CreateUnaryIntrinsic(Intrinsic::ctpop, site.build.CreateOr(a, b));
    }};

constexpr Fold minTimesMax{
    .name = "binop.min-times-max",
    .identity = "min(a, b) * max(a, b) => a * b",
    .conditions = "Both are signed or both unsigned. Any commutative operator will do. Flags stay.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!root.isBinaryOp() || !root.isCommutative()) return {};
      auto* first = dyn_cast<MinMaxIntrinsic>(root.getOperand(0));
      auto* second = dyn_cast<MinMaxIntrinsic>(root.getOperand(1));
      if (!first || !second || second->getIntrinsicID() != getInverseMinMaxIntrinsic(first->getIntrinsicID()))
        return {};
      Value *a = first->getLHS(), *b = first->getRHS();
      if (!match(second, m_c_MaxOrMin(m_Specific(a), m_Specific(b)))) return {};
      return site.copy(root, {a, b});
    }};

constexpr Fold shiftOfBothSides{
    .name = "binop.shift-of-both-sides",
    .identity = "op1 (op2 (shift x, C), K), (shift y, C) => shift (op1 (op2 x, K'), y), C",
    .conditions = "Both operators are bitwise, the shift is logical, and `K` is `K'` shifted by `C`.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!root.isBitwiseLogicOp()) return {};
      for (unsigned side : {0, 1}) {
        auto* inner = dyn_cast<BinaryOperator>(root.getOperand(side));
        auto* shift = dyn_cast<BinaryOperator>(root.getOperand(1 - side));
        Value *x, *y;
        const APInt *amount, *k;
        if (!inner || !shift || !match(shift, m_LogicalShift(m_Value(y), m_APInt(amount)))) continue;
        Value* c = shift->getOperand(1);
        if (!match(inner,
                   m_c_BitwiseLogic(m_BinOp(shift->getOpcode(), m_Value(x), m_Specific(c)), m_APInt(k))))
          continue;
        const bool left = shift->getOpcode() == Instruction::Shl;
        if (amount->ugt(left ? k->countr_zero() : k->countl_zero())) continue;
        Constant* unshifted = ConstantInt::get(x->getType(), left ? k->lshr(*amount) : k->shl(*amount));
        Value* masked = site.build.CreateBinOp(inner->getOpcode(), x, unshifted);
        Value* both = site.build.CreateBinOp(cast<BinaryOperator>(root).getOpcode(), masked, y);
        return site.build.CreateBinOp(shift->getOpcode(), both, c);
      }
      return {};
    }};

/// Whether `(b inner a) outer (c inner a)` equals `(b outer c) inner a`.
bool distributes(unsigned inner, unsigned outer) {
  const bool additive = outer == Instruction::Add || outer == Instruction::Sub;
  switch (inner) {
  case Instruction::Mul: return additive;
  case Instruction::And: return outer == Instruction::Or || outer == Instruction::Xor;
  case Instruction::Or: return outer == Instruction::And;
  case Instruction::Shl: return additive || Instruction::isBitwiseLogicOp(outer);
  case Instruction::LShr:
  case Instruction::AShr: return Instruction::isBitwiseLogicOp(outer);
  default: return false;
  }
}

constexpr Fold factorize{
    .name = "binop.factorize",
    .identity = "a * b + a * c => a * (b + c)",
    .conditions =
        "The inner operator distributes over the outer: mul over add and sub, and over or and xor, or "
        "over and, a shift by `a` over bitwise operators, and shl also over add and sub.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      BinaryOperator *left, *right;
      if (!match(&root, m_BinOp(m_BinOp(left), m_BinOp(right)))) return {};
      const auto inner = left->getOpcode(), outer = cast<BinaryOperator>(root).getOpcode();
      if (right->getOpcode() != inner || !distributes(inner, outer)) return {};
      for (auto [i, j] : {std::pair{1, 1}, {0, 0}, {0, 1}, {1, 0}}) {
        Value* a = left->getOperand(i);
        if (a != right->getOperand(j) || (left->isShift() && (i == 0 || j == 0))) continue;
        Value* rest = site.build.CreateBinOp(outer, left->getOperand(1 - i), right->getOperand(1 - j));
        return i == 0 ? site.build.CreateBinOp(inner, a, rest) : site.build.CreateBinOp(inner, rest, a);
      }
      return {};
    }};

constexpr Fold fnegIntoConstant{
    .name = "binop.fneg-into-constant",
    .identity = "fneg (fmul x, C) => fmul x, -C",
    .conditions =
        "Also fdiv, with `C` on either side. `fneg (fadd x, C)` becomes `fsub -C, x`, and needs nsz. "
        "The default floating-point environment. The inner flags stay.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      BinaryOperator* inner;
      Value* x;
      Constant* c;
      if (!isa<UnaryOperator>(root) || !match(&root, m_FNeg(m_BinOp(inner)))) return {};
      if (!match(inner, m_c_BinOp(m_Value(x), m_ImmConstant(c))) || !hasDefaultFloatEnvironment(root))
        return {};
      Value* negated = site.build.CreateFNeg(c);
      if (inner->getOpcode() == Instruction::FMul || inner->getOpcode() == Instruction::FDiv)
        return inner->getOperand(1) == c ? site.copy(*inner, {x, negated}) : site.copy(*inner, {negated, x});
      if (inner->getOpcode() != Instruction::FAdd) return {};
      if (!root.hasNoSignedZeros() && !inner->hasNoSignedZeros()) return {};
      site.recomputes(*inner);
      return site.build.CreateFSubFMF(negated, x, inner);
    }};

constexpr Fold addToDisjointOr{.name = "binop.add-to-disjoint-or",
                               .identity = "a + b => or disjoint a, b",
                               .conditions = "`a` and `b` have no bit in common.",
                               .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                                 Value *a, *b;
                                 if (!match(&root, m_Add(m_Value(a), m_Value(b))) ||
                                     !haveNoCommonBitsSet(a, b, site.query()))
                                   return {};
                                 return site.build.CreateOr(a, b, "", /*IsDisjoint=*/true);
                               }};

} // namespace

// The last would hide the additions that the others look for.
std::vector<Fold> binopAlgebraFolds() {
  return {zextPlusSext, xorPlusAnd,       orPlusAnd, addOrNeg,         ctpopPlusCtpop,
          minTimesMax,  shiftOfBothSides, factorize, fnegIntoConstant, addToDisjointOr};
}

} // namespace verifold::folds
