// Loads, stores and block operations.

#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/operations.h"

#include <llvm/IR/GlobalVariable.h>

namespace verifold {

using llvm::dyn_cast;
using llvm::Type;

namespace {

constexpr uint64_t maxTableBytes = 1 << 16;

/// Whether a !tbaa tag says that its memory never changes. The newer format has a size before the flag.
bool isImmutable(const llvm::MDNode* tag) {
  if (!tag || tag->getNumOperands() < 4) return false;
  const auto* base = dyn_cast<llvm::MDNode>(tag->getOperand(0));
  const unsigned position =
      base && base->getNumOperands() >= 3 && llvm::isa<llvm::MDNode>(base->getOperand(0)) ? 4 : 3;
  return position < tag->getNumOperands() &&
         llvm::mdconst::extract<llvm::ConstantInt>(tag->getOperand(position))->isOne();
}

} // namespace

Term Machine::sizeOf(Type* type) {
  const llvm::TypeSize size = layout.getTypeStoreSize(type);
  return setting.length(inBytes(size));
}

void Machine::layOut(Type* type, uint64_t offset, llvm::SmallVectorImpl<Slot>& slots) {
  if (auto* record = dyn_cast<llvm::StructType>(type)) {
    for (const auto [index, field] : llvm::enumerate(record->elements()))
      layOut(field, offset + inBytes(layout.getStructLayout(record)->getElementOffset(index)), slots);
  } else if (type->isArrayTy()) {
    const uint64_t stride = inBytes(layout.getTypeAllocSize(type->getArrayElementType()));
    for (uint64_t index = 0; stride != 0 && index < type->getArrayNumElements(); ++index)
      layOut(type->getArrayElementType(), offset + (index * stride), slots);
  } else {
    // A vector is laid out as the integer that it can be bitcast to.
    const uint64_t count = laneTypes(type).size(), width = widthOf(type->getScalarType()),
                   total = ((count * width) + 7) / 8;
    const bool big = layout.isBigEndian();
    for (uint64_t index = 0; index < count; ++index) {
      const uint64_t low = (big ? count - 1 - index : index) * width;
      LaneLayout lane{unsigned(width), type->isPtrOrPtrVectorTy(), false, unsigned(low % 8)};
      lane.bigEndian = big && lane.bytes() > 1;
      setting.splitsBytes |= !lane.wholeBytes();
      slots.push_back({offset + (big ? total - (low / 8) - lane.bytes() : low / 8), lane});
    }
  }
}

/// Behaviour that is undefined by a rule which depends on more than is modelled. One unknown stands for the
/// rule on both sides, so the target may risk it wherever the source does.
void Machine::undefinedMaybe(Term condition, const std::string& rule, const char* why, bool certain) {
  if (setting.normal(condition).isZero()) return;
  const Term applies = typicalInput(graph(), "rule." + rule, 1, 0);
  undefinedIf(condition & applies, why);
  if (!certain)
    approximateIf(condition & applies, why);
  else if (side == Side::Source)
    approximateIf(condition, why);
}

/// Whether a callee made the object, so that the function's caller cannot know it.
Term Machine::isFresh(Term object) {
  if (state.clock.isZero()) return graph().truth(false);
  return ule(graph().constant(objectWidth, FirstUnnamed), object) & ne(setting.birth(object), 0);
}

void Machine::forbidAccess(Term where, llvm::ModRefInfo allowed, AccessKind use, const std::string& promise,
                           const char* why) {
  // Reading what the function wrote itself is allowed, and the rest is poison.
  if (use == AccessKind::Read && allowed == llvm::ModRefInfo::Mod)
    undefinedMaybe(where, "writeonly " + promise, why, false);
  else if (!(use == AccessKind::Read ? isRefSet(allowed) : isModSet(allowed)))
    undefinedIf(where, why);
}

/// An effect with no address, which the function's memory attribute may exclude.
void Machine::touch(llvm::IRMemLocation where) {
  if (const llvm::ModRefInfo allowed = function().getMemoryEffects().getModRef(where);
      !isModAndRefSet(allowed))
    undefinedMaybe(graph().truth(true),
                   "touches" + std::to_string(unsigned(where)) + "." + std::to_string(unsigned(allowed)),
                   "it may have an effect that its memory attribute excludes", false);
}

/// A call with a known meaning must still keep what it promises of the argument that it accesses.
void Machine::checkCallPromises(const llvm::CallBase& call, const Pointer& pointer, Term active,
                                AccessKind use) {
  std::optional<llvm::ModRefInfo> allowed;
  for (const auto [position, argument] : llvm::enumerate(callArguments))
    if (llvm::any_of(argument, [&](Term lane) { return fixed(lane).provenance == pointer.provenance; }))
      allowed =
          allowed.value_or(llvm::ModRefInfo::NoModRef) | allowedThrough(call.getParamAttributes(position));
  if (allowed)
    forbidAccess(active, *allowed & call.getMemoryEffects().getModRef(llvm::IRMemLocation::ArgMem), use,
                 "call", "a call accesses memory in a way that its attributes exclude");
}

void Machine::checkPromises(const Pointer& pointer, Term object, Term active, AccessKind use) {
  Graph& graph = this->graph();
  const auto forbid = [&](Term where, llvm::ModRefInfo allowed, const std::string& promise, const char* why) {
    forbidAccess(active & where, allowed, use, promise, why);
  };
  if (const auto* call = dyn_cast<llvm::CallBase>(current)) checkCallPromises(*call, pointer, active, use);
  const llvm::MemoryEffects effects = function().getMemoryEffects();
  if (effects != llvm::MemoryEffects::unknown()) {
    const Term isConstant = byObject(
        object, [&](const KnownObject& known) { return graph.truth(!known.writable); },
        [&] {
          return ~setting.unknownWritable(object) & typicalInput(graph, "object.constant", 1, 0, object);
        });
    // A byval copy belongs to the caller, so writing it counts.
    const Term isOwn = byObject(
        object,
        [&](const KnownObject& known) {
          const Local* local = setting.pair.locals.withNumber(known.number);
          return graph.truth(
              local && (use == AccessKind::Read || !llvm::isa_and_nonnull<llvm::Argument>(local->inSource)));
        },
        [&] { return isLocal(object); });
    Term isSeen = ~isOwn & ~isConstant & ~(eq(tagOf(pointer.provenance), 0) & isFresh(object));
    const Term fromArgument = ne(tagOf(pointer.provenance), 0);
    const char* why = "it accesses memory that its memory attribute excludes";
    const llvm::ModRefInfo ofArguments = effects.getModRef(llvm::IRMemLocation::ArgMem),
                           ofOther = effects.getModRef(llvm::IRMemLocation::Other);
    if (const llvm::ModRefInfo ofErrno = effects.getModRef(llvm::IRMemLocation::ErrnoMem);
        ofErrno != ofOther) {
      const Term isErrno = ~fromArgument & typicalInput(graph, "object.errno", 1, 0, object) &
                           byObject(
                               object,
                               [&](const KnownObject& known) {
                                 return graph.truth(known.global && known.global->isDeclaration());
                               },
                               [&] { return graph.truth(true); });
      forbid(isSeen & isErrno, ofErrno, "errno", why);
      isSeen &= ~isErrno;
    }
    forbid(ofArguments == ofOther ? isSeen : isSeen & fromArgument, ofArguments,
           ofArguments == ofOther ? "memory" : "argmem", why);
    if (ofArguments != ofOther) forbid(isSeen & ~fromArgument, ofOther, "other", why);
  }
  for (const llvm::Argument& argument : function().args())
    if (const unsigned tag = setting.pair.tagOf(argument.getArgNo()))
      forbid(eq(tagOf(pointer.provenance), tag),
             allowedThrough(function().getAttributes().getParamAttrs(argument.getArgNo())),
             std::to_string(tag), "it accesses memory in a way that an argument's attribute excludes");
}

void Machine::access(const Pointer& pointer, Term length, llvm::Align alignment, AccessKind use) {
  Graph& graph = this->graph();
  const Location at = locationOf(pointer);
  const Term active = ne(length, 0);
  if (use == AccessKind::Read)
    for (const unsigned number : candidates(at.object).known)
      if (llvm::isa_and_nonnull<llvm::Function>(setting.objects.at(number).global))
        throw Unsupported("a read of a function's code or prefix data");
  if (alignment > 1) {
    const Term misaligned =
        ne(trunc(pointer.bits, std::min<unsigned>(llvm::Log2(alignment), pointer.bits.width())), 0);
    undefinedIf(misaligned, "an access is misaligned");
    if (side == Side::Source)
      for (const unsigned number : candidates(at.object).known)
        if (const Local* local = setting.pair.locals.withNumber(number))
          if (const auto* alloca = llvm::dyn_cast_or_null<llvm::AllocaInst>(local->inSource);
              alloca && alloca->getAlign() < alignment)
            approximateIf(eq(at.object, number),
                          "the source may put a local where an access to it is misaligned");
  }
  // A volatile access may go to a device register, which is in no object.
  if (current->isVolatile())
    mayCapture(pointer.provenance, llvm::CaptureComponents::Address, false, false);
  else
    undefinedIf(active & ~isDereferenceable(pointer, length), "it accesses memory outside a live object");
  if (side == Side::Target && at.object != objectOf(pointer.provenance))
    approximateIf(active & ne(locationOf(advance(pointer, length - number(length, 1))).object, at.object),
                  "whether a pointer made from an integer reaches two adjacent objects");
  if (side == Side::Target && !limitedFrees.empty() && !setting.normal(isLocal(at.object)).isOnes())
    for (const LimitedFree& event : llvm::ArrayRef(limitedFrees).take_back(4)) {
      const Term death = setting.death(at.object);
      const Scope freed{number(state.dead, 0), graph.truth(false), event.objects};
      approximateIf(event.guard & ult(event.after, death) & ule(death, event.until) &
                        ~freed.contains(at.object),
                    "which objects a call frees");
    }
  if (use == AccessKind::Write && !current->isVolatile()) {
    const Term writable = byObject(
        at.object, [&](const KnownObject& known) { return graph.truth(known.writable); },
        [&] { return isLocal(at.object) | setting.unknownWritable(at.object); });
    undefinedIf(active & ~(writable & isAlive(at.object, AccessKind::Write)),
                "it writes to read-only or dead memory");
  }
  checkPromises(pointer, at.object, active, use);
  if (const auto* call = dyn_cast<llvm::CallInst>(current); call && call->isTailCall())
    undefinedIf(active & isLocal(at.object) &
                    maskBit(graph.constant(~setting.pair.locals.heapMask()), localIndex(at.object)),
                "a tail call accesses the caller's stack");
  recordAccess(pointer, length, use);
  updateShadows(encoding.accesses.back());
}

void Machine::recordAccess(const Pointer& pointer, Term length, AccessKind use) {
  encoding.accesses.push_back({guard(), locationOf(pointer), length, tagOf(pointer.provenance),
                               use == AccessKind::Write, setting.pair.scopes.claimsOf(*current),
                               state.scopeEpochs, current, encoding.steps.size()});
}

Term Machine::constantContents(KnownObject& object) {
  const auto* variable = llvm::dyn_cast_or_null<llvm::GlobalVariable>(object.global);
  if (object.contents || !variable || !variable->isConstant()) return object.contents;
  const Term none = graph().zero(leaked.getBitWidth());
  if (!variable->hasDefinitiveInitializer() || object.size.value().ugt(maxTableBytes))
    return object.contents = unknownMemory(graph().zero(32), none, graph().zero(setting.pair.tagCount));

  Terms bytes(object.size.value().getZExtValue(), undefLane(graph(), 8));
  const std::function<void(const llvm::Constant*, uint64_t)> put = [&](const llvm::Constant* part,
                                                                       uint64_t offset) {
    Type* type = part->getType();
    if (type->isAggregateType()) {
      auto* record = dyn_cast<llvm::StructType>(type);
      for (unsigned index = 0; const llvm::Constant* element = part->getAggregateElement(index); ++index)
        put(element,
            offset + (record ? layout.getStructLayout(record)->getElementOffset(index).getFixedValue()
                             : index * layout.getTypeAllocSize(element->getType()).getFixedValue()));
      return;
    }
    const Location start{graph().constant(objectWidth, object.number), graph().zero(setting.pair.keyWidth)};
    llvm::SmallVector<Slot> slots;
    layOut(type, 0, slots);
    Term memory = uninitialisedMemory(graph());
    for (auto [slot, lane] : llvm::zip_equal(slots, valueOf(part)))
      memory = writeMemory(memory, start + slot.offset, lane, slot.layout);
    const LaneLayout byte{
        .width = 8, .pointer = type->isPtrOrPtrVectorTy(), .rawByte = type->isPtrOrPtrVectorTy()};
    for (uint64_t index = 0; index < layout.getTypeStoreSize(type).getFixedValue(); ++index) {
      const Term lane = setting.memory.load(memory, start + index, byte);
      bytes[offset + index] = lane.is(Op::Load) ? setting.memory.expand(lane, nullptr) : lane;
    }
  };
  put(variable->getInitializer(), 0);
  return object.contents = bytes.empty() ? uninitialisedMemory(graph()) : tableMemory(object.base, bytes);
}

/// The memory that holds a pointer's object: its initialiser, if it is a constant.
Term Machine::memoryOf(const Pointer& pointer, Term object) {
  const Candidates possible = candidates(object);
  Term memory = state.memories[pointer.memory];
  for (const unsigned number : possible.known) {
    KnownObject& known = setting.objects.at(number);
    const Term contents = constantContents(known);
    if (!contents) continue;
    memory = possible.known.size() == 1 && !possible.unknown
                 ? contents
                 : mergeMemory(eq(object, number), contents, memory);
    if (contents.is(Op::Unknown) &&
        llvm::cast<llvm::GlobalVariable>(known.global)->hasDefinitiveInitializer())
      approximateIf(eq(object, number), "the contents of a constant of more than 64 KB");
  }
  if (possible.unknown)
    approximateIf(ult(object, graph().constant(objectWidth, FirstUnnamed)) & ~setting.unknownWritable(object),
                  "a constant is read through a pointer from outside");
  return memory;
}

/// Reading a pointer's bytes as a number exposes it, as ptrtoint does.
void Machine::reveal(unsigned memory, Term key, unsigned bytes) {
  for (const HiddenPointer& hidden : hiddenPointers) {
    if (hidden.memory != memory) continue;
    if (hidden.key && ult(setting.normal(key) - setting.normal(hidden.key) + (bytes - 1),
                          number(key, bytes + hidden.bytes - 1))
                          .isZero())
      continue;
    escape(hidden.provenance);
    escapesLoosely = revealsAddresses = true;
  }
}

Value Machine::load(const Pointer& pointer, Type* type) {
  const Location at = locationOf(pointer);
  const Term memory = memoryOf(pointer, at.object);
  llvm::SmallVector<Slot> slots;
  laneTypes(type);
  layOut(type, 0, slots);
  Value value;
  for (const Slot& slot : slots) {
    value.push_back(setting.memory.load(memory, at + slot.offset, slot.layout));
    if (!slot.layout.pointer) reveal(pointer.memory, at.key + slot.offset, slot.layout.bytes());
    // A pointer that was copied as an integer is still based on its argument, and no longer has its tag.
    if (slot.layout.pointer && side == Side::Target)
      undefinedMaybe(ne(state.escapedTags & graph().constant(setting.pair.tagsWithNewPromises), 0),
                     "untagged", "a loaded pointer may be based on an argument that gains a promise", false);
  }
  return value;
}

void Machine::store(const Pointer& pointer, Type* type, const Value& value) {
  const Location at = locationOf(pointer);
  llvm::SmallVector<Slot> slots;
  layOut(type, 0, slots);
  uint64_t bits = 0;
  for (const Slot& slot : slots) bits += slot.layout.width;
  Term& memory = state.memories[pointer.memory];
  if (sizeOf(type).value() * 8 != bits) {
    // Padding is undef, but the bits that round up a poison integer are poison with it.
    Scalar padding = read(undefLane(graph(), 8));
    if (type->isIntegerTy()) padding.poison = read(value[0]).poison;
    memory = fillMemory(memory, at, sizeOf(type), makeLane(padding));
  }
  for (auto [slot, lane] : llvm::zip_equal(slots, value)) {
    memory = writeMemory(memory, at + slot.offset, lane, slot.layout);
    if (!slot.layout.pointer) continue;
    const Term provenance = fixed(lane).provenance;
    const auto [locals, tags] = masksOf(provenance);
    const llvm::APInt mayBeLocal = ~locals.known().Zero;
    leaked |= mayBeLocal;
    if (pointer.memory != 0) {
      if (!mayBeLocal.isZero() || !tags.isZero())
        hiddenPointers.push_back({pointer.memory, at.key + slot.offset, slot.layout.bytes(), provenance});
      // It could leave again by a copy, or as an integer, so a new promise cannot be shown.
      if (side == Side::Target && setting.pair.changesCaptures)
        mayCapture(provenance, llvm::CaptureComponents::All, false, false);
      continue;
    }
    const Term escapedBefore = state.escapedLocals;
    escape(provenance);
    if (side == Side::Source && state.escapedLocals != escapedBefore)
      publications.push_back({guard(), state.clock, at + slot.offset, slot.layout, provenance});
    const bool intoLocal = !setting.normal(isLocal(at.object)).isZero();
    escapesLoosely |= intoLocal && state.escapedLocals != escapedBefore;
    mayCapture(provenance, llvm::CaptureComponents::All, false, !intoLocal);
  }
}

void Machine::fill(const Pointer& pointer, Term length, Term byte) {
  access(pointer, length, llvm::Align(), AccessKind::Write);
  state.memories[pointer.memory] =
      fillMemory(state.memories[pointer.memory], locationOf(pointer), length, byte);
}

void Machine::copy(const Pointer& to, const Pointer& from, Term length, bool mayOverlap) {
  access(from, length, llvm::Align(), AccessKind::Read);
  access(to, length, llvm::Align(), AccessKind::Write);
  const Location target = locationOf(to), source = locationOf(from);
  if (!mayOverlap)
    undefinedIf(eq(target.object, source.object) & ne(target.key, source.key) &
                    (ult(target.key - source.key, length) | ult(source.key - target.key, length)),
                "the two sides of a memcpy overlap");
  const Term contents = memoryOf(from, source.object);
  state.memories[to.memory] = copyMemory(state.memories[to.memory], target, length, contents, source);
  if (to.memory != 0)
    for (const HiddenPointer& hidden : std::vector(hiddenPointers)) {
      const bool isPlaced = hidden.key && to.memory != from.memory;
      if (hidden.memory == from.memory && (hidden.key || to.memory != from.memory))
        hiddenPointers.push_back({to.memory, isPlaced ? hidden.key - source.key + target.key : Term(),
                                  hidden.bytes, hidden.provenance});
    }
  if (to.memory != 0 || from.memory == 0) return;
  // Any pointer that was put in private memory may be among the bytes.
  const Term escaped = state.escapedLocals | graph().constant(leaked);
  escapesLoosely |= escaped != state.escapedLocals;
  state.escapedLocals = escaped;
  state.escapedTags = ~number(state.escapedTags, 0);
}

void Machine::keepInvariant(const Pointer& from, Type* type, const Value& value) {
  const Location at = locationOf(from);
  const char* why = "an invariant load reads memory that changes";
  const Term isConstant = byObject(
      at.object, [&](const KnownObject& known) { return graph().truth(!known.writable); },
      [&] { return graph().truth(false); });
  undefinedIf(~isConstant & typicalInput(graph(), "changes", 1, 0, {at.object, at.key, sizeOf(type)}), why);
  const Term now = std::exchange(state.memories[0], initialMemory);
  const Value original = load(from, type);
  state.memories[0] = now;
  if (!memoryAtInvariantLoad) memoryAtInvariantLoad = now;
  when(~isLocal(at.object), [&] {
    for (auto [lane, first] : llvm::zip_equal(value, original))
      undefinedIf(ne(fixed(lane).poison, fixed(first).poison) |
                      (~fixed(lane).poison & ne(fixed(lane).bits, fixed(first).bits)),
                  why);
  });
}

Value Machine::executeLoad(const llvm::LoadInst& load) {
  Value seen = operand(0);
  const Pointer from = pointer(seen[0], load.getPointerOperand());
  Type* type = load.getType();
  const Term clock = state.clock;
  // What a volatile load gives is up to the environment, which sees the bytes that are there.
  if (load.isVolatile()) seen.append(this->load(from, type));
  if (!load.isSimple()) synchronise(load, load.getOrdering(), seen);
  if (!load.isVolatile()) letOthersWrite(from, type, load.getOrdering());
  access(from, sizeOf(type), load.getAlign(), AccessKind::Read);
  Value value = load.isVolatile() ? inputValue(type, "volatile", clock, setting.kinds, state.escapedLocals,
                                               state.escapedTags)
                                  : this->load(from, type);
  const auto isPlainLoad = [](const llvm::User* user) {
    return llvm::isa<llvm::LoadInst>(user) && !llvm::cast<llvm::LoadInst>(user)->isVolatile();
  };
  if (const llvm::Value* address = load.getPointerOperand();
      load.isVolatile() && address->hasUseList() && llvm::any_of(address->users(), isPlainLoad))
    for (auto [given, there] : llvm::zip_equal(value, llvm::drop_begin(seen)))
      approximateIf(fixed(given).poison | fixed(there).poison | ne(fixed(given).bits, fixed(there).bits),
                    "whether a plain load gives what a volatile one did");
  if (load.hasMetadata(llvm::LLVMContext::MD_invariant_load) ||
      isImmutable(load.getMetadata(llvm::LLVMContext::MD_tbaa)))
    keepInvariant(from, type, value);
  ValuePromises promises;
  promises.addMetadata(load);
  distrustFreeing(value, promises);
  return keepPromises(std::move(value), type, promises);
}

void Machine::executeStore(const llvm::StoreInst& store) {
  const Value value = operand(0), address = operand(1);
  const Pointer to = pointer(address[0], store.getPointerOperand());
  Type* type = store.getValueOperand()->getType();
  const Term clock = state.clock;
  if (!store.isSimple())
    synchronise(store, store.getOrdering(), llvm::to_vector<4>(llvm::concat<const Term>(address, value)));
  access(to, sizeOf(type), store.getAlign(), AccessKind::Write);
  if (store.isVolatile()) {
    const Term halts = typicalInput(graph(), "halts", 1, 0, clock);
    if (function().willReturn())
      undefinedIf(halts, "a volatile store in a willreturn function may not return");
    state.running &= ~halts;
  }
  this->store(to, type, value);
}

} // namespace verifold
