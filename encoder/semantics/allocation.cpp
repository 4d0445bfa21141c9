// The birth and death of objects.

#include "encoder/semantics/machine.h"
#include "encoder/semantics/text.h"

namespace verifold {

namespace {

Term poisonByte(Graph& graph) { return makeLane({graph.zero(8), graph.truth(true)}); }

std::string nameOf(const Local& local) {
  const llvm::Value* value = local.inSource ? local.inSource : local.inTarget;
  return (value->hasName() ? "%" + value->getName().str() : "local") + "#" + std::to_string(local.index);
}

} // namespace

void Machine::setDead(const Local& local, bool dead) {
  const Term bit = graph().constant(llvm::APInt::getOneBitSet(leaked.getBitWidth(), local.index));
  state.dead = dead ? state.dead | bit : state.dead & ~bit;
}

Pointer Machine::createLocal(const Local& local, Term size, llvm::Align alignment, unsigned space,
                             Term exists) {
  const unsigned number = FirstLocal + local.index;
  // A pair of allocas has the target's alignment, which the source is free to have too.
  if (const auto* partner = llvm::dyn_cast_or_null<llvm::AllocaInst>(local.inTarget))
    alignment = partner->getAlign();
  if (side == Side::Source || !local.inSource || !setting.objects.contains(number))
    setting.place(number, nameOf(local), size, alignment, space, space != 0 && !local.onHeap).exists =
        guard() & exists;
  localSizes[number] = size;
  when(exists, [&] { setDead(local, false); });
  return {addressOf(setting.objects.at(number), layout.getPointerSizeInBits(space)),
          graph().constant(provenanceWidth, number), space, local.privateMemory};
}

Value Machine::executeAlloca(const llvm::AllocaInst& alloca) {
  if (alloca.isUsedWithInAlloca() || alloca.isSwiftError())
    throw Unsupported("an inalloca or swifterror alloca");
  const unsigned spare = setting.pair.keyWidth - layout.getIndexSizeInBits(alloca.getAddressSpace()) + 1;
  const Term count = setting.length(
                 requireDefined(operand(0)[0], "the size of an alloca is poison or undef").bits),
             each = setting.length(inBytes(layout.getTypeAllocSize(alloca.getAllocatedType()))),
             size = count * each;
  undefinedIf(relation(Op::UMulOverflow, count, each) | ne(topBits(size, spare), 0),
              "an alloca is too large");
  const Local* local = setting.pair.locals.of(&alloca);
  if (!local) {
    approximateIf(graph().truth(true), "an alloca that may run more than once");
    return opaque(alloca, "alloca " + std::to_string(alloca.getAlign().value()), {makeLane(size)}, true);
  }
  const Pointer start =
      createLocal(*local, size, alloca.getAlign(), alloca.getAddressSpace(), graph().truth(true));
  if (side == Side::Source && !local->privateMemory)
    approximateIf(eq(size, 0), "whether an empty local has an address of its own");
  const auto startsLife = [](const llvm::User* user) {
    const auto* marker = llvm::dyn_cast<llvm::LifetimeIntrinsic>(user);
    return marker && marker->getIntrinsicID() == llvm::Intrinsic::lifetime_start;
  };
  if (llvm::any_of(alloca.users(), startsLife)) {
    setDead(*local, true);
    state.memories[start.memory] =
        fillMemory(state.memories[start.memory], locationOf(start), size, poisonByte(graph()));
  }
  return {makeLane(start.bits, start.provenance)};
}

/// An alloca that is not a local is an object like a callee's, so ending it is freeing memory.
void Machine::releaseStack() {
  if (!setting.pair.locals.missesAllocas()) return;
  approximateIf(graph().truth(true), "an alloca that may run more than once");
  state.lastFree = state.clock;
}

void Machine::markLifetime(const llvm::IntrinsicInst& marker) {
  const llvm::Value* alloca = marker.getArgOperand(0);
  if (llvm::isa<llvm::PoisonValue>(alloca)) return;
  const bool ends = marker.getIntrinsicID() == llvm::Intrinsic::lifetime_end;
  const Local* local = setting.pair.locals.of(alloca);
  if (!local) {
    opaque(marker, ends ? "lifetime.end" : "lifetime.start", operand(0), true);
    if (ends) releaseStack();
    return;
  }
  setDead(*local, ends);
  Term& memory = state.memories[local->privateMemory];
  memory =
      fillMemory(memory, locationOf(pointer(operand(0)[0], alloca)), localSizes.at(FirstLocal + local->index),
                 ends ? poisonByte(graph()) : undefLane(graph(), 8));
}

void Machine::release(const Pointer& pointer) {
  Graph& graph = this->graph();
  when(~isNull(pointer.bits, pointer.space), [&] {
    const Location at = locationOf(pointer);
    const Term isAllocation = byObject(
        at.object,
        [&](const KnownObject& known) {
          const Local* local = setting.pair.locals.withNumber(known.number);
          return graph.truth(local && local->onHeap) & eq(at.key, known.base);
        },
        [&] {
          return ne(at.object, NullObject) & setting.unknownIsHeap(at.object) &
                 eq(at.key, setting.unknownBase(at.object)) &
                 (isLocal(at.object) | setting.unknownWritable(at.object));
        });
    undefinedIf(~(isAllocation & isAlive(at.object, AccessKind::Write)),
                "it frees what is not a live heap allocation");
    checkPromises(pointer, at.object, graph.truth(true), AccessKind::Write);
    for (const llvm::Argument& argument : function().args())
      if (argument.hasAttribute(llvm::Attribute::NoFree))
        undefinedIf(eq(tagOf(pointer.provenance), setting.pair.tagOf(argument.getArgNo())),
                    "it frees a nofree argument");
    touch(llvm::IRMemLocation::InaccessibleMem);
    // For noalias, freeing an object writes all of it.
    when(~isLocal(at.object),
         [&] { recordAccess(pointer, setting.unknownEnd(at.object) - at.key, AccessKind::Write); });
    state.dead |= masksOf(concat({tagOf(pointer.provenance), at.object})).first;
    when(~isLocal(at.object), [&] {
      if (function().doesNotFreeMemory()) undefinedIf(~isFresh(at.object), "a nofree function frees memory");
      const Term clock = record({.signature = "free",
                                 .operands = {makeLane(pointer.bits, zext(at.object, provenanceWidth))},
                                 .visible = {number(state.dead, 0), graph.truth(false)}});
      freeWithin({number(state.dead, 0), graph.truth(false), {at.object}}, clock);
      // The target's free must match one of the source's. Assuming that it does would hide that it does not.
      if (side == Side::Source)
        encoding.assumptions.push_back({guard(), ule(setting.death(at.object), state.clock)});
    });
  });
}

/// A callee may free the function's heap allocations that it can write. Only nofree rules out that it frees
/// other objects.
void Machine::freeWithin(const Scope& scope, Term clock) {
  if (scope.outside.isZero() && !scope.objects.empty())
    limitedFrees.push_back({guard(), state.lastFree, state.clock, scope.objects});
  state.lastFree = state.clock;
  const llvm::APInt onHeap = setting.pair.locals.heapMask();
  state.dead |= scope.locals & graph().constant(onHeap) &
                typicalInput(graph(), "call.frees", onHeap.getBitWidth(), 0, clock);
}

/// A pair of allocations has one address, which is as aligned as the source's.
void Machine::requireAlignment(const Local& local, Term alignment) {
  Term& asked = setting.objects.at(FirstLocal + local.index).alignment;
  if (side == Side::Source)
    asked = alignment;
  else if (asked && local.inSource)
    undefinedMaybe(ult(alignment, asked), "alignment", "an allocation may be less aligned than the source's",
                   false);
}

/// What the model of an allocator leaves out, the target must do as the source does.
void Machine::checkHeapCall(const llvm::CallBase& call, const HeapEffect& effect) {
  distrustPromises(call);
  const std::string name = call.getCalledOperand()->getName().str();
  const char* why = "a call may misuse an allocator";
  const llvm::Function* callee = call.getCalledFunction();
  if ((callee && callee->getCallingConv() != call.getCallingConv()) ||
      (effect.freed && (call.hasFnAttr(llvm::Attribute::NoFree) ||
                        call.paramHasAttr(*effect.freed, llvm::Attribute::NoFree))) ||
      !isModSet(call.getMemoryEffects().getModRef(llvm::IRMemLocation::InaccessibleMem)))
    undefinedMaybe(graph().truth(true), "misuses " + name, why, false);
  Terms others;
  for (const unsigned index : llvm::seq(call.arg_size()))
    if (!llvm::is_contained({effect.size, effect.count, effect.alignment, effect.freed}, index))
      for (Term lane : operand(index)) others.append({fixed(lane).poison, fixed(lane).bits});
  if (!others.empty())
    undefinedMaybe(
        typicalInput(graph(), "rejects " + name + structureOf(call.getFunctionType()), 1, 0, others),
        "arguments", why, false);
}

std::optional<Value> Machine::executeHeapCall(const llvm::CallBase& call) {
  Graph& graph = this->graph();
  const std::optional<HeapEffect> known = heapEffectOf(setting.pair, call);
  const Local* local = setting.pair.locals.of(&call);
  if (!known || (known->allocates && !local)) return std::nullopt;
  const HeapEffect& effect = *known;
  checkHeapCall(call, effect);
  const std::optional<Pointer> old =
      effect.freed ? std::optional(pointer(operand(*effect.freed)[0], call.getArgOperand(*effect.freed)))
                   : std::nullopt;
  if (!effect.allocates) {
    release(*old);
    return Value();
  }

  const unsigned width = setting.pair.keyWidth, space = call.getType()->getPointerAddressSpace();
  const auto argument = [&](unsigned index) {
    return setting.length(
        requireDefined(operand(index)[0], "the size of an allocation is poison or undef").bits);
  };
  Term size = argument(*effect.size);
  // The environment decides whether an allocation fails. One that the target has removed is taken to succeed.
  Term succeeds =
      local->inTarget ? typicalInput(graph, nameOf(*local) + ".succeeds", 1, 1) : graph.truth(true);
  if (effect.count) {
    const Term count = argument(*effect.count);
    succeeds &= ~relation(Op::UMulOverflow, size, count);
    size = size * count;
  }
  succeeds &= eq(topBits(size, width - layout.getIndexSizeInBits(space) + 1), 0);
  const Pointer start = createLocal(*local, size, llvm::Align(), space, succeeds);
  Term alignment = graph.constant(width, 2 * layout.getPointerSize(space));
  if (effect.alignment) alignment = argument(*effect.alignment);
  requireAlignment(*local, alignment);
  touch(llvm::IRMemLocation::InaccessibleMem);
  const Term low = alignment - number(alignment, 1), isPowerOfTwo = ne(alignment, 0) & eq(alignment & low, 0);
  if (effect.alignment)
    encoding.assumptions.push_back(
        {guard() & succeeds, implies(isPowerOfTwo, eq(locationOf(start).key & low, 0))});
  else if (setting.pair.libraryFunction(call))
    approximateIf(succeeds & ne(locationOf(start).key & low, 0), "the alignment that the allocator gives");
  if (effect.alignment) approximateIf(~isPowerOfTwo, "an alignment that is not a power of two");

  if (effect.zeroes)
    state.memories[0] = fillMemory(state.memories[0], locationOf(start), size, makeLane(graph.zero(8)));
  if (old) {
    const Location from = locationOf(*old);
    const Term oldSize = byObject(
        from.object, [&](const KnownObject& known) { return localSizes.lookup_or(known.number, known.size); },
        [&] {
          return ite(eq(from.object, NullObject), number(size, 0),
                     setting.unknownEnd(from.object) - from.key);
        });
    state.memories[0] = copyMemory(state.memories[0], locationOf(start),
                                   ite(ult(size, oldSize), size, oldSize), state.memories[0], from);
    // With a size of zero, the old object goes even if no new one comes.
    when(succeeds | eq(size, 0), [&] { release(*old); });
  }
  return Value{makeLane(ite(succeeds, start.bits, number(start.bits, 0)),
                        ite(succeeds, start.provenance, number(start.provenance, 0)))};
}

} // namespace verifold
