#include "tests/hunt/object_memory.h"

#include "tests/hunt/dice.h"

#include <llvm/IR/DataLayout.h>

namespace verifold::testing {

using namespace llvm;

std::optional<Sets> regroup(ArrayRef<Set> lanes, unsigned from, unsigned to) {
  if (from == to) return Sets(lanes);
  Sets result;
  for (unsigned low = 0; low < lanes.size() * from; low += to) {
    Set whole{{0}};
    for (unsigned index = low / from; index * from < low + to; ++index) {
      if (whole.members.size() * lanes[index].members.size() > 1024) return std::nullopt;
      for (const uint64_t earlier : std::exchange(whole.members, {}))
        for (const uint64_t member : lanes[index].members) {
          const uint64_t moved =
              index * from < low ? member >> (low - index * from) : member << (index * from - low);
          whole.members.push_back(earlier | (moved & maskTrailingOnes<uint64_t>(to)));
        }
      whole.tidy();
    }
    result.push_back(std::move(whole));
  }
  return result;
}

Set Byte::number() const {
  Set bytes;
  for (const uint64_t member : set.members) bytes.members.push_back((member >> (8 * part)) & 0xff);
  bytes.tidy();
  return bytes;
}

void ObjectMemory::reset(const std::vector<Object>& outside) {
  objects = outside;
  alignments.assign(outside.size(), Align(8));
  visible.clear();
  append_range(visible, seq<unsigned>(outside.size()));
  accessed.clear();
}

Set ObjectMemory::allocate(uint64_t size, Align alignment) {
  objects.resize(std::max<size_t>(objects.size(), OutsideObjects));
  alignments.resize(objects.size());
  if (objects.size() > 200) fail(Trace::Unknown);
  objects.emplace_back().bytes.assign(size, {.width = 0});
  alignments.push_back(alignment);
  return {{addressOf(objects.size() - 1)}, uint8_t(objects.size() - 1)};
}

void ObjectMemory::markLifetime(const Set& pointer, bool starts) {
  if (pointer.isPoison()) return;
  Object& object = objects[pointer.object];
  object.isAlive = starts;
  object.bytes.assign(object.bytes.size(), {.width = 0});
}

bool ObjectMemory::isInBounds(uint8_t object, uint64_t address) const {
  return address - addressOf(object) <= (object == NoObject ? 0 : objects[object].bytes.size());
}

bool ObjectMemory::isDereferenceable(const Set& pointer, uint64_t size) const {
  return pointer.isDefined() && pointer.object != NoObject && objects[pointer.object].isAlive &&
         isInBounds(pointer.object, pointer.members[0]) &&
         isInBounds(pointer.object, pointer.members[0] + size);
}

void ObjectMemory::checkPromises(const Set& pointer, uint64_t size, bool writes) {
  unsigned exclusive = 0;
  for (const Argument& argument : function.args())
    if (argument.hasNoAliasAttr()) exclusive |= 2U << argument.getArgNo();
  if (writes && pointer.tag != 0 && function.hasParamAttribute(pointer.tag - 1, Attribute::ReadOnly))
    fail(Trace::Undefined);
  for (uint64_t offset = 0; exclusive != 0 && offset < size; ++offset) {
    auto& [tags, isWritten] = accessed[pointer.members[0] + offset];
    tags |= 1U << pointer.tag;
    isWritten |= writes;
    if (isWritten && (tags & exclusive) != 0 && !isPowerOf2_32(tags)) fail(Trace::Undefined);
  }
}

MutableArrayRef<Byte> ObjectMemory::access(const Set& pointer, uint64_t size, Align alignment, bool writes) {
  // LLVM 22 lets a dead local be read, as poison.
  if (!writes && pointer.object >= OutsideObjects && !objects[pointer.object].isAlive) fail(Trace::Unknown);
  if (!isDereferenceable(pointer, size) || !isAligned(alignment, pointer.members[0]) ||
      (writes && !objects[pointer.object].isWritable))
    fail(Trace::Undefined);
  else if (alignment > alignments[pointer.object])
    fail(Trace::Unknown);
  else
    checkPromises(pointer, size, writes);
  if (status != Trace::Fine) return {};
  return MutableArrayRef<Byte>(objects[pointer.object].bytes)
      .slice(pointer.members[0] - addressOf(pointer.object), size);
}

Set ObjectMemory::pointerIn(const Byte& first, const std::optional<Sets>& number) {
  if (!number || number->front().members.size() > 1) fail(Trace::Unknown);
  Set pointer = number ? number->front() : Set();
  if (pointer.isPoison() || pointer.members[0] == 0) return pointer;
  if (first.width == 64 && first.part == 0) return {pointer.members, first.set.object, first.set.tag};
  const uint64_t object = pointer.members[0] / addressOf(1);
  if (object >= OutsideObjects && object < objects.size()) fail(Trace::Unknown);
  pointer.object = object < OutsideObjects ? uint8_t(object) : uint8_t(NoObject);
  return pointer;
}

Sets ObjectMemory::load(const Set& pointer, Type* type, Align alignment) {
  const DataLayout& layout = function.getDataLayout();
  const ArrayRef<Byte> bytes = access(pointer, layout.getTypeStoreSize(type), alignment, false);
  if (bytes.empty()) return {};
  const auto isInPlace = [&](const auto& entry) {
    return entry.value() == Byte{bytes[0].set, 64, uint8_t(entry.index())};
  };
  if (type->isPointerTy() && all_of(enumerate(bytes), isInPlace)) return {bytes[0].set};
  const unsigned bits = layout.getTypeSizeInBits(type), width = std::min(bits, 8U);
  Sets parts;
  for (const Byte& byte : bytes) {
    // A local may lie anywhere, and the bytes of an undef pointer go together.
    const bool isNumber =
        byte.width == 64 && width == 8 && byte.set.object < OutsideObjects && byte.set.members.size() < 2;
    if (byte.width != width && byte.width != 0 && !isNumber) fail(Trace::Unknown);
    parts.push_back(byte.width == 0 ? everything(width) : isNumber ? byte.number() : byte.set);
  }
  if (type->isPointerTy()) return {pointerIn(bytes[0], regroup(parts, 8, 64))};
  std::optional<Sets> value =
      bits % width == 0 ? regroup(parts, width, type->getScalarSizeInBits()) : std::nullopt;
  if (!value) fail(Trace::Unknown);
  return value.value_or(Sets());
}

void ObjectMemory::store(const Set& pointer, Type* type, Align alignment, const Sets& value) {
  const DataLayout& layout = function.getDataLayout();
  const MutableArrayRef<Byte> bytes = access(pointer, layout.getTypeStoreSize(type), alignment, true);
  if (type->isPointerTy()) {
    for (const auto [index, byte] : enumerate(bytes)) byte = {value[0], 64, uint8_t(index)};
    return;
  }
  const unsigned bits = layout.getTypeSizeInBits(type), width = std::min(bits, 8U);
  const std::optional<Sets> parts =
      bits % width == 0 ? regroup(value, type->getScalarSizeInBits(), width) : std::nullopt;
  // Bytes that vary on their own would lose which of them go together.
  const auto isSplit = [&](const Set& lane) {
    return type->getScalarSizeInBits() > 8 && lane.members.size() > 1;
  };
  if (!parts || any_of(value, isSplit)) return fail(Trace::Unknown);
  for (const auto [byte, part] : zip(bytes, *parts)) byte = {part, uint8_t(width)};
}

void ObjectMemory::publish(Set& pointer) {
  pointer.tag = 0;
  if (pointer.object < OutsideObjects || pointer.isPoison()) return;
  if (!is_contained(visible, pointer.object)) visible.push_back(pointer.object);
  const auto number = uint8_t(find(visible, pointer.object) - visible.begin());
  for (uint64_t& address : pointer.members) address += addressOf(number) - addressOf(pointer.object);
  pointer.object = number;
}

Observation ObjectMemory::observe(Observation::Kind kind, Sets values) {
  Observation seen{.kind = kind, .values = std::move(values)};
  for (Set& value : seen.values) publish(value);
  while (kind != Observation::Diverge && seen.memory.size() < visible.size() &&
         (kind == Observation::Call || seen.memory.size() < OutsideObjects)) {
    seen.memory.push_back(objects[visible[seen.memory.size()]]);
    for (Byte& byte : seen.memory.back().bytes) publish(byte.set);
  }
  return seen;
}

Set ObjectMemory::obey(const Answer& answer) {
  for (const auto [position, number] : enumerate(visible)) {
    Dice dice(answer.what, position);
    Object& object = objects[number];
    if (object.bytes.empty() || !object.isWritable || !object.isAlive || number == PointerVariable) continue;
    if (dice.oneIn(2)) object.bytes[dice.oneIn(2) ? 0 : dice.below(object.bytes.size())] = {answer.written};
    if (number < Variable && dice.oneIn(16)) object.isAlive = false;
  }
  const uint8_t object = visible[answer.what % visible.size()];
  const Set found{{addressOf(object) + (object != NoObject && answer.what >> 61 == 0)}, object};
  if (Dice(answer.what, visible.size()).oneIn(3))
    for (const auto [part, byte] : enumerate(objects[PointerVariable].bytes))
      byte = {answer.written.isPoison() ? Set() : found, 64, uint8_t(part)};
  return found;
}

} // namespace verifold::testing
