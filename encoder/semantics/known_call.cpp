#include "encoder/semantics/known_call.h"

#include "encoder/semantics/library/library.h"
#include "encoder/terms/traversal.h"

#include <llvm/IR/InstIterator.h>

namespace verifold {
namespace {

using llvm::Attribute;

bool promisesNoMore(llvm::AttributeSet given, llvm::AttributeSet specified) {
  const llvm::ModRefInfo needed = allowedThrough(specified);
  const llvm::CaptureInfo captures = specified.getCaptureInfo();
  const auto isGained = [&](Attribute::AttrKind kind) {
    return given.hasAttribute(kind) && !specified.hasAttribute(kind);
  };
  constexpr Attribute::AttrKind others[] = {
      Attribute::NoAlias,      Attribute::Returned,     Attribute::Writable, Attribute::Initializes,
      Attribute::DeadOnReturn, Attribute::DeadOnUnwind, Attribute::ByVal};
  return (allowedThrough(given) & needed) == needed && (given.getCaptureInfo() & captures) == captures &&
         llvm::none_of(others, isGained);
}

/// The models check no promise about a pointer, so a call that makes more than usual is left unknown.
bool makesUsualPromises(const llvm::CallBase& call, const Pair& pair) {
  const llvm::Function& callee = *call.getCalledFunction();
  const llvm::AttributeList specified = pair.specifiedAttributes(callee);
  const llvm::ModRefInfo needed = specified.getMemoryEffects().getModRef(llvm::IRMemLocation::ArgMem);
  if ((call.getMemoryEffects().getModRef(llvm::IRMemLocation::ArgMem) & needed) != needed) return false;
  for (const llvm::AttributeList& given : {call.getAttributes(), callee.getAttributes()})
    for (const unsigned index : llvm::seq(call.arg_size() + 1))
      if (!promisesNoMore(given.getAttributes(index), specified.getAttributes(index))) return false;
  return true;
}

size_t countCalls(const llvm::Function& caller, llvm::StringRef name) {
  return llvm::count_if(llvm::instructions(caller), [&](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    return call && call->getCalledOperand()->getName() == name;
  });
}

} // namespace

std::optional<Value> KnownCall::execute(Machine& machine, const llvm::CallBase& call) {
  llvm::SmallSetVector<unsigned, 1> spaces;
  for (const llvm::Value* argument : call.args())
    if (argument->getType()->isPtrOrPtrVectorTy())
      spaces.insert(argument->getType()->getPointerAddressSpace());
  if (llvm::isa<llvm::IntrinsicInst>(call)) {
    // Only a stored vector of pointers can come before the pointer that is accessed.
    const unsigned position = call.getType()->isVoidTy() ? 1 : 0;
    if (!llvm::is_contained(maskedIntrinsics(), call.getIntrinsicID())) return std::nullopt;
    KnownCall memory(machine, call, call.getArgOperand(position)->getType()->getPointerAddressSpace());
    return evaluateMaskedAccess(machine, memory, call);
  }

  const Pair& pair = machine.setting.pair;
  const std::optional<llvm::LibFunc> function = pair.libraryFunction(call);
  if (!function || spaces.size() > 1 || call.doesNotReturn() || call.isConvergent() ||
      (call.isStrictFP() && call.getType()->isFloatingPointTy()) ||
      call.getCallingConv() != call.getCalledFunction()->getCallingConv() ||
      (spaces.empty() ? call.getReturnedArgOperand() != nullptr : !makesUsualPromises(call, pair)))
    return std::nullopt;
  KnownCall memory(machine, call, spaces.empty() ? 0 : spaces[0]);
  return evaluateLibraryCall(machine, memory, call, *function, pair.library());
}

Scalar KnownCall::advance(const Scalar& pointer, Term bytes) {
  return {machine.advance(pointerOf(pointer), bytes).bits, machine.graph().truth(false), pointer.provenance};
}

std::optional<uint64_t> KnownCall::sizeBound(const Scalar& pointer) {
  const Machine::Candidates possible = machine.candidates(machine.locationOf(pointerOf(pointer)).object);
  if (possible.unknown) return std::nullopt;
  uint64_t bound = 0;
  for (const unsigned number : possible.known) {
    const Term size = normal(machine.localSizes.lookup_or(number, machine.setting.objects.at(number).size));
    bound = std::max(bound, size.known().getMaxValue().getLimitedValue());
  }
  return bound;
}

Term KnownCall::peek(const Scalar& pointer, llvm::Type* type) {
  return machine.load(pointerOf(pointer), type)[0];
}

void KnownCall::checkTailCall(const Scalar& pointer, Term active) {
  const auto* plain = llvm::dyn_cast<llvm::CallInst>(&call);
  if (!plain || !plain->isTailCall()) return;
  const Term onStack = machine.graph().constant(~machine.setting.pair.locals.heapMask());
  machine.undefinedIf(active & ne(machine.masksOf(pointer.provenance).first & onStack, 0),
                      "a tail call accesses the caller's stack");
}

void KnownCall::read(const Scalar& pointer, Term length) {
  checkTailCall(pointer, ne(length, 0));
  machine.access(pointerOf(pointer), machine.setting.length(length), llvm::Align(), AccessKind::Read);
}

void KnownCall::requireDereferenceable(const Scalar& pointer, Term length) {
  const Term isThere = machine.isDereferenceable(pointerOf(pointer), machine.setting.length(length));
  machine.undefinedIf(ne(length, 0) & ~isThere, "a library function accesses memory outside a live object");
}

void KnownCall::store(Term guard, const Scalar& pointer, Term lane, llvm::Type* type) {
  checkTailCall(pointer, guard);
  machine.when(guard, [&] {
    machine.access(pointerOf(pointer), machine.sizeOf(type), llvm::Align(), AccessKind::Write);
    machine.store(pointerOf(pointer), type, {lane});
  });
}

void KnownCall::fill(const Scalar& pointer, Term length, Term byteLane) {
  checkTailCall(pointer, ne(length, 0));
  machine.fill(pointerOf(pointer), machine.setting.length(length), byteLane);
}

void KnownCall::copy(const Scalar& to, const Scalar& from, Term length, bool mayOverlap) {
  for (const Scalar& pointer : {to, from}) checkTailCall(pointer, ne(length, 0));
  machine.copy(pointerOf(to), pointerOf(from), machine.setting.length(length), mayOverlap);
}

void KnownCall::leaveOpen(Term condition, const char* why) {
  machine.undefinedMaybe(condition, why, why, false);
}

/// Where errno lies is unknown, so this is an event that may write any memory but the function's own.
void KnownCall::setErrnoIf(Term condition, Term isDomainError) {
  Graph& graph = machine.graph();
  const Term noLocals = number(machine.state.dead, 0);
  machine.when(condition, [&] {
    if (!isModSet(machine.function().getMemoryEffects().getModRef(llvm::IRMemLocation::ErrnoMem))) {
      machine.undefinedIf(graph.truth(true), "it sets errno, which its memory attribute excludes");
    }
    machine.approximateIf(graph.truth(true), "whether and how a math function sets errno");
    const Term clock = machine.record({.signature = "errno",
                                       .operands = {makeLane(isDomainError)},
                                       .visible = {noLocals, graph.truth(true)},
                                       .standsForKnownCode = true});
    machine.havoc({noLocals, graph.truth(true)}, clock);
  });
}

bool KnownCall::output(const std::string& description, Value operands) {
  // This event checks no promise, so the target must make no new one.
  const Pair& pair = machine.setting.pair;
  const auto has = [&](Attribute::AttrKind kind) { return call.hasFnAttr(kind); };
  if (pair.source.getAttributes() != pair.target.getAttributes() || llvm::isa<llvm::InvokeInst>(call) ||
      llvm::any_of(std::array{Attribute::WillReturn, Attribute::NoSync, Attribute::NoCallback}, has) ||
      call.getMemoryEffects() != llvm::MemoryEffects::unknown())
    return false;
  for (const Term lane : operands)
    if (isPointerLane(lane)) checkTailCall(fixed(lane), machine.graph().truth(true));
  const Term clock = machine.state.clock;
  machine.opaque(call, "output " + description, std::move(operands), true);
  machine.state.running &= ~typicalInput(machine.graph(), "halts", 1, 0, clock);
  return true;
}

std::optional<std::string> KnownCall::nameOfContents(const Scalar& pointer) {
  const Term object = machine.locationOf(pointerOf(pointer)).object;
  const Scope scope{machine.masksOf(zext(object, provenanceWidth)).first, machine.graph().truth(true)};
  const Term contents = machine.setting.memory.restrict(machine.state.memories[0], scope);
  for (const Term application : applicationsIn(contents))
    if (application.symbol().role == Symbol::Role::Internal) return std::nullopt;
  return std::to_string(contents.id());
}

bool KnownCall::isCalledAlike() const {
  const llvm::StringRef name = call.getCalledOperand()->getName();
  return countCalls(machine.setting.pair.source, name) == countCalls(machine.setting.pair.target, name);
}

} // namespace verifold
