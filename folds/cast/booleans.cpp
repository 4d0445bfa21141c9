// Conversions between booleans and wider integers.

#include "folds/engine/operations.h"
#include "folds/engine/site.h"
#include "folds/families.h"

namespace verifold::folds {
namespace {

bool isBoolean(const Value* value) { return value->getType()->isIntOrIntVectorTy(1); }

/// The condition of `select c, ifTrue, ifFalse`, if the result is a wider integer of the condition's shape.
template <typename IfTrue, typename IfFalse>
Value* widenedCondition(Instruction& root, IfTrue ifTrue, IfFalse ifFalse) {
  Value* c;
  if (!match(&root, m_Select(m_Value(c), ifTrue, ifFalse))) return nullptr;
  return !isBoolean(&root) && haveSameShape(c->getType(), root.getType()) ? c : nullptr;
}

constexpr Fold selectOneZero{.name = "cast.select-one-zero",
                             .identity = "select c, 1, 0 => zext c",
                             .conditions = "The result is wider than a boolean, and has the shape of `c`.",
                             .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                               Value* c = widenedCondition(root, m_One(), m_ZeroInt());
                               return c ? site.build.CreateZExt(c, root.getType()) : nullptr;
                             }};

constexpr Fold selectZeroOne{.name = "cast.select-zero-one",
                             .identity = "select c, 0, 1 => zext !c",
                             .conditions = "Those of cast.select-one-zero.",
                             .profit = Profit::Always,
                             .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                               Value* c = widenedCondition(root, m_ZeroInt(), m_One());
                               return c ? site.build.CreateZExt(site.invert(c), root.getType()) : nullptr;
                             }};

constexpr Fold selectSignMask{
    .name = "cast.select-sign-mask",
    .identity = "select (x < 0), -1, 0 => ashr x, width - 1",
    .conditions =
        "Any test of the sign bit, with the arms to match. A trunc or sext fits the result, which has "
        "the shape of `x`.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* onesIfTrue = widenedCondition(root, m_AllOnes(), m_ZeroInt());
      Value* c = onesIfTrue ? onesIfTrue : widenedCondition(root, m_ZeroInt(), m_AllOnes());
      Value* x;
      CmpPredicate predicate;
      const APInt* bound;
      bool trueIfNegative;
      if (!c || !match(c, m_c_ICmp(predicate, m_Value(x), m_APInt(bound)))) return {};
      if (!isSignBitCheck(predicate, *bound, trueIfNegative) || trueIfNegative != (c == onesIfTrue))
        return {};
      return site.build.CreateSExtOrTrunc(site.build.CreateAShr(x, bound->getBitWidth() - 1), root.getType());
    }};

constexpr Fold truncToBool{
    .name = "cast.trunc-to-bool",
    .identity = "trunc x to i1 => (x & 1) != 0",
    .conditions = "Always. With nuw or nsw, or if `x` is known to be 0 or 1, the mask is left out.",
    .profit = Profit::Always,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* x;
      if (!match(&root, m_Trunc(m_Value(x))) || !isBoolean(&root)) return {};
      const bool bitDecides = root.hasPoisonGeneratingFlags() || site.knownBits(x).countMaxActiveBits() <= 1;
      return site.build.CreateIsNotNull(bitDecides ? x : site.build.CreateAnd(x, 1));
    }};

/// `zext (x == constant)` or `zext (x != constant)`, where at most one bit of `x` can be set.
struct BitTest {
  Value* x;
  APInt bit, constant;
  bool equal;

  bool canBeEqual() const { return constant.isSubsetOf(bit); }
};

std::optional<BitTest> matchBitTest(Instruction& root, Site& site) {
  Value* x;
  CmpPredicate predicate;
  const APInt* constant;
  if (!match(&root, m_ZExt(m_c_ICmp(predicate, m_Value(x), m_APInt(constant))))) return std::nullopt;
  if (!ICmpInst::isEquality(predicate)) return std::nullopt;
  const APInt bit = site.knownBits(x).getMaxValue();
  if (!bit.isPowerOf2()) return std::nullopt;
  return BitTest{x, bit, *constant, predicate == CmpInst::ICMP_EQ};
}

constexpr Fold zextBitTest{
    .name = "cast.zext-bit-test",
    .identity = "zext (x != 0) => x >> k",
    .conditions =
        "Only bit `k` of `x` can be set. The test is `==` or `!=`, with 0 or that bit; an xor inverts "
        "the result where needed. It pays if the compare has no other user.",
    .profit = Profit::Always,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      const auto test = matchBitTest(root, site);
      if (!test || !test->canBeEqual() || !site.hasOneUser(root.getOperand(0))) return {};
      Value* lowest = test->bit.isOne() ? test->x : site.build.CreateLShr(test->x, test->bit.logBase2());
      Value* isSet = site.build.CreateZExtOrTrunc(lowest, root.getType());
      return test->equal == test->constant.isZero() ? site.build.CreateXor(isSet, 1) : isSet;
    }};

constexpr Fold zextBitTestConst{.name = "cast.zext-bit-test-const",
                                .identity = "zext (x == C) => 0",
                                .conditions =
                                    "Only one bit of `x` can be set, and `C` has another. `!=` gives 1.",
                                .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                                  const auto test = matchBitTest(root, site);
                                  if (!test || test->canBeEqual()) return {};
                                  return ConstantInt::get(root.getType(), test->equal ? 0 : 1);
                                }};

constexpr Fold zextNot{.name = "cast.zext-not",
                       .identity = "zext !b => (zext b) ^ 1",
                       .conditions = "`b` is a boolean. A compare with no other use is inverted instead.",
                       .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                         Value* b;
                         if (!match(&root, m_ZExt(m_Not(m_Value(b)))) || !isBoolean(b)) return {};
                         if (match(b, m_OneUse(m_Cmp())))
                           return site.build.CreateZExt(site.invert(b), root.getType());
                         return site.build.CreateXor(site.build.CreateZExt(b, root.getType()), 1);
                       }};

constexpr Fold sextNot{.name = "cast.sext-not",
                       .identity = "sext ~b => ~(sext b)",
                       .conditions = "Always.",
                       .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                         Value* b;
                         if (!match(&root, m_SExt(m_Not(m_Value(b))))) return {};
                         return site.build.CreateNot(site.build.CreateSExt(b, root.getType()));
                       }};

} // namespace

std::vector<Fold> castBooleanFolds() {
  return {selectOneZero, selectZeroOne,    selectSignMask, truncToBool,
          zextBitTest,   zextBitTestConst, zextNot,        sextNot};
}

} // namespace verifold::folds
