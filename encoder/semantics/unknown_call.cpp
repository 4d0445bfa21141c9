#include "encoder/semantics/unknown_call.h"

#include "encoder/semantics/text.h"

#include <llvm/Analysis/MemoryBuiltins.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>

namespace verifold {

using llvm::Attribute;
using llvm::dyn_cast;
using llvm::IRMemLocation;
using Deed = UnknownCall::Deed;
using enum UnknownCall::Deed;

namespace {

constexpr uint32_t bit(Deed deed, bool set = true) { return uint32_t(set) << deed; }

uint32_t excludedBy(llvm::ModRefInfo allowed, Deed reads, Deed writes) {
  return bit(reads, !isRefSet(allowed)) | bit(writes, !isModSet(allowed));
}

uint32_t excludedBy(llvm::MemoryEffects effects) {
  const llvm::ModRefInfo other =
      effects.getModRef(IRMemLocation::Other) | effects.getModRef(IRMemLocation::ErrnoMem);
  const llvm::MemoryEffects hidden = effects.getWithoutLoc(IRMemLocation::ArgMem)
                                         .getWithoutLoc(IRMemLocation::Other)
                                         .getWithoutLoc(IRMemLocation::ErrnoMem);
  return excludedBy(other, ReadsOther, WritesOther) |
         excludedBy(hidden.getModRef(), ReadsHidden, WritesHidden);
}

template <typename Has>
uint32_t excludedByFlags(Has has) {
  return bit(Halts, has(Attribute::WillReturn)) | bit(Stalls, has(Attribute::WillReturn)) |
         bit(Unwinds, has(Attribute::NoUnwind)) | bit(Synchronises, has(Attribute::NoSync)) |
         bit(FreesAny, has(Attribute::NoFree)) | bit(Recurses, has(Attribute::NoRecurse)) |
         bit(CallsBack, has(Attribute::NoCallback));
}

uint32_t excludedBy(llvm::AttributeSet parameter) {
  const llvm::CaptureInfo captures = parameter.getCaptureInfo();
  const llvm::CaptureComponents kept = captures.getOtherComponents();
  return excludedBy(allowedThrough(parameter), Reads, Writes) |
         bit(Frees, parameter.hasAttribute(Attribute::NoFree)) |
         bit(CapturesNullness, !capturesAddress(kept)) |
         bit(CapturesAddress, (kept & llvm::CaptureComponents::Address) != llvm::CaptureComponents::Address) |
         bit(CapturesReading, !capturesAnyProvenance(kept)) |
         bit(CapturesWriting, !capturesFullProvenance(kept));
}

bool passesByValue(const llvm::CallBase& call) {
  return llvm::any_of(llvm::seq(call.arg_size()),
                      [&](unsigned position) { return call.isByValArgument(position); });
}

} // namespace

uint32_t UnknownCall::promisedBy(const llvm::CallBase& site) const {
  const auto has = [&](Attribute::AttrKind kind) { return site.hasFnAttr(kind); };
  const auto* assembly = dyn_cast<llvm::InlineAsm>(site.getCalledOperand());
  // Assembly with side effects is observable whatever its attributes say.
  const llvm::MemoryEffects effects =
      site.getMemoryEffects() |
      (assembly && assembly->hasSideEffects() ? llvm::MemoryEffects::inaccessibleMemOnly()
                                              : llvm::MemoryEffects::none());
  return excludedByFlags(has) | excludedBy(effects) | bit(FreesAny, effects.onlyReadsMemory()) |
         bit(Stalls, has(Attribute::MustProgress)) |
         bit(Halts, has(Attribute::MustProgress) && effects.onlyReadsMemory()) |
         bit(Returns, site.doesNotReturn()) | bit(Unwinds, assembly && !assembly->canThrow()) |
         bit(ReturnsShared, site.hasRetAttr(Attribute::NoAlias)) |
         bit(CreatesPoison, has(Attribute::NoCreateUndefOrPoison)) |
         bit(IsUndefined, machine.setting.pair.isKnownToBe(Attribute::Speculatable, site));
}

uint32_t UnknownCall::promisedBy(const llvm::CallBase& site, unsigned position) const {
  if (site.isByValArgument(position)) return ~(bit(Reads) | bit(IsNotReturned)) & ~(bit(Reads) - 1);
  const llvm::Function* callee = site.getCalledFunction();
  return excludedBy(site.getParamAttributes(position)) |
         (callee ? excludedBy(callee->getAttributes().getParamAttrs(position)) : 0) |
         excludedBy(site.getMemoryEffects().getModRef(IRMemLocation::ArgMem), Reads, Writes) |
         bit(ReturnsPointer, !capturesAnyProvenance(site.getCaptureInfo(position).getRetComponents())) |
         bit(IsNotReturned, site.paramHasAttr(position, Attribute::Returned));
}

uint32_t UnknownCall::promisedByCaller() const {
  const llvm::Function& caller = machine.function();
  // An invoke may catch what its function may not throw.
  return (excludedByFlags([&](Attribute::AttrKind kind) { return caller.hasFnAttribute(kind); }) &
          ~bit(Unwinds)) |
         excludedBy(caller.getMemoryEffects());
}

UnknownCall::UnknownCall(Machine& machine, const llvm::CallBase& call, bool standsForKnownCode)
    : machine(machine), graph(machine.graph()), call(call),
      standsForKnownCode(standsForKnownCode ||
                         (call.getCalledFunction() && !call.getCalledFunction()->isDeclaration())),
      promised(promisedBy(call)) {
  for (unsigned position = 0; position < call.arg_size(); ++position)
    for (Term lane : machine.operand(position))
      if (isPointerLane(lane)) pointers.push_back({position, fixed(lane), promisedBy(call, position)});
  if (machine.side == Side::Target) inheritFromSource();
}

/// The target's call is only right if the source makes the same one. So it keeps any promise that all of the
/// source's calls of that function make, even where it has dropped the attribute.
void UnknownCall::inheritFromSource() {
  const llvm::Function* callee = call.getCalledFunction();
  if (!callee || !callee->hasName()) return;
  const auto sourceCalls = machine.setting.pair.sourceCallsOf(callee->getName());
  if (sourceCalls.empty() ||
      llvm::any_of(sourceCalls, [&](auto* other) { return other->arg_size() != call.arg_size(); }))
    return;
  const auto common = [&](auto promisesOf) {
    uint32_t all = ~0U;
    for (const llvm::CallBase* other : sourceCalls) all &= promisesOf(*other);
    return all;
  };
  promised |= common([&](auto& other) { return promisedBy(other); }) & ~bit(IsUndefined);
  for (PointerArgument& pointer : pointers)
    pointer.promised |= common([&](auto& other) { return promisedBy(other, pointer.position); });
  // A promise that only some calls had is lost, and with it what it says of the callee.
  const auto promisesMore = [&](const llvm::CallBase* other) {
    return other->arg_size() == call.arg_size() &&
           ((promisedBy(*other) & ~promised) != 0 ||
            llvm::any_of(pointers, [&](const PointerArgument& pointer) {
              return (promisedBy(*other, pointer.position) & ~pointer.promised) != 0;
            }));
  };
  const auto stronger = llvm::count_if(sourceCalls, promisesMore);
  if (stronger > 0 &&
      stronger > llvm::count_if(machine.setting.pair.targetCallsOf(callee->getName()), promisesMore))
    machine.approximateIf(graph.truth(true), "what a promise that the target drops says of the callee");
}

/// A speculatable function has no effects, and keeps what its declaration promises whatever it is given.
uint32_t UnknownCall::impossible(unsigned word) const {
  if (!(promised & bit(IsUndefined)) || !call.getCalledFunction() || word > pointers.size()) return 0;
  const llvm::Function* declared =
      machine.setting.pair.source.getParent()->getFunction(call.getCalledFunction()->getName());
  if (!declared) declared = call.getCalledFunction();
  const llvm::MemoryEffects effects = declared->getMemoryEffects() & llvm::MemoryEffects::readOnly();
  if (word != 0) {
    const llvm::AttributeSet parameter = declared->getAttributes().getParamAttrs(pointers[word - 1].position);
    return excludedBy(parameter) | excludedBy(effects.getModRef(IRMemLocation::ArgMem), Reads, Writes) |
           bit(Frees) |
           bit(ReturnsPointer, !capturesAnyProvenance(parameter.getCaptureInfo().getRetComponents())) |
           bit(IsNotReturned, parameter.hasAttribute(Attribute::Returned));
  }
  return excludedByFlags([](Attribute::AttrKind) { return true; }) | excludedBy(effects) |
         bit(CreatesPoison, declared->hasFnAttribute(Attribute::NoCreateUndefOrPoison));
}

Term UnknownCall::does(Deed deed, unsigned word) const {
  if (impossible(word) & bit(deed)) return graph.truth(false);
  const std::string deeds = name + ".deeds" + (word ? std::to_string(word) : "");
  const Term done = extract(typicalInput(graph, deeds, DeedCount, 0, key), deed, 1);
  return deed == Unwinds ? done & ~does(Halts, word) : done;
}

Scope UnknownCall::scopeOf(Reach reach) const {
  const bool writing = reach == Reach::Writes;
  const uint32_t other = writing ? bit(WritesOther) : bit(ReadsOther) | bit(WritesOther),
                 through = writing ? bit(Writes) : bit(Reads) | bit(Writes);
  const State& state = machine.state;
  Scope scope{number(state.dead, 0), graph.truth(false)};
  if ((promised & other) != other) scope = machine.reachable();
  for (const PointerArgument& pointer : pointers) {
    if ((pointer.promised & through) == through ||
        (reach == Reach::Callee && call.isByValArgument(pointer.position)))
      continue;
    const unsigned space = call.getArgOperand(pointer.position)->getType()->isPtrOrPtrVectorTy()
                               ? call.getArgOperand(pointer.position)->getType()->getPointerAddressSpace()
                               : 0;
    const Term object = machine.resolve(pointer.value.provenance, pointer.value.bits, space);
    scope.locals |= (machine.masksOf(zext(object, provenanceWidth)).first |
                     machine.localsLeftToUndef(pointer.value.provenance)) &
                    ~state.dead;
    if (scope.outside.isZero() && !machine.setting.normal(isLocal(object)).isOnes())
      scope.objects.push_back(object);
  }
  return scope;
}

void UnknownCall::keepPromises() {
  const auto forbid = [&](uint32_t deeds, unsigned word, Term where, const char* why) {
    Terms broken;
    for (unsigned deed = 0; deed < DeedCount; ++deed)
      if (deeds >> deed & 1) broken.push_back(does(Deed(deed), word));
    machine.undefinedIf(where & anyOf(graph, broken), why);
  };
  const llvm::Function& caller = machine.function();
  const Term always = graph.truth(true);
  const char* ofCall = "a callee may break a promise that the call makes";
  const char* ofCaller = "a callee may break a promise that its caller makes";
  forbid(promised & ~(bit(Returns) | bit(IsUndefined)), 0, always, ofCall);
  forbid(promisedByCaller() & ~promised, 0, always, ofCaller);
  keepFinerLocations();
  if (machine.side == Side::Source && (promisedByCaller() & ~promised & (bit(ReadsOther) | bit(WritesOther))))
    machine.approximateIf(always, "what a function's memory attribute says of its callees");
  forbid(bit(IsUndefined, !(promised & bit(IsUndefined))), 0, always,
         "a callee may have undefined behaviour");
  if (const auto* plain = dyn_cast<llvm::CallInst>(&call); plain && plain->isTailCall()) {
    const Term onStack = graph.constant(~machine.setting.pair.locals.heapMask());
    const Term reachesStack = ne(scopeOf(Reach::Callee).locals & onStack, 0);
    forbid(bit(TouchesStack), 0, reachesStack, "a tail call may access the caller's stack");
    if (machine.side == Side::Source)
      machine.approximateIf(reachesStack, "that a tail call leaves the caller's stack alone");
  }
  machine.exposeShadows(machine.state.escapedTags);
  // The callee may find an argument of its caller in memory, and use it as the caller may not.
  const uint32_t possible = bit(Reads, !(promised & bit(ReadsOther))) |
                            bit(Writes, !(promised & bit(WritesOther))) |
                            bit(Frees, !(promised & bit(FreesAny)));
  for (const llvm::Argument& argument : caller.args())
    if (const unsigned tag = machine.setting.pair.tagOf(argument.getArgNo()))
      forbid(excludedBy(caller.getAttributes().getParamAttrs(argument.getArgNo())) & possible,
             pointers.size() + tag, extract(machine.state.escapedTags, tag, 1), ofCaller);
  const llvm::MemoryEffects effects = caller.getMemoryEffects();
  const Term byValue = graph.constant(machine.setting.pair.locals.mask(
      [](const Local& local) { return llvm::isa_and_nonnull<llvm::Argument>(local.inSource); }));
  for (const auto [index, pointer] : llvm::enumerate(pointers)) {
    const unsigned word = index + 1;
    const Term tag = tagOf(pointer.value.provenance), object = objectOf(pointer.value.provenance),
               isSeen = ite(isLocal(object), maskBit(byValue, localIndex(object)), ne(object, NullObject));
    forbid(pointer.promised, word, always, ofCall);
    machine.exposeShadows(machine.masksOf(pointer.value.provenance).second);
    // Freeing leaves an object's bytes as they were, so a function of them would not notice.
    if (machine.setting.pair.frees && name != "call")
      forbid(bit(Reads) & ~pointer.promised, word, ~machine.isAlive(object, AccessKind::Read),
             "a callee may read memory that has been freed");
    const uint32_t ofArguments = excludedBy(effects.getModRef(IRMemLocation::ArgMem), Reads, Writes),
                   ofOther = excludedBy(effects.getModRef(IRMemLocation::Other), Reads, Writes);
    forbid(ofArguments & ofOther & ~pointer.promised, word, isSeen, ofCaller);
    forbid(ofArguments & ~ofOther & ~pointer.promised, word, isSeen & ne(tag, 0), ofCaller);
    forbid(ofOther & ~ofArguments & ~pointer.promised, word, isSeen & eq(tag, 0), ofCaller);
    for (const llvm::Argument& argument : caller.args())
      if (const unsigned own = machine.setting.pair.tagOf(argument.getArgNo()))
        forbid(excludedBy(caller.getAttributes().getParamAttrs(argument.getArgNo())) & ~pointer.promised,
               word, eq(tag, own), ofCaller);
  }
  // Promises that are not modelled further are one unknown deed each, so the target cannot gain them.
  for (unsigned position = 0; position < call.arg_size(); ++position)
    for (const Attribute::AttrKind kind :
         {Attribute::NoAlias, Attribute::Initializes, Attribute::DeadOnUnwind, Attribute::DeadOnReturn,
          Attribute::Writable, Attribute::Returned, Attribute::AllocAlign}) {
      if (!call.paramHasAttr(position, kind)) continue;
      const Term broken = typicalInput(graph,
                                       name + ".breaks" + std::to_string(position) +
                                           call.getParamAttr(position, kind).getAsString(),
                                       1, 0, key);
      machine.undefinedIf(broken, ofCall);
      if (machine.side == Side::Source)
        machine.approximateIf(graph.truth(kind != Attribute::Writable && kind != Attribute::Returned &&
                                          kind != Attribute::AllocAlign),
                              "what an argument's attribute tells of the callee");
    }
}

/// One deed covers several of the memory attribute's locations, and a promise may exclude only some of them.
void UnknownCall::keepFinerLocations() {
  struct Group {
    Deed reads, writes;
    llvm::SmallVector<IRMemLocation, 3> locations;
  };
  static const Group groups[] = {
      {ReadsOther, WritesOther, {IRMemLocation::Other, IRMemLocation::ErrnoMem}},
      {ReadsHidden,
       WritesHidden,
       {IRMemLocation::InaccessibleMem, IRMemLocation::TargetMem0, IRMemLocation::TargetMem1}}};
  llvm::MemoryEffects effects = machine.function().getMemoryEffects();
  if (!(promised & bit(IsUndefined))) effects &= call.getMemoryEffects();
  const uint32_t checked = promised | promisedByCaller();
  for (const Group& group : groups)
    for (const Deed deed : {group.reads, group.writes}) {
      uint64_t excluded = 0;
      for (const auto [index, location] : llvm::enumerate(group.locations))
        if (excludedBy(effects.getModRef(location), group.reads, group.writes) & bit(deed))
          excluded |= 1U << index;
      if (excluded == 0 || checked & bit(deed)) continue;
      const Term any =
          typicalInput(graph, name + ".locations" + std::to_string(deed), group.locations.size(), 1, key);
      machine.undefinedIf(does(deed) & ne(ite(eq(any, 0), number(any, 1), any) & number(any, excluded), 0),
                          "a callee may access memory that a memory attribute excludes");
    }
}

/// Where the source's callee can do less with memory, or learn less from a pointer, than the model lets it.
void UnknownCall::distrustReach() {
  const llvm::MemoryEffects effects = call.getMemoryEffects();
  const llvm::ModRefInfo other = effects.getModRef(IRMemLocation::Other);
  machine.approximateIf(graph.truth((effects.getModRef(IRMemLocation::ErrnoMem) | other) != other),
                        "where errno lies");
  const llvm::APInt gone =
      machine.setting.pair.locals.mask([](const Local& local) { return !local.inTarget; });
  constexpr uint32_t onlyReads = bit(Writes) | bit(CapturesAddress) | bit(CapturesReading);
  for (const PointerArgument& pointer : pointers) {
    if (!call.getArgOperand(pointer.position)->getType()->isPtrOrPtrVectorTy())
      machine.approximateIf(graph.truth((effects.getModRef(IRMemLocation::ArgMem) | other) != other),
                            "whether a pointer in an aggregate counts as an argument");
    if ((pointer.promised & onlyReads) == onlyReads && !gone.isZero())
      machine.approximateIf(ne(machine.masksOf(pointer.value.provenance).first & graph.constant(gone), 0),
                            "whether a callee can tell a copy from its original");
  }
}

/// Events match only where all that they reach is equal, yet a callee cannot see what it only writes or
/// frees.
void UnknownCall::distrustUnreadMemory() {
  const auto onlyWrites = [](uint32_t excluded, Deed reads, Deed writes) {
    return (excluded & (bit(reads) | bit(writes))) == bit(reads);
  };
  const bool frees = standsForKnownCode && llvm::getFreedOperand(&call, &machine.setting.pair.library());
  if (!frees && !onlyWrites(promised, ReadsOther, WritesOther) &&
      llvm::none_of(pointers, [&](const PointerArgument& pointer) {
        return onlyWrites(pointer.promised, Reads, Writes);
      }))
    return;
  const Term memory = machine.state.memories[0];
  if (machine.side == Side::Source)
    machine.setting.partlyReadMemories.insert(memory);
  else if (!machine.setting.partlyReadMemories.empty() &&
           !machine.setting.partlyReadMemories.contains(memory))
    machine.approximateIf(graph.truth(true), "whether memory matters that a callee does not read");
}

std::string UnknownCall::signature() const {
  std::string text = passingConvention(call) + " " + structureOf(call.getFunctionType());
  llvm::raw_string_ostream stream(text);
  if (const auto* plain = dyn_cast<llvm::CallInst>(&call))
    stream << (plain->isMustTailCall() ? " musttail" : plain->isNoTailCall() ? " notail" : "");
  for (const llvm::Use& argument : llvm::drop_begin(call.args(), call.getFunctionType()->getNumParams()))
    stream << "," << structureOf(argument->getType());
  if (const auto* assembly = dyn_cast<llvm::InlineAsm>(call.getCalledOperand()))
    stream << " asm " << assembly->getAsmString().size() << assembly->getAsmString()
           << assembly->getConstraintString() << assembly->hasSideEffects() << assembly->isAlignStack()
           << assembly->getDialect();
  return text;
}

Value UnknownCall::keepAllocSize(Term result) {
  const char* why = "an allocation is smaller than its allocsize";
  const auto [each, count] = call.getFnAttr(Attribute::AllocSize).getAllocSizeArgs();
  const auto argument = [&](unsigned position) {
    return machine.setting.length(fixed(machine.operand(position)[0]).bits);
  };
  const Term size = count ? argument(each) * argument(*count) : argument(each);
  const Scalar start = machine.requireDefined(result, why);
  const unsigned space = call.getType()->getPointerAddressSpace();
  machine.undefinedIf(~machine.isNull(start.bits, space) & ne(size, 0) &
                          ~machine.isDereferenceable({start.bits, start.provenance, space}, size),
                      why);
  return {makeLane(start.bits, start.provenance)};
}

void UnknownCall::distrustWhatElseIsKnown(const Value& result) {
  const Pair& pair = machine.setting.pair;
  if (call.getCalledFunction() == &pair.source)
    machine.approximateIf(graph.truth(true), "what a recursive call does");
  if (call.getType()->isPointerTy() &&
      (promised & bit(ReturnsShared) || (standsForKnownCode && llvm::isAllocationFn(&call, &pair.library()))))
    machine.approximateIf(ne(fixed(result[0]).bits, 0), "that a noalias result points to a new object");
  if (call.getReturnedArgOperand())
    machine.approximateIf(graph.truth(true), "a returned argument of another type");
  for (const unsigned position : llvm::seq(call.arg_size()))
    if (call.paramHasAttr(position, Attribute::AllocAlign) && call.getType()->isPointerTy()) {
      const Term address = fixed(result[0]).bits,
                 alignment = zext(fixed(machine.operand(position)[0]).bits, address.width());
      machine.approximateIf(ne(address & (alignment - number(alignment, 1)), 0),
                            "the alignment that allocalign gives");
    }
}

void UnknownCall::requireNew(Term result) {
  const Scalar given = fixed(result);
  const Term object = objectOf(given.provenance);
  Terms old{ult(object, graph.constant(objectWidth, FirstUnnamed)), isLocal(object)};
  for (const Value& argument : machine.encoding.arguments)
    for (Term lane : argument)
      if (isPointerLane(lane))
        old.push_back(~fixed(lane).poison & eq(object, objectOf(fixed(lane).provenance)));
  machine.undefinedIf(~given.poison & ne(object, NullObject) & anyOf(graph, old),
                      "a noalias result points to an object that was there before");
}

Value UnknownCall::execute() {
  State& state = machine.state;
  Event event{.signature = signature(),
              .visible = scopeOf(Reach::Call),
              .claims = machine.setting.pair.scopes.claimsOf(call),
              .standsForKnownCode = standsForKnownCode || passesByValue(call)};
  if (!call.isInlineAsm()) {
    const Pointer callee =
        machine.pointer(machine.valueOf(call.getCalledOperand())[0], call.getCalledOperand());
    const Term object = machine.setting.normal(objectOf(callee.provenance));
    event.operands.push_back(makeLane(callee.bits));
    event.callee =
        object.isConstant() && object.value().ult(FirstUnnamed) ? object.value().getZExtValue() : 0;
    if (!llvm::NullPointerIsDefined(&machine.function(), callee.space))
      machine.undefinedIf(machine.isNull(callee.bits, callee.space), "it calls a null pointer");
    if (const llvm::MDNode* callees = call.getMetadata(llvm::LLVMContext::MD_callees)) {
      Terms others;
      for (const llvm::MDOperand& allowed : callees->operands())
        others.push_back(
            ne(callee.bits, fixed(machine.valueOf(llvm::mdconst::extract<llvm::Constant>(allowed))[0]).bits));
      machine.undefinedIf(allOf(graph, others), "it calls a function that !callees does not list");
    }
    if (const auto* declared = dyn_cast<llvm::Function>(call.getCalledOperand());
        declared && declared->getCallingConv() != call.getCallingConv())
      machine.undefinedIf(graph.truth(true), "a call does not use its callee's calling convention");
    // What a function's declaration promises is not applied to calls through a pointer, nor is its type.
    for (const unsigned number : machine.candidates(objectOf(callee.provenance)).known) {
      const auto* declared =
          llvm::dyn_cast_or_null<llvm::Function>(machine.setting.objects.at(number).global);
      // Such a call may be undefined, which excuses the source and not the target.
      if (machine.side == Side::Source && declared && declared->getFunctionType() != call.getFunctionType())
        machine.approximateIf(eq(objectOf(callee.provenance), number),
                              "a call whose type is not its callee's");
      if (declared && !declared->getAttributes().isEmpty() &&
          machine.setting.pair.sourceCallsOf(declared->getName()).empty() &&
          machine.setting.pair.callsIndirectly())
        event.standsForKnownCode = true;
    }
  }
  for (unsigned position = 0; position < call.arg_size(); ++position)
    event.operands.append(machine.operand(position));

  const uint32_t writesNothing = bit(WritesOther) | bit(WritesHidden);
  const bool isEvent = (promised & writesNothing) != writesNothing || call.isConvergent() ||
                       llvm::any_of(pointers, [](const PointerArgument& pointer) {
                         return !(pointer.promised & bit(Writes));
                       });
  const Scope written = scopeOf(Reach::Writes);
  Terms picks; // A function's result may differ for each pick of its operands.
  if (isEvent) {
    name = "call";
    // A call that leaves most memory alone may be dead, or commute with another, and events do neither.
    event.standsForKnownCode |= (promised & bit(WritesOther)) &&
                                (promised & (bit(Halts) | bit(ReadsHidden))) && !call.getIntrinsicID() &&
                                !call.isInlineAsm();
    distrustUnreadMemory();
    key = {machine.record(event)};
  } else {
    name = "function " + event.signature;
    Reader reader;
    for (Term lane : event.operands)
      for (const auto& [terms, value] : {std::pair(&key, fixed(lane)), std::pair(&picks, reader(lane))}) {
        terms->append({value.poison, ite(value.poison, number(value.bits, 0), value.bits)});
        if (value.provenance)
          terms->push_back(ite(value.poison, graph.zero(objectWidth), objectOf(value.provenance)));
      }
    const bool readsHidden = !(promised & bit(ReadsHidden));
    Terms context{machine.memoryVersion(event.visible),
                  readsHidden                                                     ? state.clock
                  : machine.setting.pair.frees && !event.visible.outside.isZero() ? state.lastFree
                                                                                  : graph.zero(clockWidth)};
    for (Term size : machine.sizesOfLocals(event.visible)) context.push_back(fixed(size).bits);
    key.append(context);
    picks.append(context);
    machine.encoding.functionCalls.push_back(
        {machine.guard(), event.operands, standsForKnownCode, event.claims, &call});
    // Its deeds depend on the whole set that an operand stands for, and not on one member.
    for (Term lane : event.operands)
      if (lane.has(Varies) && !(promised & bit(IsUndefined)))
        machine.undefinedIf(isIllDefined(lane) & ~fixed(lane).poison &
                                typicalInput(graph, name + ".rejects", 1, 0, key),
                            "a callee may have undefined behaviour");
  }
  keepPromises();
  if (machine.side == Side::Source) distrustReach();

  Term returnedLocals = state.escapedLocals, returnedTags = state.escapedTags;
  machine.revealsAddresses |= !pointers.empty();
  for (const PointerArgument& pointer : pointers) {
    if (isEvent && !(pointer.promised & bit(CapturesReading))) {
      const Term before = state.escapedLocals;
      machine.escape(pointer.value.provenance);
      // What is captured only for reading is taken to be written too.
      machine.escapesLoosely |= pointer.promised & bit(CapturesWriting) && state.escapedLocals != before;
    }
    if (pointer.promised & bit(ReturnsPointer)) continue;
    // A call that writes nothing can still expose a pointer in a number that it returns.
    if (!isEvent && !(pointer.promised & bit(CapturesReading)) && !call.getType()->isVoidTy() &&
        !call.getType()->isPtrOrPtrVectorTy()) {
      const Term before = state.escapedLocals;
      machine.escape(pointer.value.provenance);
      machine.escapesLoosely |= state.escapedLocals != before;
    }
    const auto [locals, tags] = machine.masksOf(pointer.value.provenance);
    machine.leaked |= ~locals.known().Zero;
    returnedLocals |= locals;
    returnedTags |= tags;
  }
  if (isEvent) machine.havoc(written, key[0]);
  if (isEvent && !(promised & bit(FreesAny))) machine.freeWithin(written, key[0]);

  const Term halts = promised & bit(Halts) ? graph.truth(false) : does(Halts);
  const Term unwinds = promised & bit(Unwinds) ? graph.truth(false) : does(Unwinds);
  if (!isEvent) {
    const State before = state;
    machine.when(halts, [&] { machine.leave(Event::Diverge, {}); });
    state = before;
  }
  state.running &= ~halts;
  machine.unwindIf(unwinds, call);
  if (promised & bit(Returns) && !call.doesNotReturn()) state.running = graph.truth(false);

  if (const llvm::Value* same = call.getReturnedArgOperand(); same && same->getType() == call.getType())
    return machine.operand(llvm::find(call.args(), same)->getOperandNo());
  Value result = machine.inputValue(call.getType(), name + ".result", isEvent ? key : picks,
                                    machine.setting.kinds, returnedLocals, returnedTags);
  if (machine.side == Side::Source) distrustWhatElseIsKnown(result);
  if (machine.side == Side::Source && promised & bit(CreatesPoison))
    machine.forbidCreating(machine.callArguments, result);
  if (call.hasFnAttr(Attribute::AllocSize) && call.getType()->isPointerTy())
    result = keepAllocSize(result[0]);
  if (promised & bit(ReturnsShared) && machine.side == Side::Source && isEvent) requireNew(result[0]);
  return result;
}

} // namespace verifold
