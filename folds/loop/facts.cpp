#include "folds/loop/facts.h"

#include "folds/engine/analyses.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/IR/ModuleSlotTracker.h>

using namespace llvm;

namespace verifold {
namespace {

const char* nameOf(Loop::LoopBounds::Direction direction) {
  using enum Loop::LoopBounds::Direction;
  return direction == Increasing ? "increasing" : direction == Decreasing ? "decreasing" : "unknown";
}

class Surveyor {
public:
  explicit Surveyor(Function& function)
      : analyses(function), slots(function.getParent(), /*ShouldInitializeAllMetadata=*/false),
        evolution(function, analyses.library(), analyses.assumptions(), analyses.dominators(),
                  analyses.loops()) {
    slots.incorporateFunction(function);
  }

  std::vector<LoopFacts> all() {
    std::vector<LoopFacts> facts;
    for (const Loop* loop : analyses.loops().getLoopsInPreorder()) facts.push_back(survey(*loop));
    return facts;
  }

private:
  std::string name(const Value* value) {
    std::string text;
    raw_string_ostream stream(text);
    if (value) value->printAsOperand(stream, /*PrintType=*/false, slots);
    return text;
  }

  std::vector<std::string> names(ArrayRef<BasicBlock*> blocks) {
    std::vector<std::string> texts;
    for (const BasicBlock* block : blocks) texts.push_back(name(block));
    return texts;
  }

  LoopFacts survey(const Loop& loop) {
    const BranchInst* guard = loop.getLoopGuardBranch();
    SmallVector<BasicBlock*> exits, nonLatchExits;
    loop.getUniqueExitBlocks(exits);
    if (loop.getLoopLatch()) loop.getUniqueNonLatchExitBlocks(nonLatchExits);
    LoopFacts facts{.header = name(loop.getHeader()),
                    .parent = loop.isOutermost() ? "" : name(loop.getParentLoop()->getHeader()),
                    .depth = loop.getLoopDepth(),
                    .preheader = name(loop.getLoopPreheader()),
                    .latch = name(loop.getLoopLatch()),
                    .guard = guard ? name(guard->getParent()) : "",
                    .simplified = loop.isLoopSimplifyForm(),
                    .rotated = loop.isRotatedForm(),
                    .lcssa = loop.isLCSSAForm(analyses.dominators()),
                    .canonical = loop.getCanonicalInductionVariable() != nullptr,
                    .exits = names(exits),
                    .nonLatchExits = names(loop.getLoopLatch() ? nonLatchExits : exits)};
    if (facts.simplified) addCounters(loop, facts);
    return facts;
  }

  void addCounters(const Loop& loop, LoopFacts& facts) {
    const PHINode* counter = loop.getInductionVariable(evolution);
    for (PHINode& phi : loop.getHeader()->phis())
      if (counter && &phi != counter && loop.isAuxiliaryInductionVariable(phi, evolution))
        facts.auxiliaryCounters.push_back(name(&phi));
    const auto bounds = loop.getBounds(evolution);
    if (!bounds) return;
    facts.canonical = loop.isCanonical(evolution);
    const CmpInst::Predicate predicate = bounds->getCanonicalPredicate();
    facts.bounds = {.counter = name(counter),
                    .start = name(&bounds->getInitialIVValue()),
                    .step = stepOf(*bounds),
                    .end = name(&bounds->getFinalIVValue()),
                    .predicate =
                        CmpInst::isIntPredicate(predicate) ? CmpInst::getPredicateName(predicate).str() : "",
                    .direction = nameOf(bounds->getDirection())};
  }

  /// A counter that subtracts has a step that is no value of the function.
  std::string stepOf(const Loop::LoopBounds& bounds) {
    Instruction& next = bounds.getStepInst();
    if (bounds.getStepValue() || next.getOpcode() != Instruction::Sub) return name(bounds.getStepValue());
    if (auto* constant = dyn_cast<ConstantInt>(next.getOperand(1)))
      return name(ConstantExpr::getNeg(constant));
    return "-" + name(next.getOperand(1));
  }

  folds::Analyses analyses;
  ModuleSlotTracker slots;
  ScalarEvolution evolution;
};

} // namespace

std::vector<LoopFacts> loopFacts(Function& function) { return Surveyor(function).all(); }

} // namespace verifold
