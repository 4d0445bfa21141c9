// A loop is unrolled, or cut: encoded as one arbitrary iteration, whose state the Director supplies.

#include "encoder/semantics/machine.h"

#include <llvm/Analysis/LoopInfo.h>

namespace verifold {

using llvm::BasicBlock;
using llvm::Instruction;

bool mustProgress(const llvm::Cycle& cycle) {
  const llvm::Function& function = *cycle.getHeader()->getParent();
  if (function.mustProgress()) return true;
  // Loops that share a header are one cycle, and what one of them promises the others do not.
  return llvm::all_of(llvm::predecessors(cycle.getHeader()), [&](const BasicBlock* latch) {
    llvm::MDNode* properties = latch->getTerminator()->getMetadata(llvm::LLVMContext::MD_loop);
    return !cycle.contains(latch) ||
           (properties && llvm::findOptionMDForLoopID(properties, "llvm.loop.mustprogress"));
  });
}

void Machine::runCycle(const llvm::Cycle& cycle) {
  const auto isWaiting = [&] {
    return llvm::any_of(cycle.entries(), [&](const BasicBlock* entry) { return !pending[entry].empty(); });
  };
  if (!isWaiting()) return;
  std::vector<const BasicBlock*> blocks;
  llvm::copy_if(order, std::back_inserter(blocks),
                [&](const BasicBlock* block) { return cycle.contains(block); });
  const LoopPlan plan = lookingAhead ? LoopPlan() : director.plan(cycle);
  std::vector<Edge> earlier;
  for (unsigned iteration = 0; iteration < plan.unrolled && isWaiting(); ++iteration) {
    graph().checkDeadline();
    if (director.findsEndlessLoops() && cycle.isReducible()) stopIfEndless(cycle, iteration, earlier);
    runBlocks(blocks, &cycle);
  }
  if (!isWaiting()) return;
  if (plan.cut) return cutCycle(cycle, blocks, plan.cut);
  for (const BasicBlock* block : blocks)
    for (const Edge& edge : std::exchange(pending[block], {}))
      if (!lookingAhead) encoding.beyondBound.push_back(edge.path->whole & edge.state.running);
}

/// An iteration that starts as an earlier one did, with no event between, can repeat for ever.
void Machine::stopIfEndless(const llvm::Cycle& cycle, unsigned iteration, std::vector<Edge>& earlier) {
  std::vector<Edge>& edges = pending[cycle.getHeader()];
  if (edges.size() != 1) return;
  Edge& now = edges[0];
  Terms repeats;
  for (const Edge& then : earlier) {
    if (then.state.clock != now.state.clock || then.state.memories != now.state.memories ||
        then.state.dead != now.state.dead)
      continue;
    Terms same;
    for (auto [before, after] : llvm::zip_equal(then.phis, now.phis))
      for (auto [a, b] : llvm::zip_equal(before, after)) {
        // Equal members do not make equal sets.
        const Scalar first = fixed(a), second = fixed(b);
        if (a != b && (a.has(Varies) || b.has(Varies))) same.push_back(graph().truth(false));
        same.append({eq(first.bits, second.bits), eq(first.poison, second.poison)});
        if (first.provenance) same.push_back(eq(first.provenance, second.provenance));
      }
    repeats.push_back(allOf(graph(), same));
  }
  // With the iteration before and the last whose number is a power of two, any period shows in time.
  earlier.resize(2, now);
  earlier[1] = now;
  if (llvm::isPowerOf2_32(iteration)) earlier[0] = now;
  const Term endless = anyOf(graph(), repeats), known = setting.normal(endless);
  if (known.isZero()) return;
  path = extend(now.path, endless);
  state = now.state;
  current = cycle.getHeader()->getTerminator();
  if (mustProgress(cycle))
    undefinedIf(graph().truth(true), "a loop that must make progress never ends");
  else
    leave(Event::Diverge, {});
  now.path = extend(now.path, ~endless);
  if (known.isOnes()) edges.clear();
}

/// The first iteration is sure to run, so its undefined behaviour may excuse what the target does earlier.
void Machine::lookAhead(const llvm::Cycle& cycle, Blocks blocks) {
  const auto waiting = pending;
  lookingAhead = true;
  runBlocks(blocks, &cycle);
  lookingAhead = false;
  pending = waiting;
}

void Machine::findCarried(LoopRun& run, Blocks lead, const BasicBlock* cut) {
  if (!lead.empty() && !dominators) dominators.emplace(const_cast<llvm::Function&>(function()));
  std::vector<const Instruction*> computed;
  for (const BasicBlock* block : lead) {
    if (!dominators->dominates(block, cut)) continue;
    for (const Instruction& instruction : *block) {
      if (instruction.getType()->isVoidTy()) continue;
      const bool isPure =
          llvm::isa<llvm::BinaryOperator, llvm::ICmpInst, llvm::GetElementPtrInst, llvm::SelectInst,
                    llvm::ZExtInst, llvm::SExtInst, llvm::TruncInst>(instruction) &&
          !instruction.isIntDivRem() && !llvm::isa<llvm::FPMathOperator>(instruction) &&
          cycles.getCycle(block) == run.cycle;
      (isPure ? computed : run.carried).push_back(&instruction);
    }
  }
  if (cycles.getCycle(cut) == run.cycle)
    for (const llvm::PHINode& phi : cut->phis()) run.carried.push_back(&phi);
  run.roots = run.carried.size();
  llvm::append_range(run.carried, computed);
}

Arrival Machine::arrive(const LoopRun& run, Blocks lead, const BasicBlock* cut) {
  runBlocks(lead, run.cycle);
  if (pending[cut].empty()) return {graph().truth(false)};
  if (cycles.getCycle(cut) == run.cycle) {
    enter(*cut);
  } else {
    Edge edge = std::move(std::exchange(pending[cut], {}).front());
    std::tie(path, state, outliving) =
        std::tuple(edge.path, std::move(edge.state), std::move(edge.outliving));
  }
  Arrival arrival{guard(), state};
  for (const Instruction* instruction : run.carried) arrival.values.push_back(valueOf(instruction));
  return arrival;
}

/// A later iteration may copy on, or read, a pointer that this one put in a private local.
void Machine::followHiddenPointers(size_t first, llvm::ArrayRef<Access> iteration) {
  const auto memoryAt = [&](const llvm::Value* pointer) {
    const Local* local = privateLocalOf(setting.pair.locals, pointer);
    return local ? local->privateMemory : 0;
  };
  for (size_t index = first; index < hiddenPointers.size(); ++index)
    for (const Access& access : iteration) {
      const HiddenPointer hidden = hiddenPointers[index];
      if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(access.by);
          load && memoryAt(load->getPointerOperand()) == hidden.memory && !load->getType()->isPointerTy())
        throw LimitReached("a loop may read a pointer as a number");
      const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(access.by);
      const unsigned to =
          copy && memoryAt(copy->getRawSource()) == hidden.memory ? memoryAt(copy->getRawDest()) : 0;
      const auto isKnown = [&](const HiddenPointer& other) {
        return other.memory == to && !other.key && other.provenance == hidden.provenance;
      };
      if (to != 0 && llvm::none_of(hiddenPointers, isKnown))
        hiddenPointers.push_back({to, Term(), hidden.bytes, hidden.provenance});
    }
}

