// An atomic operation means what it does on one thread, and is an event too, so its ordering is observable.

#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/operations.h"
#include "encoder/semantics/text.h"

#include <llvm/ADT/TypeSwitch.h>
#include <llvm/IR/InstIterator.h>

namespace verifold {

using llvm::dyn_cast;

namespace {

/// On success and on failure.
std::array<llvm::AtomicOrdering, 2> orderingsOf(const llvm::Instruction& atomic) {
  using Both = std::array<llvm::AtomicOrdering, 2>;
  return llvm::TypeSwitch<const llvm::Instruction*, Both>(&atomic)
      .Case<llvm::LoadInst, llvm::StoreInst, llvm::FenceInst, llvm::AtomicRMWInst>(
          [](const auto* one) { return Both{one->getOrdering(), one->getOrdering()}; })
      .Case([](const llvm::AtomicCmpXchgInst* one) {
        return Both{one->getSuccessOrdering(), one->getFailureOrdering()};
      });
}

/// How many operations of the function are of the same kind, and order at least as much.
size_t countAsStrong(const llvm::Function& function, const llvm::Instruction& atomic) {
  return llvm::count_if(llvm::instructions(function), [&](const llvm::Instruction& other) {
    return other.getOpcode() == atomic.getOpcode() && other.isAtomic() &&
           std::ranges::equal(orderingsOf(other), orderingsOf(atomic), llvm::isAtLeastOrStrongerThan) &&
           (llvm::getAtomicSyncScopeID(&other) == llvm::getAtomicSyncScopeID(&atomic) ||
            llvm::getAtomicSyncScopeID(&other) == llvm::SyncScope::System);
  });
}

} // namespace

void Machine::synchronise(const llvm::Instruction& instruction, llvm::AtomicOrdering ordering, Value operands,
                          std::optional<Scope> read) {
  const bool orders = llvm::isStrongerThanMonotonic(ordering);
  const auto* call = dyn_cast<llvm::CallBase>(&instruction);
  if (call && call->getAttributes().hasFnAttr(llvm::Attribute::NoSync))
    undefinedMaybe(graph().truth(true), "nosync call", "a nosync call may synchronise", false);
  if (function().hasNoSync() && (orders || instruction.isVolatile()))
    undefinedMaybe(graph().truth(true), "nosync", "a nosync function may synchronise", false);
  if (instruction.isVolatile()) touch(llvm::IRMemLocation::InaccessibleMem);
  if (orders) touch(llvm::IRMemLocation::Other);
  if (!instruction.isVolatile() && !operands.empty()) {
    const Term object = objectOf(fixed(operands[0]).provenance);
    approximateIf(isLocal(object) & ~reachable().contains(object),
                  "an atomic access that no other thread can see");
    approximateIf(byObject(
                      object,
                      [&](const KnownObject& known) {
                        return graph().truth(!known.writable && llvm::isa<llvm::LoadInst>(instruction));
                      },
                      [&] { return graph().truth(false); }),
                  "an atomic load of a constant");
  }
  // Events match only with the same ordering, yet a stronger one takes behaviours away and adds none.
  if (side == Side::Target && instruction.isAtomic() &&
      countAsStrong(function(), instruction) > countAsStrong(setting.pair.source, instruction))
    encoding.approximations.push_back(
        {graph().truth(true), graph().truth(true), "a stronger ordering in the target", &instruction});
  std::string signature = std::string(instruction.getOpcodeName()) + " " + llvm::toIRString(ordering) +
                          (instruction.isVolatile() ? " volatile" : "");
  if (const auto scope = llvm::getAtomicSyncScopeID(&instruction))
    signature += " scope " + std::to_string(*scope);
  if (const auto* exchange = dyn_cast<llvm::AtomicCmpXchgInst>(&instruction))
    signature += llvm::toIRString(exchange->getFailureOrdering());
  if (llvm::isa<llvm::LoadInst>(instruction)) signature += " " + print(sizeOf(instruction.getType()));
  if (llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction) && instruction.isVolatile() &&
      llvm::getLoadStoreType(&instruction)->isFPOrFPVectorTy())
    signature += " float";
  for (const llvm::Value* operand : instruction.operand_values())
    if (operand->getType()->isPointerTy()) signature += " " + textOf(*operand->getType());
  // Of two fences in a row, one may do for both.
  const bool isRepeatedFence = llvm::isa<llvm::FenceInst>(instruction) &&
                               (llvm::isa<llvm::FenceInst>(instruction.getNextNode()) ||
                                llvm::isa_and_nonnull<llvm::FenceInst>(instruction.getPrevNode()));
  approximateIf(graph().truth(isRepeatedFence), "fences in a row");
  // A pointer that the operation publishes leads other threads to its object.
  if (orders && !llvm::isa<llvm::LoadInst, llvm::FenceInst>(instruction))
    for (Term lane : operand(llvm::isa<llvm::StoreInst>(instruction) ? 0 : instruction.getNumOperands() - 1))
      if (isPointerLane(lane)) escape(fixed(lane).provenance);
  // Other threads see what was written before a release, and an acquire sees what they wrote.
  const Scope nothing{number(state.dead, 0), graph().truth(false)}, shared = reachable();
  const Term clock = record(
      {.signature = signature,
       .operands = std::move(operands),
       .visible = orders ? shared : std::move(read).value_or(nothing),
       .standsForKnownCode = ordering == llvm::AtomicOrdering::Unordered && !instruction.isVolatile()});
  if (llvm::isAcquireOrStronger(ordering)) havoc(shared, clock);
  // Another thread may now free what it was handed.
  if (orders) state.lastFree = state.clock;
}

