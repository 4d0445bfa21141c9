// Calls, and the events that they and other instructions make.

#include "encoder/semantics/known_call.h"
#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/operations.h"
#include "encoder/semantics/text.h"
#include "encoder/semantics/unknown_call.h"

namespace verifold {

using llvm::dyn_cast;

Scope Machine::reachable() { return {state.escapedLocals & ~state.dead, graph().truth(true)}; }

/// Where only a run decides the size of a paired local, whoever can reach it sees that size.
Value Machine::sizesOfLocals(const Scope& visible) {
  Value sizes;
  for (const Local& local : setting.pair.locals.all()) {
    const auto* alloca = llvm::dyn_cast_or_null<llvm::AllocaInst>(local.inSource);
    if (!local.isPaired() || local.privateMemory || !(local.onHeap || (alloca && !alloca->isStaticAlloca())))
      continue;
    const Term none = graph().zero(setting.pair.keyWidth);
    sizes.push_back(makeLane(ite(extract(visible.locals, local.index, 1),
                                 localSizes.lookup_or(FirstLocal + local.index, none), none)));
  }
  return sizes;
}

/// A local stays escaped, though no callee can find a pointer to it that was overwritten before any ran.
void Machine::distrustWithdrawnEscapes() {
  for (const Publication& stored : publications) {
    const Term isUnseen = stored.guard & eq(stored.clock, state.clock);
    if (setting.normal(isUnseen).isZero()) continue;
    const Term now = fixed(setting.memory.load(state.memories[0], stored.at, stored.layout)).provenance;
    approximateIf(isUnseen & ne(now, stored.provenance), "which locals a callee can reach");
  }
}

Term Machine::record(Event event) {
  Graph& graph = this->graph();
  if (lookingAhead) state.running = graph.truth(false);
  if (guard().isZero()) return state.clock;
  if (encoding.events.size() >> (clockWidth - 1)) throw LimitReached("more than 32,000 calls on one side");
  for (Term lane : event.operands)
    event.signature += (isPointerLane(lane) ? " p" : " i") + std::to_string(lane.width());
  event.guard = guard();
  event.before = state;
  event.at = current;
  event.step = encoding.steps.size();
  event.sizes = sizesOfLocals(event.visible);
  if (escapesLoosely && !event.visible.locals.isZero())
    approximateIf(graph.truth(true), "which locals a callee can reach");
  if (!escapesLoosely && !event.visible.locals.isZero()) distrustWithdrawnEscapes();
  if (side == Side::Source && memoryAtInvariantLoad && memoryAtInvariantLoad != state.memories[0])
    approximateIf(graph.truth(true), "that later writes leave invariant memory alone");
  director.event(event);
  state = event.before;
  const Term clock = state.clock;
  state.clock = clock + 1;
  encoding.events.push_back(std::move(event));
  return clock;
}

void Machine::havoc(const Scope& scope, Term clock) {
  const Term version = concat({graph().constant(32 - clockWidth, 1), clock});
  state.memories[0] =
      havocMemory(state.memories[0], unknownMemory(version, state.escapedLocals, state.escapedTags), scope);
}

Term Machine::memoryVersion(const Scope& scope) {
  if (scope.isEmpty()) return graph().zero(32);
  const Term visible = setting.memory.restrict(state.memories[0], scope);
  encoding.memoryReads.push_back({guard(), visible, scope});
  return graph().constant(
      32, setting.memoryVersions.try_emplace(visible, setting.memoryVersions.size() + 1).first->second);
}

/// An instruction that is modelled as a call which returns, and may do anything to memory that has escaped.
Value Machine::opaque(const llvm::Instruction& instruction, const std::string& name, Value operands,
                      bool standsForKnownCode) {
  for (Term lane : operands)
    if (isPointerLane(lane)) escape(fixed(lane).provenance);
  const Scope scope = reachable();
  const Term clock = record({.signature = name,
                             .operands = std::move(operands),
                             .visible = scope,
                             .standsForKnownCode = standsForKnownCode});
  havoc(scope, clock);
  return inputValue(instruction.getType(), "result", clock, setting.kinds, state.escapedLocals,
                    state.escapedTags);
}

Value Machine::executeVaArg(const llvm::Instruction& next) {
  const Pointer list = pointer(operand(0)[0], next.getOperand(0));
  for (const AccessKind use : {AccessKind::Read, AccessKind::Write})
    access(list, setting.length(1), llvm::Align(), use);
  return opaque(next, "va_arg " + structureOf(next.getType()), operand(0), true);
}

Value Machine::callUnknown(const llvm::CallBase& call, bool standsForKnownCode) {
  return UnknownCall(*this, call, standsForKnownCode).execute();
}

Value Machine::executeCall(const llvm::CallBase& call) {
  if (llvm::isa<llvm::DbgInfoIntrinsic>(call)) return {};
  const llvm::Function* callee = call.getCalledFunction();
  const auto* intrinsic = dyn_cast<llvm::IntrinsicInst>(&call);
  llvm::SmallVector<llvm::AttributeList, 2> attributes{call.getAttributes()};
  if (callee) attributes.push_back(callee->getAttributes());
  for (const llvm::AttributeList& list : attributes) checkAttributes(list);
  if (call.hasOperandBundles() && !llvm::isa<llvm::AssumeInst>(call))
    throw Unsupported("operand bundle \"" + call.getOperandBundleAt(0).getTagName().str() + "\"");
  if (call.isMustTailCall() && function().isVarArg()) throw Unsupported("musttail in a variadic function");

  std::vector<Value> arguments;
  for (const llvm::Use& argument : call.args()) {
    ValuePromises promises;
    for (const llvm::AttributeList& list : attributes)
      promises.add(list.getParamAttrs(argument.getOperandNo()), layout);
    arguments.push_back(argument->getType()->isMetadataTy()
                            ? Value()
                            : keepPromises(valueOf(argument), argument->getType(), promises));
  }
  callArguments = std::move(arguments);

  if (const auto* plain = dyn_cast<llvm::CallInst>(&call);
      plain && plain->isTailCall() && setting.pair.locals.missesAllocas() && !call.doesNotAccessMemory())
    undefinedMaybe(typicalInput(graph(), "tail", 1, 0, state.clock), "tail",
                   "a tail call may access the caller's stack", false);

  // Passes put the extensions of a library function's arguments on its declaration alone.
  if (!intrinsic && departsFromDeclaration(call, false) &&
      (!setting.pair.libraryFunction(call) || departsFromDeclaration(call, true)))
    undefinedMaybe(graph().truth(true), "abi " + callee->getName().str(),
                   "a call and its callee have different ABI attributes", false);

  std::optional<Value> result;
  bool isModelled = true;
  if (intrinsic) {
    distrustPromises(call);
    result = executeEffect(*intrinsic);
    if (!result) result = evaluateOperation(*this, call);
    if (!result) result = KnownCall::execute(*this, call);
    if (!result) throw Unsupported("intrinsic " + callee->getName().str());
  } else {
    result = executeHeapCall(call);
    if (!result) result = KnownCall::execute(*this, call);
    isModelled = result.has_value();
    if (!result) {
      const bool isKnownCode =
          setting.pair.libraryFunction(call) || call.hasFnAttr(llvm::Attribute::AllocKind);
      result = applyResultFlags(*this, call, callUnknown(call, isKnownCode));
    }
  }

  constexpr auto createsNone = llvm::Attribute::NoCreateUndefOrPoison;
  if (isModelled && call.hasFnAttr(createsNone) && !(intrinsic && callee->hasFnAttribute(createsNone)))
    undefinedMaybe(createsUndefOrPoison(callArguments, *result), "creates poison",
                   "a call may create undef or poison", false);
  if (call.doesNotReturn()) {
    undefinedIf(graph().truth(true), "a noreturn call returns");
    state.running = graph().truth(false);
  }
  for (const auto [position, argument] : llvm::enumerate(callArguments))
    if (call.paramHasAttr(position, llvm::Attribute::Returned) && argument != *result &&
        call.getArgOperand(position)->getType() == call.getType())
      keepReturned(*result, argument);

  ValuePromises promises;
  for (const llvm::AttributeList& list : attributes) promises.add(list.getRetAttrs(), layout);
  promises.addMetadata(call);
  distrustFreeing(*result, promises);
  return keepPromises(std::move(*result), call.getType(), promises);
}

} // namespace verifold
