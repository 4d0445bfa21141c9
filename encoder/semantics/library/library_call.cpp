#include "encoder/semantics/library/library_call.h"

namespace verifold {
namespace {

constexpr size_t longestText = 4096;

} // namespace

LibraryCall::LibraryCall(Site& site, MemorySite& memory, const llvm::CallBase& call,
                         const llvm::TargetLibraryInfo& library, llvm::SmallVector<unsigned> arguments,
                         std::optional<unsigned> objectSize)
    : site(site), memory(memory), call(call), library(library), arguments(std::move(arguments)),
      objectSize(objectSize) {}

Scalar LibraryCall::operator[](unsigned index) const {
  return site.requireDefined(site.operand(arguments[index])[0],
                             "a library function is given poison or undef");
}

llvm::APInt LibraryCall::known(Term term) const {
  const Term value = memory.normal(term);
  if (!value.isConstant()) throw NotModelled();
  return value.value();
}

std::optional<std::string> LibraryCall::contentsOf(const Scalar& pointer, Term length) const {
  llvm::Type* type = llvm::Type::getInt8Ty(call.getContext());
  const uint64_t limit = length ? known(length).getZExtValue() : UINT64_MAX;
  std::string text;
  while (text.size() < limit) {
    const Term lane = memory.peek(memory.advance(pointer, bytes(text.size())), type);
    const Term byte = memory.normal(fixed(lane).bits);
    if (lane.has(Varies) || !byte.isConstant() || !memory.normal(fixed(lane).poison).isZero() ||
        text.size() == longestText)
      return std::nullopt;
    if (!length && byte.isZero()) break;
    text += char(byte.value().getZExtValue());
  }
  memory.read(pointer, bytes(text.size() + (length ? 0 : 1)));
  return text;
}

std::string LibraryCall::knownString(const Scalar& pointer) const {
  std::optional<std::string> text = contentsOf(pointer);
  if (!text) throw NotModelled();
  return *text;
}

void LibraryCall::needsRoomFor(Term length) const {
  if (!objectSize) return;
  const Term room =
      site.requireDefined(site.operand(*objectSize)[0], "an object size is poison or undef").bits;
  if (known(eq(~room, 0) | ule(length, zext(room, lengthWidth))).isZero()) throw NotModelled();
}

void LibraryCall::fillWith(const Scalar& pointer, Term length, Term byte) const {
  memory.fill(pointer, length, makeLane(byte));
}

Value LibraryCall::returnInteger(Term value) const {
  return {makeLane(zext(value, call.getType()->getIntegerBitWidth()))};
}

Value LibraryCall::returnPointer(const Scalar& pointer, Term offset) const {
  return returnPointerOrNull(graph().truth(true), pointer, offset);
}

Value LibraryCall::returnPointerOrNull(Term found, const Scalar& pointer, Term offset) const {
  const Scalar there = memory.advance(pointer, offset);
  const Term bits = ite(found, there.bits, number(there.bits, 0));
  return {makeLane(bits, ite(found, there.provenance, number(there.provenance, 0)))};
}

Term LibraryCall::chooseResult(unsigned width) const { return site.choose(ChoiceKind::Other, width, {}); }

Value LibraryCall::returnTruth(Term holds, Term poison) const {
  const Term any = chooseResult(call.getType()->getIntegerBitWidth());
  const Term nonZero = ite(eq(any, 0), number(any, 1), any);
  return {makeLane({ite(holds, nonZero, number(any, 0)), poison, {}})};
}

Value LibraryCall::returnOrder(Term differs, Term isLess, Term poison) const {
  const Term any = chooseResult(call.getType()->getIntegerBitWidth() - 1);
  const Term nonZero = concat({isLess, ite(~isLess & eq(any, 0), number(any, 1), any)});
  return {makeLane({ite(differs, nonZero, number(nonZero, 0)), poison, {}})};
}

} // namespace verifold
