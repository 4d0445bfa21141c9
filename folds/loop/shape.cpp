// The canonical shapes of a loop, made with LLVM's loop utilities. The root of a loop is its header's
// terminator.

#include "folds/engine/site.h"
#include "folds/families.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/LoopRotationUtils.h>
#include <llvm/Transforms/Utils/LoopSimplify.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

namespace verifold::folds {
namespace {

/// Rotation copies the header, which pays only up to this many instructions.
constexpr unsigned largestCopiedHeader = 16;

Loop* loopAt(Instruction& root, Site& site) {
  if (!root.isTerminator()) return nullptr;
  Loop* loop = site.analyses.loops().getLoopFor(root.getParent());
  return loop && loop->getHeader() == root.getParent() ? loop : nullptr;
}

bool formExitPhis(Loop& loop, Analyses& analyses) {
  return formLCSSARecursively(loop, analyses.dominators(), &analyses.loops(), nullptr);
}

constexpr Fold simplify{.name = "loop.simplify",
                        .identity = "any loop => a loop with a preheader, one latch, and exits of its own",
                        .conditions = "The edges can be split, which those of indirectbr cannot.",
                        .profit = Profit::Always,
                        .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                          Loop* loop = loopAt(root, site);
                          if (!loop || loop->isLoopSimplifyForm()) return {};
                          Analyses& analyses = site.analyses;
                          return Rewrite::inPlace(
                              simplifyLoop(loop, &analyses.dominators(), &analyses.loops(), nullptr,
                                           &analyses.assumptions(), nullptr, /*PreserveLCSSA=*/false));
                        }};

constexpr Fold lcssa{.name = "loop.lcssa",
                     .identity = "a use of a loop's value outside it => a use of a phi in the exit block",
                     .conditions = "The value is not a token.",
                     .profit = Profit::Always,
                     .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                       Loop* loop = loopAt(root, site);
                       if (!loop || loop->isLCSSAForm(site.analyses.dominators())) return {};
                       return Rewrite::inPlace(formExitPhis(*loop, site.analyses));
                     }};

/// A conditional branch outside a loop, and the way that it goes whenever the loop is reached.
struct Guard {
  Value* condition;
  bool holds;
};

SmallVector<Guard> guardsOf(const Loop& loop, Site& site) {
  DominatorTree& dominators = site.analyses.dominators();
  SmallVector<Guard> guards;
  DomTreeNode* node = dominators.getNode(loop.getHeader())->getIDom();
  for (unsigned scanned = 0; node && scanned < site.maxScan; node = node->getIDom(), ++scanned) {
    auto* branch = dyn_cast<BranchInst>(node->getBlock()->getTerminator());
    if (!branch || !branch->isConditional() || isa<Constant>(branch->getCondition())) continue;
    for (unsigned side : {0, 1})
      if (dominators.dominates(BasicBlockEdge(node->getBlock(), branch->getSuccessor(side)),
                               loop.getHeader()))
        guards.push_back({branch->getCondition(), side == 0});
  }
  return guards;
}

bool canRotate(const Loop& loop, const Site& site) {
  const BasicBlock* header = loop.getHeader();
  if (!loop.isLoopSimplifyForm() || loop.isRotatedForm() || !loop.isLoopExiting(header)) return false;
  if (!isa<BranchInst>(header->getTerminator())) return false;
  const auto copied = make_range(header->getFirstNonPHIIt(), header->end());
  if (!site.ignoreCost && hasNItemsOrMore(copied, largestCopiedHeader + 1)) return false;
  return none_of(copied, [](const Instruction& instruction) {
    const auto* call = dyn_cast<CallBase>(&instruction);
    return instruction.getType()->isTokenTy() || (call && (call->isConvergent() || call->cannotDuplicate()));
  });
}

bool rotate(Loop& loop, Site& site) {
  Analyses& analyses = site.analyses;
  const bool addedPhis = formExitPhis(loop, analyses);
  const bool rotated =
      LoopRotation(&loop, &analyses.loops(), &analyses.costs(), &analyses.assumptions(),
                   &analyses.dominators(), nullptr, nullptr, SimplifyQuery(site.layout).getWithoutUndef(),
                   /*RotationOnly=*/true, /*Threshold=*/UINT_MAX, /*IsUtilMode=*/false);
  return addedPhis || rotated;
}