void Machine::cutCycle(const llvm::Cycle& cycle, Blocks blocks, const BasicBlock* cut) {
  if (side == Side::Source) lookAhead(cycle, blocks);
  const Blocks lead = blocks.take_while([&](const BasicBlock* block) { return block != cut; });
  LoopRun run{.cycle = &cycle, .valueOf = [this](const llvm::Value* value) { return valueOf(value); }};
  findCarried(run, lead, cut);
  run.entry = arrive(run, lead, cut);
  if (run.entry.guard.isZero()) return;

  const unsigned outerRegion = region;
  run.top = run.entry;
  run.region = ++regions;
  director.enterLoop(run, encoding);
  region = run.region;
  state = run.top.state;
  // What an earlier iteration stored or passed on, a pointer of unknown provenance may now reach.
  leaked |= setting.pair.locals.mask([](const Local& local) { return !local.privateMemory; });
  run.top.guard = guard();
  for (const auto [index, instruction] : llvm::enumerate(run.carried)) {
    current = instruction;
    define(*instruction, index < run.roots ? run.top.values[index] : execute(*instruction));
    run.top.values[index] = valueOf(instruction);
  }
  // Every arrival has just passed the tests that leave the loop before the cut.
  for (const BasicBlock* block : lead) {
    const auto* test = llvm::dyn_cast<llvm::BranchInst>(block->getTerminator());
    if (!test || !test->isConditional() || cycles.getCycle(block) != &cycle ||
        !dominators->dominates(block, cut) ||
        cycle.contains(test->getSuccessor(0)) == cycle.contains(test->getSuccessor(1)) ||
        side != Side::Source)
      continue;
    const Term lane = valueOf(test->getCondition())[0];
    encoding.assumptions.push_back(
        {guard(), ~isIllDefined(lane) & eq(fixed(lane).bits, cycle.contains(test->getSuccessor(0)))});
  }

  const size_t hiddenBefore = hiddenPointers.size(), firstAccess = encoding.accesses.size();
  const std::vector<Shadow> shadowsBefore = shadows;
  const bool entersLoop = cycles.getCycle(cut) != &cycle;
  if (entersLoop) {
    current = cycles.getCycle(cut)->getCyclePredecessor()->getTerminator();
    branch(cut, graph().truth(true));
  } else {
    runInstructions(*cut);
  }
  runBlocks(blocks.drop_front(lead.size() + (entersLoop ? 0 : 1)), &cycle);
  run.back = arrive(run, lead, cut);
  // These two are not part of a State, so the top of the iteration did not see what earlier ones did to them.
  for (const auto [before, after] : llvm::zip_equal(shadowsBefore, shadows))
    if (!llvm::equal(llvm::make_second_range(before.written), llvm::make_second_range(after.written)))
      throw LimitReached("a loop initialises an argument");
  followHiddenPointers(hiddenBefore, llvm::ArrayRef(encoding.accesses).drop_front(firstAccess));
  director.closeLoop(run, encoding);
  region = outerRegion;
}

} // namespace verifold
