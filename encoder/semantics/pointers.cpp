// Pointer arithmetic and casts, the bounds and life of objects, and escapes.

#include "encoder/semantics/machine.h"
#include "encoder/terms/traversal.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/PatternMatch.h>

namespace verifold {

using llvm::Instruction;

namespace {

/// Whether all that is learnt from a pointer's integer value is whether it is null.
bool isOnlyTestedForNull(const Instruction& cast, unsigned pointerWidth) {
  using namespace llvm::PatternMatch;
  return cast.getParent() && cast.getType()->getScalarSizeInBits() >= pointerWidth &&
         llvm::all_of(cast.users(), [&](const llvm::User* user) {
           const auto* test = llvm::dyn_cast<llvm::ICmpInst>(user);
           return test && test->isEquality() && match(test->getOperand(1), m_Zero());
         });
}

/// Whether a literal undef decides which object a pointer is in, so that no one member stands for all.
bool isChosenByUndef(Term provenance) {
  const auto isInside = [](Term term) { return term.has(VariesAlways) && !term.is(Op::Load); };
  const auto isProvenance = [&](Term term) {
    return isInside(term) && (term.is(Op::Lane) ? isPointerLane(term) : term.width() == provenanceWidth);
  };
  if (!provenance.is(Op::Fixed) || !isInside(provenance[0])) return false;
  return llvm::any_of(postOrder(provenance[0], isProvenance), [&](Term part) {
    return part.is(Op::Ite) && part.width() == provenanceWidth &&
           llvm::any_of(postOrder(part[0], isInside), [](Term term) { return term.is(Op::Undef); });
  });
}

} // namespace

Machine::Candidates Machine::candidates(Term object) {
  Candidates found;
  Terms open{setting.normal(object)}, opaque;
  llvm::SmallDenseSet<Term, 8> seen;
  while (!open.empty()) {
    const Term next = open.pop_back_val();
    if (!seen.insert(next).second) continue;
    if (next.is(Op::Ite))
      open.append({next[1], next[2]});
    else if (next.isConstant() && setting.objects.contains(next.value().getZExtValue()))
      found.known.push_back(next.value().getZExtValue());
    else
      opaque.push_back(next);
  }
  found.unknown = !opaque.empty();
  // Whatever shape the term has, a local that it names is within its reach.
  for (Term part : postOrder(opaque, [](Term term) { return term.width() > 1 && !term.is(Op::Apply); }))
    if (part.isConstant() && (part.width() == objectWidth || part.width() == provenanceWidth))
      if (const Local* local = setting.pair.locals.withNumber(objectOf(part).value().getZExtValue()))
        leaked.setBit(local->index);
  llvm::sort(found.known);
  return found;
}

/// Asks a known object directly. What the environment says of the rest agrees, by Setting::layoutFacts.
Term Machine::byObject(Term object, llvm::function_ref<Term(const KnownObject&)> known,
                       llvm::function_ref<Term()> unknown) {
  const Candidates possible = candidates(object);
  Term result = possible.unknown ? unknown() : Term();
  for (const unsigned number : possible.known) {
    const Term answer = known(setting.objects.at(number));
    result = result ? ite(eq(object, number), answer, result) : answer;
  }
  return result;
}

Term Machine::isNull(Term bits, unsigned space) {
  return eq(trunc(bits, layout.getIndexSizeInBits(space)), 0);
}

Term Machine::addressOf(const KnownObject& object, unsigned width) {
  if (object.space != 0) approximateIf(eq(object.base, 0), "whether an object may lie at null");
  const unsigned addressWidth = layout.getIndexSizeInBits(object.space);
  if (width <= addressWidth) return zext(object.base, width);
  return concat({typicalInput(graph(), object.name + ".other bits", width - addressWidth, 0),
                 trunc(object.base, addressWidth)});
}

/// Each address space sees each object at a distance of its own from where space 0 does.
Term Machine::keyOf(Term bits, Term object, unsigned space) {
  const Term key = zext(trunc(bits, layout.getIndexSizeInBits(space)), setting.pair.keyWidth);
  if (space == 0 || !(setting.pair.castsAddressSpaces || setting.pair.accessesSeveralSpaces)) return key;
  const Term distance = typicalInput(graph(), "space" + std::to_string(space), key.width(), 0, object);
  const auto homeOf = [&](const KnownObject& known) {
    return known.space == space ? number(key, 0) : distance;
  };
  const Term shift = byObject(object, homeOf, [&] { return distance; });
  approximateIf(ne(shift, 0), "where one address space lies in another");
  return key - shift;
}

Term Machine::resolve(Term provenance, Term bits, unsigned space) {
  const Term object = objectOf(provenance);
  // Where null is an address like any other, it stands for whatever object is there.
  const Term isAny = (graph().truth(setting.pair.castsIntegersToPointers) & eq(object, AnyObject)) |
                     (graph().truth(llvm::NullPointerIsDefined(&function(), space)) & eq(object, NullObject));
  const Term known = setting.normal(isAny);
  if (known.isZero()) return object;
  const Term key = zext(trunc(bits, layout.getIndexSizeInBits(space)), setting.pair.keyWidth);
  const Term found = objectAt(key);
  approximateIf(isAny & isLocal(found) & ~maskBit(state.escapedLocals, localIndex(found)),
                "whether an integer can lead to a local that has not escaped");
  return known.isOnes() ? found : ite(isAny, found, object);
}

Pointer Machine::pointer(Term lane, const llvm::Value* value) {
  const Scalar defined = requireDefined(lane, "it uses a poison or undef pointer");
  const Local* local = privateLocalOf(setting.pair.locals, value);
  return {defined.bits, defined.provenance, value->getType()->getPointerAddressSpace(),
          local ? local->privateMemory : 0};
}

Pointer Machine::advance(Pointer base, Term bytes) {
  const unsigned width = layout.getIndexSizeInBits(base.space), rest = base.bits.width() - width;
  const Term address = trunc(base.bits, width) + sext(bytes, width);
  base.bits = rest == 0 ? address : concat({topBits(base.bits, rest), address});
  return base;
}

Location Machine::locationOf(const Pointer& pointer) {
  const Term object = resolve(pointer.provenance, pointer.bits, pointer.space);
  return {object, keyOf(pointer.bits, object, pointer.space)};
}

/// Whether a key is in an object or one past its end. No object is longer than half of its address space,
/// so two keys inside one are a signed offset apart, with no wrapping.
Term Machine::isInside(Term object, Term key, unsigned space) {
  const Term longest = zext(graph().ones(layout.getIndexSizeInBits(space) - 1), key.width());
  return byObject(
      object,
      [&](const KnownObject& known) {
        return ule(key - known.base, localSizes.lookup_or(known.number, known.size));
      },
      [&] {
        const Term base = setting.unknownBase(object), end = setting.unknownEnd(object);
        Term isObject = ule(end - base, longest);
        if (!llvm::NullPointerIsDefined(&function(), space)) isObject &= ne(base, 0);
        Term inside = ite(eq(object, NullObject), eq(key, 0), isObject & ule(base, key) & ule(key, end));
        // The environment knows a paired local by the size that it has in the source.
        for (const Local& local : setting.pair.locals.all())
          if (const Term size = localSizes.lookup(FirstLocal + local.index); size && leaked[local.index])
            if (const KnownObject& known = setting.objects.at(FirstLocal + local.index); size != known.size)
              inside = ite(eq(object, known.number), inside & ule(key - base, size), inside);
        return inside;
      });
}

Term Machine::isAlive(Term object, AccessKind use) {
  // A dead stack object can be read: it holds poison.
  const llvm::APInt readable = setting.pair.locals.mask([&](const Local& local) {
    return use == AccessKind::Read && !local.onHeap && localSizes.contains(FirstLocal + local.index);
  });
  const Term usable = ~state.dead | graph().constant(readable);
  return byObject(
      object,
      [&](const KnownObject& known) {
        return known.number >= FirstLocal ? extract(usable, known.number - FirstLocal, 1) : known.exists;
      },
      [&] {
        return ite(isLocal(object), maskBit(usable & graph().constant(leaked), localIndex(object)),
                   ult(state.lastFree, setting.death(object)));
      });
}

Term Machine::isDereferenceable(const Pointer& pointer, Term length) {
  const Location first = locationOf(pointer);
  const unsigned width = layout.getIndexSizeInBits(pointer.space);
  const Term end = keyOf(advance(pointer, length).bits, first.object, pointer.space);
  return eq(topBits(length, length.width() - width + 1), 0) &
         isInside(first.object, first.key, pointer.space) & isInside(first.object, end, pointer.space) &
         isAlive(first.object, AccessKind::Read);
}

Scalar Machine::offsetPointer(const llvm::GEPOperator& gep, llvm::ArrayRef<Scalar> operands) {
  Graph& graph = this->graph();
  const unsigned space = gep.getPointerAddressSpace(), width = layout.getIndexSizeInBits(space);
  const bool isSigned = gep.hasNoUnsignedSignedWrap(), isUnsigned = gep.hasNoUnsignedWrap();
  Pointer at{operands[0].bits, operands[0].provenance, space};
  Terms poisons{operands[0].poison}, moves;
  llvm::SmallVector<Pointer> stops{at};
  Term total = graph.zero(width);
  auto step = llvm::gep_type_begin(gep);
  for (const Scalar& index : operands.drop_front()) {
    poisons.push_back(index.poison);
    moves.push_back(ne(index.bits, 0));
    const auto bytes = [&](llvm::TypeSize size) { return graph.constant(width, inBytes(size)); };
    Term offset;
    if (llvm::StructType* record = step.getStructTypeOrNull()) {
      offset = bytes(layout.getStructLayout(record)->getElementOffset(
          llvm::cast<llvm::Constant>(step.getOperand())->getUniqueInteger().getZExtValue()));
    } else {
      const Term count = sext(index.bits, width), stride = bytes(step.getSequentialElementStride(layout));
      offset = count * stride;
      if (isSigned)
        poisons.append(
            {ne(sext(count, index.bits.width()), index.bits), relation(Op::SMulOverflow, count, stride)});
      if (isUnsigned)
        poisons.append(
            {ne(zext(count, index.bits.width()), index.bits), relation(Op::UMulOverflow, count, stride)});
    }
    ++step;
    if (offset.isZero()) continue;
    const Term address = trunc(at.bits, width);
    if (isSigned && isUnsigned) poisons.push_back(signBit(offset));
    // Staying in bounds covers the other ways to wrap.
    if (!gep.isInBounds()) {
      if (isSigned)
        poisons.append(
            {signedAddOverflows(total, offset), unsignedAddOverflows(address, offset) ^ signBit(offset)});
      if (isUnsigned)
        poisons.append({unsignedAddOverflows(total, offset), unsignedAddOverflows(address, offset)});
    }
    total = total + offset;
    stops.push_back(at = advance(at, offset));
  }
  if (gep.isInBounds()) {
    // A pointer from an integer is in the object that holds the lowest byte that it steps over.
    const Term lowest = ite(signBit(total), at.bits, stops[0].bits);
    const Term object = resolve(at.provenance, lowest, space);
    if (side == Side::Source)
      approximateIf(ne(object, resolve(at.provenance, stops[0].bits, space)),
                    "which of two adjacent objects a pointer made from an integer is in");
    Terms inside;
    for (const Pointer& stop : stops)
      inside.push_back(isInside(object, keyOf(stop.bits, object, space), space));
    const Term moved = anyOf(graph, moves);
    for (Term stays : inside) poisons.push_back(moved & ~stays);
  }
  return {at.bits, anyOf(graph, poisons), at.provenance};
}

Value Machine::offsetPointers(const llvm::GEPOperator& gep) {
  std::vector<Value> operands(gep.getNumOperands());
  for (auto [index, value] : llvm::enumerate(operands)) value = operand(index);
  Value result;
  for (const size_t lane : llvm::seq(laneTypes(gep.getType()).size())) {
    Reader reader;
    llvm::SmallVector<Scalar, 4> scalars;
    for (const Value& value : operands) scalars.push_back(reader(value[value.size() == 1 ? 0 : lane]));
    result.push_back(makeLane(offsetPointer(gep, scalars)));
  }
  return result;
}

/// A pointer made from an integer may be based on any argument that has escaped.
Term Machine::tagAt(Term address) {
  if (state.escapedTags.isZero()) return graph().zero(tagWidth);
  const Term any = typicalInput(graph(), "tag.at", tagWidth, 0, zext(address, setting.pair.keyWidth)),
             tag = ite(maskBit(state.escapedTags, any), any, number(any, 0));
  approximateIf(ne(state.escapedTags, 0), "which argument a pointer made from an integer is based on");
  return tag;
}

/// The target may let two locals be seen at one address only where the source does.
void Machine::mayShareRoomIf(Term condition) {
  undefinedMaybe(condition, "room", "a dead local may share its address with another", false);
}

Value Machine::castPointers(const Instruction& cast) {
  llvm::Type *from = cast.getOperand(0)->getType()->getScalarType(),
             *to = laneTypes(cast.getType()->getScalarType())[0];
  if (layout.isNonIntegralPointerType(from) || layout.isNonIntegralPointerType(to))
    throw Unsupported("a cast of a non-integral pointer");
  Value result;
  for (Term lane : operand(0)) {
    Scalar value = read(lane);
    if (cast.getOpcode() == Instruction::IntToPtr) {
      value.bits = zext(value.bits, widthOf(to));
      value.provenance = ite(isNull(value.bits, to->getPointerAddressSpace()), graph().zero(provenanceWidth),
                             concat({tagAt(value.bits), graph().constant(objectWidth, AnyObject)}));
    } else if (cast.getOpcode() == Instruction::AddrSpaceCast) {
      const Term object = objectOf(value.provenance),
                 key = keyOf(value.bits, object, from->getPointerAddressSpace());
      value.bits =
          zext(key - keyOf(graph().zero(widthOf(to)), object, to->getPointerAddressSpace()), widthOf(to));
      approximateIf(graph().truth(true), "what addrspacecast does depends on the target");
    } else if (isOnlyTestedForNull(cast, value.bits.width())) {
      mayCapture(fixed(lane).provenance, llvm::CaptureComponents::AddressIsNull, false, false);
      value = {zext(value.bits, widthOf(to)), value.poison};
    } else {
      const Scalar one = fixed(lane);
      const Term object = objectOf(one.provenance);
      const bool exposes = cast.getOpcode() == Instruction::PtrToInt;
      revealsAddresses = true;
      measured |= ~masksOf(one.provenance).first.known().Zero;
      if (measured.popcount() > 1)
        mayShareRoomIf(isLocal(object) & ne(state.dead & graph().constant(measured), 0));
      if (exposes) {
        escape(one.provenance);
        escapesLoosely |= !setting.normal(isLocal(object)).isZero();
      }
      mayCapture(one.provenance, exposes ? llvm::CaptureComponents::All : llvm::CaptureComponents::Address,
                 false, false);
      if (side == Side::Source)
        approximateIf(isLocal(object), "the source may choose the addresses of its locals");
      if (exposes && setting.pair.castsIntegersToPointers)
        approximateIf(ne(objectAt(keyOf(one.bits, object, from->getPointerAddressSpace())), object),
                      "the provenance of a pointer made from an integer");
      value = {zext(value.bits, widthOf(to)), value.poison};
    }
    result.push_back(makeLane(value));
  }
  ValuePromises promises;
  promises.addMetadata(cast);
  return keepPromises(std::move(result), cast.getType(), promises);
}

void Machine::comparePointers(const Instruction& compare) {
  for (auto [left, right] : llvm::zip_equal(operand(0), operand(1))) {
    const Scalar a = fixed(left), b = fixed(right);
    const bool isEquality = llvm::cast<llvm::ICmpInst>(compare).isEquality();
    const Term unrelated = ne(objectOf(a.provenance), objectOf(b.provenance));
    const auto isDead = [&](const Scalar& one) {
      return isLocal(objectOf(one.provenance)) & maskBit(state.dead, localIndex(objectOf(one.provenance)));
    };
    mayShareRoomIf(unrelated & isLocal(objectOf(a.provenance)) & isLocal(objectOf(b.provenance)) &
                   (isDead(a) | isDead(b)));
    // The source may put a local that only it has anywhere, so away from what it is compared with, for as
    // long as nothing else can have learnt the address.
    const bool mayAvoid =
        side == Side::Source && isEquality && a.bits.width() >= 32 && !setting.pair.hasLoops(side);
    for (const Scalar& compared : {a, b}) {
      const Term object = setting.normal(objectOf(compared.provenance));
      const Local* local =
          object.isConstant() ? setting.pair.locals.withNumber(object.value().getZExtValue()) : nullptr;
      if (mayAvoid && local && !local->inTarget && !leaked[local->index] && !revealsAddresses &&
          !left.has(VariesAlways) && !right.has(VariesAlways))
        encoding.assumptions.push_back({guard(), implies(unrelated, ne(a.bits, b.bits))});
    }
    revealsAddresses |= !isEquality;
    if (side == Side::Source)
      approximateIf(unrelated & (isLocal(objectOf(a.provenance)) | isLocal(objectOf(b.provenance))) &
                        (isEquality ? eq(a.bits, b.bits) : graph().truth(true)),
                    "the source may choose the addresses of its locals");
    const bool withNull = isEquality && (a.bits.isZero() || b.bits.isZero());
    for (const Scalar& compared : {a, b})
      mayCapture(compared.provenance,
                 withNull ? llvm::CaptureComponents::AddressIsNull : llvm::CaptureComponents::Address, false,
                 false);
  }
}

/// The bit of a provenance's local, and that of its tag.
std::pair<Term, Term> Machine::masksOf(Term provenance) {
  const Term object = objectOf(provenance), tag = tagOf(provenance);
  const Candidates possible = candidates(object);
  const auto bit = [&](Term condition) {
    return setting.normal(condition).isConstant() ? setting.normal(condition) : condition;
  };
  Terms locals, tags;
  for (unsigned index = leaked.getBitWidth(); index-- > 0;) {
    const bool mayBe =
        llvm::is_contained(possible.known, FirstLocal + index) || (possible.unknown && leaked[index]);
    locals.push_back(mayBe ? bit(eq(object, FirstLocal + index)) : graph().truth(false));
  }
  for (unsigned index = setting.pair.tagCount; index-- > 0;)
    tags.push_back(index == 0 ? graph().truth(false) : bit(eq(tag, index)));
  return {concat(locals), concat(tags)};
}

Term Machine::localsLeftToUndef(Term provenance) {
  const bool isChosen = isChosenByUndef(provenance);
  const llvm::APInt locals = setting.pair.locals.mask([&](const Local& local) {
    return isChosen && !local.privateMemory && localSizes.contains(FirstLocal + local.index);
  });
  escapesLoosely |= !locals.isZero();
  return graph().constant(locals);
}

void Machine::escape(Term provenance) {
  auto [locals, tags] = masksOf(provenance);
  locals |= localsLeftToUndef(provenance);
  leaked |= ~locals.known().Zero;
  state.escapedLocals |= locals;
  state.escapedTags |= tags;
}

void Machine::mayCapture(Term provenance, llvm::CaptureComponents components, bool byReturn, bool certain) {
  for (const llvm::Argument& argument : function().args()) {
    if (!argument.hasAttribute(llvm::Attribute::Captures)) continue;
    const llvm::CaptureInfo allowed = argument.getAttribute(llvm::Attribute::Captures).getCaptureInfo();
    if ((components & ~(byReturn ? allowed.getRetComponents() : allowed.getOtherComponents())) ==
        llvm::CaptureComponents::None)
      continue;
    const Term isBased = eq(tagOf(provenance), setting.pair.tagOf(argument.getArgNo()));
    const char* why = "it captures an argument that it promised not to";
    if (byReturn)
      undefinedIf(isBased, why);
    else
      undefinedMaybe(isBased,
                     "captures" + std::to_string(unsigned(components)) + "." +
                         std::to_string(argument.getArgNo()),
                     why, certain);
  }
}

} // namespace verifold
