#include "proofs/refinement/loop_shapes.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>

namespace verifold {

using llvm::BasicBlock;
using llvm::Cycle;
using llvm::dyn_cast;

namespace {

constexpr unsigned longestUnrolled = 260;

std::vector<const Cycle*> allCycles(const llvm::CycleInfo& info) {
  std::vector<const Cycle*> cycles;
  for (const BasicBlock& block : *info.getFunction())
    if (const Cycle* cycle = info.getCycle(&block); cycle && cycle->getHeader() == &block)
      cycles.push_back(cycle);
  return cycles;
}

/// A name without what passes append to their copies.
llvm::StringRef stemOf(llvm::StringRef name) {
  return name.substr(0, std::min(name.find(".us"), name.find(".peel")));
}

llvm::StringSet<> namesIn(const Cycle& cycle) {
  llvm::StringSet<> names;
  for (const BasicBlock* block : cycle.blocks()) {
    names.insert(stemOf(block->getName()));
    for (const llvm::Instruction& instruction : *block) names.insert(stemOf(instruction.getName()));
  }
  names.erase("");
  return names;
}

const llvm::Value* nextValue(const llvm::Instruction& instruction, const Cycle& cycle) {
  const auto* phi = dyn_cast<llvm::PHINode>(&instruction);
  if (!phi || phi->getParent() != cycle.getHeader()) return nullptr;
  const llvm::Value* next = *llvm::find_if(phi->incoming_values(), [&](const llvm::Use& use) {
    return cycle.contains(phi->getIncomingBlock(use));
  });
  while ((phi = dyn_cast<llvm::PHINode>(next)) && phi->getNumIncomingValues() == 1)
    next = phi->getIncomingValue(0);
  return next;
}

bool exits(const Cycle& cycle, const BasicBlock* block) {
  return llvm::any_of(llvm::successors(block), [&](const BasicBlock* next) { return !cycle.contains(next); });
}

auto latchesOf(const Cycle& cycle) {
  return llvm::make_filter_range(llvm::predecessors(cycle.getHeader()),
                                 [&cycle](const BasicBlock* block) { return cycle.contains(block); });
}

bool isRotated(const Cycle& cycle) {
  return llvm::all_of(latchesOf(cycle), [&](const BasicBlock* latch) { return exits(cycle, latch); });
}

/// Whether a counter that starts at a constant is compared with one, so that unrolling may come to an end.
bool looksCounted(const Cycle& cycle) {
  const auto isConstant = llvm::IsaPred<llvm::ConstantInt>;
  return llvm::any_of(cycle.getHeader()->phis(), [&](const llvm::PHINode& phi) {
    const auto isTested = [&](const llvm::Value* value) {
      return llvm::any_of(value->users(), [&](const llvm::User* user) {
        return llvm::isa<llvm::ICmpInst>(user) && llvm::any_of(user->operand_values(), isConstant);
      });
    };
    return stepOf(phi, cycle) &&
           llvm::any_of(phi.incoming_values(), [&](const llvm::Value* value) { return isConstant(value); }) &&
           (isTested(&phi) || isTested(nextValue(phi, cycle)));
  });
}

class Cutter {
public:
  explicit Cutter(const llvm::CycleInfo& info)
      : info(info), dominators(const_cast<llvm::Function&>(*info.getFunction())) {}

  bool canCut(const Cycle& cycle, const BasicBlock* block) const {
    const Cycle* inner = info.getCycle(block);
    const BasicBlock* before = inner && inner->getParentCycle() == &cycle && inner->getHeader() == block
                                   ? inner->getCyclePredecessor()
                                   : nullptr;
    const bool isOnEdge =
        before && info.getCycle(before) == &cycle && llvm::count(llvm::successors(before), block) == 1;
    return (inner == &cycle || isOnEdge) && llvm::all_of(latchesOf(cycle), [&](const BasicBlock* latch) {
             return dominators.dominates(block, latch);
           });
  }