/// Even with no acquire, an atomic read may see what another thread has put there.
void Machine::letOthersWrite(const Pointer& pointer, llvm::Type* type, llvm::AtomicOrdering ordering) {
  if (!llvm::isStrongerThanUnordered(ordering) || llvm::isAcquireOrStronger(ordering)) return;
  const Location at = locationOf(pointer);
  when(reachable().contains(at.object) & typicalInput(graph(), "others.write", 1, 0, state.clock), [&] {
    approximateIf(graph().truth(true), "what other threads write");
    const Term theirs = unknownMemory(concat({graph().constant(32 - clockWidth, 2), state.clock}),
                                      state.escapedLocals, state.escapedTags);
    state.memories[0] = copyMemory(state.memories[0], at, sizeOf(type), theirs, at);
  });
}

Value Machine::modify(const llvm::AtomicRMWInst& update, const Value& old) {
  using Kind = llvm::AtomicRMWInst;
  Value given = operand(1);
  if (update.getOperation() == Kind::Xchg) return given;
  if (update.isFloatingPointOperation()) return updateFloats(*this, update, old);
  if (old.size() != 1) throw Unsupported("atomicrmw " + Kind::getOperationName(update.getOperation()).str());
  Reader reader;
  const Scalar first = reader(old[0]), second = reader(given[0]);
  const Term a = first.bits, b = second.bits;
  const auto bits = [&]() -> Term {
    switch (update.getOperation()) {
    case Kind::Add: return a + b;
    case Kind::Sub: return a - b;
    case Kind::And: return a & b;
    case Kind::Nand: return ~(a & b);
    case Kind::Or: return a | b;
    case Kind::Xor: return a ^ b;
    case Kind::Max: return ite(slt(a, b), b, a);
    case Kind::Min: return ite(slt(a, b), a, b);
    case Kind::UMax: return ite(ult(a, b), b, a);
    case Kind::UMin: return ite(ult(a, b), a, b);
    case Kind::UIncWrap: return ite(ult(a, b), a + 1, number(a, 0));
    case Kind::UDecWrap: return ite(eq(a, 0) | ult(b, a), b, a - number(a, 1));
    case Kind::USubCond: return ite(ult(a, b), a, a - b);
    case Kind::USubSat: return ite(ult(a, b), number(a, 0), a - b);
    default: throw Unsupported("atomicrmw " + Kind::getOperationName(update.getOperation()).str());
    }
  };
  return {makeLane({bits(), first.poison | second.poison})};
}

Value Machine::executeAtomic(const llvm::Instruction& instruction) {
  if (const auto* fence = dyn_cast<llvm::FenceInst>(&instruction)) {
    synchronise(*fence, fence->getOrdering(), {});
    return {};
  }
  const auto* update = dyn_cast<llvm::AtomicRMWInst>(&instruction);
  const auto* exchange = dyn_cast<llvm::AtomicCmpXchgInst>(&instruction);
  const Value address = operand(0);
  const Pointer at = pointer(address[0], instruction.getOperand(0));
  llvm::Type* type = instruction.getOperand(1)->getType();
  const llvm::AtomicOrdering ordering = update ? update->getOrdering() : exchange->getMergedOrdering();
  synchronise(instruction, ordering, address);
  letOthersWrite(at, type, ordering);
  for (const AccessKind use : {AccessKind::Read, AccessKind::Write})
    access(at, sizeOf(type), update ? update->getAlign() : exchange->getAlign(), use);
  Value result = load(at, type), stored;
  if (update) {
    stored = modify(*update, result);
  } else {
    const char* why = "cmpxchg compares poison or undef";
    const Term found = requireDefined(result[0], why).bits;
    Term succeeds = eq(found, requireDefined(operand(1)[0], why).bits);
    for (Term compared : {result[0], operand(1)[0]})
      if (isPointerLane(compared))
        mayCapture(fixed(compared).provenance, llvm::CaptureComponents::Address, false, false);
    if (exchange->isWeak()) succeeds &= choose(ChoiceKind::Other, 1, {});
    stored = {selectLane(succeeds, operand(2)[0], result[0])};
    result.push_back(makeLane(succeeds));
  }
  // Other threads see the new value, even if this one overwrites it.
  record({.signature = "atomic result",
          .operands = stored,
          .visible = {number(state.dead, 0), graph().truth(false)}});
  store(at, type, stored);
  return result;
}

} // namespace verifold
