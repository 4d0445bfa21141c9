// A compare of a select with one of its own arms, and what a branch on it says about the select.

#include "folds/engine/site.h"
#include "folds/families.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Dominators.h>

namespace verifold::folds {
namespace {

/// `icmp predicate (select c, r, k), bound`, with the arms and the operands in either order.
struct ComparedSelect {
  SelectInst* select;
  CmpInst::Predicate predicate;
  Value *r, *k, *bound;
  bool kOnTrue;
};

std::optional<ComparedSelect> matchComparedSelect(Instruction& root,
                                                  function_ref<bool(const ComparedSelect&)> accepts) {
  auto* compare = dyn_cast<ICmpInst>(&root);
  if (!compare) return std::nullopt;
  for (unsigned side : {0, 1})
    if (auto* select = dyn_cast<SelectInst>(compare->getOperand(side)))
      for (bool kOnTrue : {false, true}) {
        const ComparedSelect found{.select = select,
                                   .predicate =
                                       side ? compare->getSwappedPredicate() : compare->getPredicate(),
                                   .r = kOnTrue ? select->getFalseValue() : select->getTrueValue(),
                                   .k = kOnTrue ? select->getTrueValue() : select->getFalseValue(),
                                   .bound = compare->getOperand(1 - side),
                                   .kOnTrue = kOnTrue};
        if (accepts(found)) return found;
      }
  return std::nullopt;
}

bool testsOwnArm(const ComparedSelect& found) {
  return ICmpInst::isEquality(found.predicate) && found.bound == found.k;
}

/// The uses of the select that are reached only over an edge that its constant arm cannot take.
SmallVector<Use*> usesThatExcludeK(Instruction& compare, const ComparedSelect& found, Site& site) {
  Constant *k, *bound;
  if (!match(found.k, m_Constant(k)) || !match(found.bound, m_Constant(bound))) return {};
  auto* outcome =
      dyn_cast_or_null<ConstantInt>(ConstantFoldCompareInstOperands(found.predicate, k, bound, site.layout));
  if (!outcome) return {};
  SmallVector<Use*> uses;
  for (User* user : compare.users()) {
    auto* branch = dyn_cast<BranchInst>(user);
    if (!branch || branch->getSuccessor(0) == branch->getSuccessor(1)) continue;
    const BasicBlockEdge edge(branch->getParent(), branch->getSuccessor(outcome->isOne() ? 1 : 0));
    for (Use& use : found.select->uses())
      if (site.analyses.dominators().dominates(edge, use) && !is_contained(uses, &use)) uses.push_back(&use);
  }
  return uses;
}

enum class Join { Logical, Frozen, Plain };

/// `k is chosen || r == k`, or `r is chosen && r != k`. Only the logical join stops the poison of `r`.
Value* testArmsApart(const ComparedSelect& found, Join join, Site& site) {
  const bool equal = found.predicate == CmpInst::ICMP_EQ;
  Value* chosen = found.select->getCondition();
  if (found.kOnTrue != equal) chosen = site.invert(chosen);
  Value* test = site.build.CreateICmp(found.predicate, found.r, found.k);
  if (join == Join::Logical)
    return equal ? site.build.CreateLogicalOr(chosen, test) : site.build.CreateLogicalAnd(chosen, test);
  if (join == Join::Frozen) test = site.build.CreateFreeze(test);
  return equal ? site.build.CreateOr(chosen, test) : site.build.CreateAnd(chosen, test);
}

template <Join join>
Rewrite removeNullTestedSelect(Instruction& root, Site& site) {
  const auto found = matchComparedSelect(
      root, [](const ComparedSelect& found) { return testsOwnArm(found) && isa<Constant>(found.k); });
  if (!found || none_of(root.users(), IsaPred<BranchInst>)) return {};
  if (join == Join::Plain && !site.isWellDefined(found->r) &&
      !impliesPoison(found->r, found->select->getCondition()))
    return {};
  const auto uses = usesThatExcludeK(root, *found, site);
  if (!site.ignoreCost && !found->select->hasNUses(uses.size() + 1)) return {};
  for (Use* use : uses) use->set(found->r);
  return testArmsApart(*found, join, site);
}

constexpr Fold nullTestToOrNoundef{
    .name = "select.null-test-to-or-noundef",
    .identity =
        "y = select c, r, null; br (y == null) => br (!c | r == null), and y => r where it is not null",
    .conditions = "Those of select.null-test-to-logical-or, and `r` is not poison unless `c` is.",
    .profit = Profit::Always,
    .rewrite = removeNullTestedSelect<Join::Plain>};

constexpr Fold nullTestToLogicalOr{
    .name = "select.null-test-to-logical-or",
    .identity =
        "y = select c, r, null; br (y == null) => br (!c || r == null), and y => r where it is not null",
    .conditions =
        "Any constant will do for null, and `!=` gives an and. A use becomes `r` only if the non-null "
        "edge dominates it. It pays if the select has no other use.",
    .profit = Profit::Always,
    .rewrite = removeNullTestedSelect<Join::Logical>};

constexpr Fold nullTestToOr{
    .name = "select.null-test-to-or",
    .identity =
        "y = select c, r, null; br (y == null) => br (!c | freeze (r == null)), and y => r where it is "
        "not null",
    .conditions =
        "Those of select.null-test-to-logical-or, which comes first: name this fold, or skip that one.",
    .profit = Profit::Always,
    .rewrite = removeNullTestedSelect<Join::Frozen>};

constexpr Fold dominatedUse{
    .name = "select.dominated-use",
    .identity = "y = select c, r, K; br (icmp P y, C) => y becomes r past the edge that K cannot take",
    .conditions = "`icmp P K, C` is a constant, and that edge dominates the use. A phi uses a value on its "
                  "incoming edge.",
    .profit = Profit::Always,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      SmallVector<Use*> uses;
      const auto found = matchComparedSelect(root, [&](const ComparedSelect& candidate) {
        uses = usesThatExcludeK(root, candidate, site);
        return !uses.empty();
      });
      if (!found) return {};
      for (Use* use : uses) use->set(found->r);
      return Rewrite::inPlace();
    }};

constexpr Fold eqOwnArm{
    .name = "select.eq-own-arm",
    .identity = "(select c, r, k) == k => !c || r == k",
    .conditions =
        "Integers or pointers, either arm and either operand; `!=` gives `c && r != k`. It pays if the "
        "select has no other user.",
    .profit = Profit::Always,
    .covers = "select.ne-own-arm",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      const auto found = matchComparedSelect(root, testsOwnArm);
      if (!found || !site.hasOneUser(found->select)) return {};
      return testArmsApart(*found, Join::Logical, site);
    }};

} // namespace

std::vector<Fold> selectFolds() {
  return {nullTestToOrNoundef, nullTestToLogicalOr, nullTestToOr, dominatedUse, eqOwnArm};
}

} // namespace verifold::folds