/// Whether a guard shows that the header's test, on the values that enter the loop, stays in the loop.
bool firstTestPasses(const Loop& loop, Site& site) {
  auto* branch = cast<BranchInst>(loop.getHeader()->getTerminator());
  auto onEntry = [&](Value* value) -> Value* {
    Value* first = value->DoPHITranslation(loop.getHeader(), loop.getLoopPreheader());
    return loop.isLoopInvariant(first) ? first : nullptr;
  };
  auto* compare = dyn_cast<ICmpInst>(branch->getCondition());
  Value* test = onEntry(branch->getCondition());
  Value* left = compare ? onEntry(compare->getOperand(0)) : nullptr;
  Value* right = compare ? onEntry(compare->getOperand(1)) : nullptr;
  if (!test && !(left && right)) return false;
  return any_of(guardsOf(loop, site), [&](const Guard& guard) {
    const auto outcome = test ? isImpliedCondition(guard.condition, test, site.layout, guard.holds)
                              : isImpliedCondition(guard.condition, compare->getPredicate(), left, right,
                                                   site.layout, guard.holds);
    return outcome == loop.contains(branch->getSuccessor(0));
  });
}

constexpr Fold rotateGuarded{.name = "loop.rotate-guarded",
                             .identity = "if (g) while (t) B => if (g) do B while (t)",
                             .conditions =
                                 "Those of loop.rotate, and a dominating branch implies the first test.",
                             .profit = Profit::Always,
                             .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                               Loop* loop = loopAt(root, site);
                               if (!loop || !canRotate(*loop, site) || !firstTestPasses(*loop, site))
                                 return {};
                               const bool entersIfTrue = loop->contains(root.getSuccessor(0));
                               BasicBlock* before = loop->getLoopPreheader();
                               if (!rotate(*loop, site)) return {};
                               auto* firstTest = dyn_cast<BranchInst>(before->getTerminator());
                               if (firstTest && firstTest->isConditional()) {
                                 Value* condition = firstTest->getCondition();
                                 firstTest->setCondition(site.build.getInt1(entersIfTrue));
                                 ConstantFoldTerminator(before);
                                 RecursivelyDeleteTriviallyDeadInstructions(condition);
                               }
                               return Rewrite::inPlace();
                             }};

constexpr Fold rotateLoop{
    .name = "loop.rotate",
    .identity = "while (t) B => if (t) do B while (t)",
    .conditions =
        "Simplified form. The header leaves the loop by a branch, and the latch does not leave it. The "
        "header is copied whole, so it holds nothing convergent or non-duplicable. It pays up to 16 "
        "instructions.",
    .profit = Profit::Always,
    .covers =
        "loop.rotate-counted loop.rotate-decreasing loop.rotate-pointer-chase loop.rotate-header-effect "
        "loop.rotate-multi-exit loop.rotate-nested",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Loop* loop = loopAt(root, site);
      return Rewrite::inPlace(loop && canRotate(*loop, site) && rotate(*loop, site));
    }};

constexpr Fold guardImplies{
    .name = "loop.guard-implies",
    .identity = "if (g) loop { .. g .. } => if (g) loop { .. true .. }",
    .conditions =
        "An edge of the guard dominates the loop, within `--max-scan` blocks, and decides the boolean "
        "that is used inside. A select on it becomes its arm.",
    .profit = Profit::Always,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      for (Use& use : root.operands()) {
        if (!use->getType()->isIntegerTy(1) || isa<Constant>(use)) continue;
        Loop* loop = site.analyses.loops().getLoopFor(root.getParent());
        // A phi reads its operand at the end of another block, where the guard may not have been passed.
        if (!loop || isa<PHINode>(root)) return {};
        for (const Guard& guard : guardsOf(*loop, site)) {
          const auto known = isImpliedCondition(guard.condition, use, site.layout, guard.holds);
          if (!known) continue;
          if (isa<SelectInst>(root) && use.getOperandNo() == 0) return root.getOperand(*known ? 1 : 2);
          Value* old = use;
          use.set(site.build.getInt1(*known));
          RecursivelyDeleteTriviallyDeadInstructions(old);
          return Rewrite::inPlace();
        }
      }
      return {};
    }};

} // namespace

std::vector<Fold> loopFolds() { return {simplify, lcssa, rotateGuarded, rotateLoop, guardImplies}; }

} // namespace verifold::folds