  /// The block after the loop's first exit test.
  const BasicBlock* afterFirstTest(const Cycle& cycle) const {
    for (const BasicBlock* block = cycle.getHeader();;) {
      const auto* children = dominators.getNode(block);
      const auto next = llvm::find_if(children->children(),
                                      [&](const auto* child) { return canCut(cycle, child->getBlock()); });
      if (next == children->end()) return cycle.getHeader();
      if (exits(cycle, block)) return (*next)->getBlock();
      block = (*next)->getBlock();
    }
  }

  /// Where to cut the loop so that its iterations start where the other's do.
  const BasicBlock* cutFor(const Cycle& cycle, const Cycle& other) const {
    const llvm::StringRef name = other.getHeader()->getName();
    if (!name.empty() && stemOf(name) == stemOf(cycle.getHeader()->getName()) &&
        (exits(other, other.getHeader()) || !exits(cycle, cycle.getHeader())))
      return cycle.getHeader();
    for (const BasicBlock* block : cycle.blocks())
      if (!name.empty() && block->getName() == name && block != cycle.getHeader() && canCut(cycle, block))
        return block;
    return !isRotated(cycle) && isRotated(other) ? afterFirstTest(cycle) : cycle.getHeader();
  }

private:
  const llvm::CycleInfo& info;
  llvm::DominatorTree dominators;
};

} // namespace

bool LoopPairing::hoistsLoads(const Cycle* source) const {
  const auto loadsIn = [](const Cycle* cycle) {
    size_t count = 0;
    for (const BasicBlock* block : cycle->blocks())
      count += llvm::count_if(*block, llvm::IsaPred<llvm::LoadInst>);
    return count;
  };
  return llvm::any_of(partners, [&](const auto& entry) {
    return entry.second == source && loadsIn(entry.first) < loadsIn(source);
  });
}

std::vector<LoopPairing> loopPairings(const Pair& pair) {
  const llvm::CycleInfo &inSource = pair.cycles(Side::Source), &inTarget = pair.cycles(Side::Target);
  const std::vector<const Cycle*> before = allCycles(inSource), after = allCycles(inTarget);
  if (!llvm::all_of(llvm::concat<const Cycle* const>(before, after), std::mem_fn(&Cycle::isReducible)))
    return {};
  const Cutter ofSource(inSource), ofTarget(inTarget);
  const auto sourceNames = llvm::map_to_vector<2>(before, [](const Cycle* cycle) { return namesIn(*cycle); });
  LoopPairing first;
  for (const auto [position, target] : llvm::enumerate(after)) {
    const llvm::StringSet<> names = namesIn(*target);
    double best = 0;
    const Cycle* partner = nullptr;
    for (const auto [source, theirs] : llvm::zip_equal(before, sourceNames)) {
      const double common =
          llvm::count_if(names.keys(), [&](llvm::StringRef name) { return theirs.contains(name); });
      if (const double share = common / (names.size() + theirs.size() - common + 1); share > best)
        std::tie(best, partner) = std::pair(share, source);
    }
    if (!partner && !before.empty()) partner = before[position * before.size() / after.size()];
    if (!partner) {
      first.plans[target] = {looksCounted(*target) ? longestUnrolled : 2};
      continue;
    }
    first.partners[target] = partner;
    const BasicBlock* cut =
        first.plans.try_emplace(partner, LoopPlan{0, ofSource.cutFor(*partner, *target)}).first->second.cut;
    first.plans[target] = {0, cut == partner->getHeader() ? ofTarget.cutFor(*target, *partner)
                                                          : target->getHeader()};
  }
  std::vector<const Cycle*> removed;
  for (const Cycle* source : before)
    if (first.plans.try_emplace(source, LoopPlan{0, source->getHeader()}).second) removed.push_back(source);

  std::vector<LoopPairing> pairings{first};
  const auto vary = [&](llvm::ArrayRef<const Cycle*> changed, auto change, bool isLikely) {
    LoopPairing other = first;
    for (const Cycle* cycle : changed) change(*cycle, other.plans[cycle]);
    if (!changed.empty()) pairings.insert(isLikely ? pairings.begin() : pairings.end(), std::move(other));
  };
  llvm::erase_if(removed, [](const Cycle* cycle) { return !looksCounted(*cycle); });
  vary(
      removed, [](const Cycle&, LoopPlan& plan) { plan = {longestUnrolled}; },
      pair.target.getInstructionCount() * 2 > pair.source.getInstructionCount());

  std::vector<const Cycle*> paired, peeled;
  llvm::copy_if(before, std::back_inserter(paired),
                [&](const Cycle* cycle) { return first.isPaired(cycle); });
  llvm::copy_if(paired, std::back_inserter(peeled), [&](const Cycle* cycle) {
    const std::string copy = cycle->getHeader()->getName().str() + ".peel";
    return llvm::any_of(pair.target,
                        [&](const BasicBlock& block) { return block.getName().starts_with(copy); });
  });
  for (const unsigned count : {4U, 3U, 2U, 1U})
    vary(peeled, [&](const Cycle&, LoopPlan& plan) { plan.unrolled = count; }, true);
  if (paired.size() > 2) return pairings;
  for (const Cycle* cycle : paired) {
    vary(
        cycle,
        [&](const Cycle& own, LoopPlan& plan) {
          plan.cut = plan.cut == own.getHeader() ? ofSource.afterFirstTest(own) : own.getHeader();
        },
        false);
    for (const unsigned count : {1U, 2U})
      vary(cycle, [&](const Cycle&, LoopPlan& plan) { plan.unrolled = count; }, false);
  }
  for (const Cycle* cycle : after)
    vary(cycle, [](const Cycle&, LoopPlan& plan) { plan.unrolled += 1; }, false);
  return pairings;
}

std::optional<llvm::APInt> stepOf(const llvm::Instruction& phi, const Cycle& cycle) {
  using namespace llvm::PatternMatch;
  const llvm::Value* next = nextValue(phi, cycle);
  const llvm::APInt* step = nullptr;
  if (!next || phi.getType()->isVectorTy()) return std::nullopt;
  if (match(next, m_c_Add(m_Specific(&phi), m_APInt(step)))) return *step;
  if (match(next, m_Sub(m_Specific(&phi), m_APInt(step)))) return -*step;
  if (!phi.getType()->isPointerTy()) return std::nullopt;
  llvm::APInt bytes(phi.getDataLayout().getIndexTypeSizeInBits(phi.getType()), 0);
  return next->stripAndAccumulateConstantOffsets(phi.getDataLayout(), bytes, true) == &phi
             ? std::optional(bytes)
             : std::nullopt;
}

std::vector<const llvm::Value*> boundsOf(const Cycle& cycle) {
  llvm::SmallSetVector<const llvm::Value*, 4> bounds;
  for (const BasicBlock* block : cycle.blocks()) {
    const auto* test = dyn_cast<llvm::BranchInst>(block->getTerminator());
    const auto* compare = test && test->isConditional() && exits(cycle, block)
                              ? dyn_cast<llvm::ICmpInst>(test->getCondition())
                              : nullptr;
    if (!compare) continue;
    for (const llvm::Value* operand : compare->operand_values())
      if (const auto* made = dyn_cast<llvm::Instruction>(operand);
          !made || !cycle.contains(made->getParent()))
        bounds.insert(operand);
  }
  return {bounds.begin(), bounds.end()};
}

unsigned resemblance(const llvm::Instruction& target, const Cycle& ofTarget, const llvm::Instruction& source,
                     const Cycle& ofSource) {
  const llvm::Value *next = nextValue(target, ofTarget), *theirs = nextValue(source, ofSource);
  const auto position = [](const llvm::Instruction& instruction) {
    return std::distance(instruction.getParent()->begin(), instruction.getIterator());
  };
  const std::optional<llvm::APInt> step = stepOf(target, ofTarget), theirStep = stepOf(source, ofSource);
  unsigned score = position(target) == position(source);
  if (source.hasName())
    score += target.getName() == source.getName()             ? 16
             : target.getName().starts_with(source.getName()) ? 4
                                                              : 0;
  if (next && next->hasName() &&
      ((theirs && stemOf(next->getName()) == theirs->getName()) || next->getName() == source.getName()))
    score += 8;
  if (step && theirStep && step->trySExtValue() == theirStep->trySExtValue()) score += 2;
  return score;
}

} // namespace verifold
