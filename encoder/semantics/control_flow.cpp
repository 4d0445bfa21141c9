// Blocks run once each, in order, under the condition that they are reached. Paths merge where they join.

#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/operations.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/InstIterator.h>

namespace verifold {

using llvm::BasicBlock;
using llvm::cast;
using llvm::dyn_cast;
using llvm::Instruction;

Encoding encode(Setting& setting, Side side, Director& director) {
  return Machine(setting, side, director).run();
}

Machine::Machine(Setting& setting, Side side, Director& director)
    : setting(setting), side(side), layout(setting.pair.layout), cycles(setting.pair.cycles(side)),
      director(director), leaked(setting.pair.locals.maskWidth(), 0), measured(leaked) {
  llvm::append_range(order, llvm::ReversePostOrderTraversal(&function()));
  for (const Instruction& instruction : llvm::instructions(function())) {
    const llvm::Cycle* cycle = cycles.getCycle(instruction.getParent());
    const auto isOutside = [&](const llvm::Use& use) {
      const auto* phi = dyn_cast<llvm::PHINode>(use.getUser());
      return !cycle->contains(phi ? phi->getIncomingBlock(use)
                                  : cast<Instruction>(use.getUser())->getParent());
    };
    if (cycle && (!cycle->isReducible() || llvm::any_of(instruction.uses(), isOutside)))
      outlivingIndex.try_emplace(&instruction, outlivingIndex.size());
  }
  outliving.resize(outlivingIndex.size());
}

Encoding Machine::run() {
  Graph& graph = this->graph();
  const Pair& pair = setting.pair;
  const Term none = graph.zero(pair.locals.maskWidth()), start = graph.zero(clockWidth);
  path = &paths.emplace_back(nullptr, graph.truth(true), graph.truth(true), 0);
  state = {graph.truth(true),
           start,
           start,
           ~none,
           none,
           graph.zero(pair.tagCount),
           Terms(pair.scopes.count(), start),
           Terms(pair.locals.memoryCount(), uninitialisedMemory(graph))};
  initialMemory = unknownMemory(graph.zero(32), none, state.escapedTags);
  const bool sharesLocals =
      llvm::any_of(pair.locals.all(), [](const Local& local) { return !local.privateMemory; });
  state.memories[0] =
      sharesLocals ? havocMemory(state.memories[0], initialMemory, {none, graph.truth(true)}) : initialMemory;
  bindArguments();
  pending[order[0]].push_back({path, state, {}, outliving});
  runBlocks(order, nullptr);
  return std::move(encoding);
}

void Machine::undefinedIf(Term condition, const char* why) {
  if (!condition.isZero() && !guard().isZero())
    encoding.undefined.push_back({guard(), condition, why, current, encoding.steps.size()});
}

void Machine::approximateIf(Term condition, const char* why) {
  if (!condition.isZero()) encoding.approximations.push_back({guard(), condition, why, current});
}

Scalar Machine::requireDefined(Term lane, const char* why) {
  undefinedIf(isIllDefined(lane), why);
  Scalar value = fixed(lane);
  value.poison = graph().truth(false);
  return value;
}

Term Machine::choose(ChoiceKind kind, unsigned width, llvm::ArrayRef<Term> operands) {
  ChoicePoint point{graph().fresh("choice", width), kind,   Terms(operands), current,
                    lookingAhead ? ~0U : region,    regions};
  point.variable = director.choice(point);
  encoding.choices.push_back(point);
  Terms args{point.variable};
  llvm::copy_if(operands, std::back_inserter(args), [](Term lane) { return lane.has(Varies); });
  if (kind == ChoiceKind::Freeze || args.size() == 1) return point.variable;
  std::sort(args.begin() + 1, args.end());
  return graph().make(Op::Choice, width, args);
}

const Machine::Path* Machine::extend(const Path* from, Term condition) {
  return condition.isOnes() ? from
                            : &paths.emplace_back(from, condition, from->whole & condition, from->depth + 1);
}

State Machine::merge(Term condition, const State& a, const State& b) {
  State merged = a;
  for (const auto field : {&State::running, &State::clock, &State::lastFree, &State::dead,
                           &State::escapedLocals, &State::escapedTags})
    merged.*field = ite(condition, a.*field, b.*field);
  for (auto [epoch, other] : llvm::zip_equal(merged.scopeEpochs, b.scopeEpochs))
    epoch = ite(condition, epoch, other);
  for (auto [memory, other] : llvm::zip_equal(merged.memories, b.memories))
    memory = mergeMemory(condition, memory, other);
  return merged;
}

void Machine::when(Term condition, llvm::function_ref<void()> body) {
  const Term known = setting.normal(condition);
  if (known.isZero()) return;
  if (known.isOnes()) return body();
  const State before = state;
  const Path* outer = std::exchange(path, extend(path, condition));
  body();
  path = outer;
  state = merge(condition, state, before);
}

void Machine::runBlocks(Blocks blocks, const llvm::Cycle* within) {
  for (const BasicBlock* block : blocks) {
    const llvm::Cycle* cycle = cycles.getCycle(block);
    if (cycle == within) {
      if (enter(*block)) runInstructions(*block);
      continue;
    }
    while (cycle->getParentCycle() != within) cycle = cycle->getParentCycle();
    if (cycle->isEntry(block)) runCycle(*cycle);
  }
}

bool Machine::enter(const BasicBlock& block) {
  std::vector<Edge> edges = std::exchange(pending[&block], {});
  if (edges.empty()) return false;
  const Path* common = edges[0].path;
  for (const Edge& edge : edges)
    for (const Path* other = edge.path; other != common;) {
      if (other->depth > common->depth)
        other = other->parent;
      else
        common = common->parent;
    }
  // Conditions start where the paths parted, so that a phi does not depend on the whole history.
  Terms conditions;
  for (const Edge& edge : edges) {
    Terms steps;
    for (const Path* step = edge.path; edges.size() > 1 && step != common; step = step->parent)
      steps.push_back(step->condition);
    conditions.push_back(allOf(graph(), steps));
  }
  Edge merged = std::move(edges.back());
  for (size_t index = edges.size() - 1; index-- > 0;) {
    const auto mergeValues = [&](std::vector<Value>& into, const std::vector<Value>& from) {
      for (auto [value, other] : llvm::zip_equal(into, from)) {
        if (value.empty()) value = other;
        for (auto [lane, otherLane] : llvm::zip(value, other))
          lane = selectLane(conditions[index], otherLane, lane);
      }
    };
    merged.state = merge(conditions[index], edges[index].state, merged.state);
    mergeValues(merged.phis, edges[index].phis);
    mergeValues(merged.outliving, edges[index].outliving);
  }
  // Pair by pair, so that the two arms of each branch cancel.
  Term reached = conditions.back();
  for (Term condition : llvm::drop_begin(llvm::reverse(conditions))) reached |= condition;
  path = extend(common, reached);
  state = std::move(merged.state);
  outliving = std::move(merged.outliving);
  if (!lookingAhead && block.hasNPredecessorsOrMore(2)) {
    BlockEntry& entry = encoding.joins.emplace_back(&block, path->whole, state);
    director.join(entry);
    state = entry.state;
    if (entry.path != path->whole)
      path = &paths.emplace_back(path, graph().truth(true), entry.path, path->depth + 1);
  }
  if (!lookingAhead) encoding.steps.push_back({guard(), &block});
  for (auto [phi, value] : llvm::zip_equal(block.phis(), merged.phis)) {
    current = &phi;
    checkMetadata(phi);
    define(phi, applyResultFlags(*this, phi, std::move(value)));
  }
  return true;
}

void Machine::runInstructions(const BasicBlock& block) {
  for (const Instruction& instruction : llvm::make_range(block.getFirstNonPHIIt(), block.end())) {
    current = &instruction;
    checkMetadata(instruction);
    if (!instruction.isTerminator() || llvm::isa<llvm::InvokeInst>(instruction))
      define(instruction, execute(instruction));
    if (instruction.isTerminator()) terminate(instruction);
  }
}

void Machine::define(const Instruction& instruction, Value value) {
  if (value.empty() && instruction.getType()->isVoidTy()) return;
  if (ignoredFloatClasses) distrustIgnoredClasses(instruction, value);
  if (setting.pair.marksLicences) markLicences(instruction, value);
  if (!lookingAhead) {
    for (Term& lane : value) lane = director.value(lane, guard(), instruction);
    encoding.steps.push_back({guard(), &instruction, value});
  }
  const auto slot = outlivingIndex.find(&instruction);
  (slot == outlivingIndex.end() ? values[&instruction] : outliving[slot->second]) = std::move(value);
}

Value Machine::execute(const Instruction& instruction) {
  switch (instruction.getOpcode()) {
  case Instruction::Freeze: return freeze(operand(0));
  case Instruction::Alloca: return executeAlloca(cast<llvm::AllocaInst>(instruction));
  case Instruction::Load: return executeLoad(cast<llvm::LoadInst>(instruction));
  case Instruction::Store: executeStore(cast<llvm::StoreInst>(instruction)); return {};
  case Instruction::Fence:
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg: return executeAtomic(instruction);
  case Instruction::GetElementPtr: return offsetPointers(cast<llvm::GEPOperator>(instruction));
  case Instruction::PtrToInt:
  case Instruction::PtrToAddr:
  case Instruction::IntToPtr:
  case Instruction::AddrSpaceCast: return castPointers(instruction);
  case Instruction::Call:
  case Instruction::Invoke: return executeCall(cast<llvm::CallBase>(instruction));
  case Instruction::LandingPad: return executeLandingPad(cast<llvm::LandingPadInst>(instruction));
  case Instruction::VAArg: return executeVaArg(instruction);
  case Instruction::BitCast:
    if (instruction.getType()->isPtrOrPtrVectorTy()) return operand(0);
    break;
  case Instruction::ICmp:
    if (instruction.getOperand(0)->getType()->isPtrOrPtrVectorTy()) comparePointers(instruction);
    break;
  default: break;
  }
  if (std::optional<Value> result = evaluateOperation(*this, instruction)) return std::move(*result);
  throw Unsupported(std::string("instruction ") + instruction.getOpcodeName());
}

void Machine::branch(const BasicBlock* to, Term condition) {
  const Term known = setting.normal(condition);
  if (known.isZero() || guard().isZero()) return;
  Edge edge{known.isOnes() ? path : extend(path, condition), state, {}, outliving};
  if (edge.path->whole.isZero()) return;
  for (const llvm::PHINode& phi : to->phis())
    edge.phis.push_back(valueOf(phi.getIncomingValueForBlock(current->getParent())));
  pending[to].push_back(std::move(edge));
}

void Machine::terminate(const Instruction& terminator) {
  const auto condition = [&] { return requireDefined(operand(0)[0], "it branches on poison or undef").bits; };
  if (const auto* jump = dyn_cast<llvm::BranchInst>(&terminator)) {
    const Term taken = jump->isConditional() ? condition() : graph().truth(true);
    branch(jump->getSuccessor(0), taken);
    if (jump->isConditional()) branch(jump->getSuccessor(1), ~taken);
  } else if (const auto* choice = dyn_cast<llvm::SwitchInst>(&terminator)) {
    const Term selector = condition();
    llvm::SmallMapVector<const BasicBlock*, Terms, 8> hits;
    Terms misses;
    for (const auto& option : choice->cases()) {
      if (option.getCaseSuccessor() == choice->getDefaultDest()) continue;
      misses.push_back(ne(selector, graph().constant(option.getCaseValue()->getValue())));
      hits[option.getCaseSuccessor()].push_back(~misses.back());
    }
    for (const auto& [to, matches] : hits) branch(to, anyOf(graph(), matches));
    branch(choice->getDefaultDest(), allOf(graph(), misses));
  } else if (const auto* invoke = dyn_cast<llvm::InvokeInst>(&terminator)) {
    branch(invoke->getNormalDest(), graph().truth(true));
  } else if (llvm::isa<llvm::ReturnInst>(terminator)) {
    leave(Event::Return, terminator.getNumOperands() ? operand(0) : Value());
  } else if (llvm::isa<llvm::ResumeInst>(terminator)) {
    if (side == Side::Source)
      approximateIf(ne(fixed(operand(0).back()).bits, 0),
                    "the selector of an exception that is caught and resumed");
    for (Term lane : operand(0)) {
      if (!isPointerLane(lane)) continue;
      escape(fixed(lane).provenance);
      mayCapture(fixed(lane).provenance, llvm::CaptureComponents::All, /*byReturn=*/false, /*certain=*/true);
    }
    leave(Event::Unwind, operand(0));
  } else if (llvm::isa<llvm::UnreachableInst>(terminator)) {
    undefinedIf(graph().truth(true), "it reaches unreachable");
  } else {
    throw Unsupported(std::string("instruction ") + terminator.getOpcodeName());
  }
}

void Machine::leave(Event::Kind kind, Value value) {
  Graph& graph = this->graph();
  const llvm::Function& function = this->function();
  if (kind == Event::Unwind && function.doesNotThrow())
    return undefinedIf(graph.truth(true), "a nounwind function unwinds");
  if (kind == Event::Diverge && function.willReturn())
    return undefinedIf(graph.truth(true), "a willreturn function never returns");
  if (kind == Event::Return && function.doesNotReturn())
    return undefinedIf(graph.truth(true), "a noreturn function returns");
  if (kind == Event::Return && !value.empty()) {
    ValuePromises promises;
    promises.add(function.getAttributes().getRetAttrs(), layout);
    if (promises.dereferenceable || promises.dereferenceableOrNull) {
      const Term object = objectOf(fixed(value[0]).provenance);
      undefinedIf(isLocal(object) &
                      maskBit(graph.constant(~setting.pair.locals.heapMask()), localIndex(object)),
                  "it returns its own stack as dereferenceable");
    }
    // The target cannot gain these two, and keeps them if it refines the source.
    if (side == Side::Source && function.hasFnAttribute(llvm::Attribute::NoCreateUndefOrPoison))
      forbidCreating(encoding.arguments, value);
    if (side == Side::Source && function.returnDoesNotAlias()) {
      const Term object = objectOf(fixed(value[0]).provenance);
      approximateIf(ne(object, NullObject) & ~isLocal(object) & ~isFresh(object),
                    "that a noalias result points to a new object");
    }
    value = keepPromises(std::move(value), function.getReturnType(), promises);
    for (const llvm::Argument& argument : function.args())
      if (argument.hasReturnedAttr() && argument.getType() == function.getReturnType())
        keepReturned(value, valueOf(&argument));
    for (Term lane : value) {
      if (!isPointerLane(lane)) continue;
      escape(fixed(lane).provenance);
      mayCapture(fixed(lane).provenance, llvm::CaptureComponents::All, /*byReturn=*/true, /*certain=*/true);
    }
  }
  if (kind == Event::Return) exposeShadows(~number(state.escapedTags, 0));
  const llvm::AttributeList attributes = function.getAttributes();
  if (side == Side::Source &&
      (attributes.hasAttrSomewhere(llvm::Attribute::DeadOnReturn) ||
       (kind == Event::Unwind && attributes.hasAttrSomewhere(llvm::Attribute::DeadOnUnwind))))
    approximateIf(graph.truth(true), "dead_on_unwind or dead_on_return");
  Scope visible = reachable();
  visible.locals &= graph.constant(setting.pair.locals.heapMask());
  if (kind == Event::Diverge) visible = {number(visible.locals, 0), graph.truth(false)};
  record({.kind = kind, .operands = std::move(value), .visible = visible});
}

} // namespace verifold
