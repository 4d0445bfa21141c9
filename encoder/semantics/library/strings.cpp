// The functions of <string.h> and its POSIX and BSD relatives.

#include "encoder/semantics/library/scan.h"
#include "encoder/semantics/provenance.h"

namespace verifold {
namespace {

enum Returns : bool { Start, End };
enum Bound : bool { Unbounded, Bounded };

/// The argument after the two strings.
template <Bound Limit>
Term limitOf(const LibraryCall& call) {
  return Limit ? call.length(2) : Term();
}

/// Behaviour is undefined if the bytes that a function writes meet the string that it reads.
void keepApart(const LibraryCall& call, const Scalar& to, Term written, const Scalar& from, Term read) {
  const auto startsIn = [](const Scalar& start, const Scalar& run, Term length) {
    return ult(zext(start.bits - run.bits, lengthWidth), length);
  };
  call.site.undefinedIf(ne(written, 0) & ne(read, 0) &
                            eq(objectOf(to.provenance), objectOf(from.provenance)) &
                            (startsIn(to, from, read) | startsIn(from, to, written)),
                        "a string function's destination overlaps its source");
}

template <Returns Result, bool MayOverlap>
Value copyBytes(const LibraryCall& call) {
  const Term length = call.length(2);
  call.needsRoomFor(length);
  const Scalar to = call[0];
  call.memory.copy(to, call[1], length, MayOverlap);
  return call.returnPointer(to, Result == End ? length : call.bytes(0));
}

Value moveBytes(const LibraryCall& call) {
  const Scalar from = call[0], to = call[1];
  call.memory.copy(to, from, call.length(2), true);
  return {};
}

Value setBytes(const LibraryCall& call) {
  const Term length = call.length(2);
  call.needsRoomFor(length);
  const Scalar to = call[0];
  call.fillWith(to, length, call.character(1));
  return call.returnPointer(to, call.bytes(0));
}

Value clearBytes(const LibraryCall& call) {
  const Scalar to = call[0];
  call.fillWith(to, call.length(1), call.graph().zero(8));
  return {};
}

Value copyUntil(const LibraryCall& call) {
  const Term limit = call.length(3);
  call.needsRoomFor(limit);
  const Scalar to = call[0], from = call[1];
  const ScanEnd stop = find(call, {Scan::Element, {from}, {call.character(2)}, limit});
  call.memory.copy(to, from, stop.visited, false);
  return call.returnPointerOrNull(stop.found, to, stop.visited);
}

Value firstInArray(const LibraryCall& call) {
  const Scalar array = call[0];
  const ScanEnd stop = find(call, {Scan::Element, {array}, {call.character(1)}, call.length(2)});
  return call.returnPointerOrNull(stop.found, array, stop.position);
}

Value findLast(const LibraryCall& call, const Scalar& array, Term length) {
  const ScanEnd stop = find(call, {Scan::ElementBackward, {array}, {call.character(1)}, length});
  return call.returnPointerOrNull(stop.found, array, length - stop.visited);
}

Value lastInArray(const LibraryCall& call) {
  const Scalar array = call[0];
  return findLast(call, array, call.length(2));
}

Value lastInString(const LibraryCall& call) {
  const Scalar string = call[0];
  const ScanEnd end = findTerminator(call, string);
  if (call.memory.normal(call.character(1)).isZero()) return call.returnPointer(string, end.position);
  return findLast(call, string, end.visited);
}

Value findCharacter(const LibraryCall& call, const Scalar& string, Term wanted) {
  if (call.memory.normal(wanted).isZero())
    return call.returnPointer(string, findTerminator(call, string).position);
  const ScanEnd stop = find(call, {Scan::Element, {string}, {number(wanted, 0), wanted}});
  return call.returnPointerOrNull(eq(stop.elements[0], wanted), string, stop.position);
}

Value firstInString(const LibraryCall& call) {
  const Scalar string = call[0];
  return findCharacter(call, string, call.character(1));
}

/// The first byte of one string that is, or is not, in another that is known.
ScanEnd findInSet(const LibraryCall& call, const Scalar& string, bool isMember) {
  const std::string set = call.knownString(call[1]);
  Terms wanted;
  for (const unsigned byte : llvm::seq(256))
    if (byte == 0 || llvm::is_contained(set, char(byte)) == isMember)
      wanted.push_back(call.graph().constant(8, byte));
  return find(call, {Scan::Element, {string}, wanted});
}

template <bool UntilMember>
Value span(const LibraryCall& call) {
  return call.returnInteger(findInSet(call, call[0], UntilMember).position);
}

Value firstOfSet(const LibraryCall& call) {
  const Scalar string = call[0];
  const ScanEnd stop = findInSet(call, string, true);
  return call.returnPointerOrNull(ne(stop.elements[0], 0), string, stop.position);
}

Value firstSubstring(const LibraryCall& call) {
  const Scalar string = call[0];
  const std::string needle = call.knownString(call[1]);
  if (needle.empty()) {
    call.memory.requireDereferenceable(string, call.bytes(1));
    return call.returnPointer(string, call.bytes(0));
  }
  if (needle.size() == 1) return findCharacter(call, string, call.graph().constant(8, uint8_t(needle[0])));
  const size_t position = call.knownString(string).find(needle);
  return call.returnPointerOrNull(call.graph().truth(position != std::string::npos), string,
                                  call.bytes(position));
}

template <Scan::Goal Goal, Bound Limit>
Value compare(const LibraryCall& call) {
  const ScanEnd stop = find(call, {Goal, {call[0], call[1]}, {}, limitOf<Limit>(call)});
  const Term a = stop.elements[0], b = stop.elements[1];
  return call.returnOrder(Goal == Scan::Difference ? stop.found : stop.found & ne(a, b), ult(a, b),
                          Goal == Scan::Difference ? stop.poison : call.graph().truth(false));
}

Value differ(const LibraryCall& call) {
  const ScanEnd stop = find(call, {Scan::Difference, {call[0], call[1]}, {}, call.length(2)});
  return call.returnTruth(stop.found, stop.poison);
}

Value stringLength(const LibraryCall& call) {
  const ScanEnd end = findTerminator(call, call[0]);
  call.needsRoomFor(end.visited);
  return call.returnInteger(end.position);
}

Value boundedLength(const LibraryCall& call) {
  const Scalar string = call[0];
  return call.returnInteger(findTerminator(call, string, call.length(1)).position);
}

Value wideLength(const LibraryCall& call) {
  const unsigned elementBytes = call.library.getWCharSize(*call.call.getModule());
  if (elementBytes == 0) throw NotModelled();
  return call.returnInteger(findTerminator(call, call[0], {}, elementBytes).position);
}

/// With a limit, the rest is padded with zeros.
template <Returns Result, Bound Limit>
Value copyString(const LibraryCall& call) {
  const Term limit = limitOf<Limit>(call);
  if (limit) call.needsRoomFor(limit);
  const Scalar to = call[0], from = call[1];
  const ScanEnd end = findTerminator(call, from, limit);
  if (!limit) call.needsRoomFor(end.visited);
  if (limit) keepApart(call, to, limit, from, end.visited);
  call.memory.copy(to, from, end.visited, false);
  if (limit) call.fillWith(call.memory.advance(to, end.visited), limit - end.visited, call.graph().zero(8));
  return call.returnPointer(to, Result == End ? end.position : call.bytes(0));
}

template <Bound Limit>
Value append(const LibraryCall& call) {
  const Scalar to = call[0], from = call[1];
  const Term used = findTerminator(call, to).position;
  const Term added = findTerminator(call, from, limitOf<Limit>(call)).position;
  call.needsRoomFor(used + added + 1);
  const Scalar end = call.memory.advance(to, used);
  if (Limit) keepApart(call, end, added + 1, from, added);
  call.memory.copy(end, from, Limit ? added : added + 1, false);
  if (Limit) call.fillWith(call.memory.advance(end, added), call.bytes(1), call.graph().zero(8));
  return call.returnPointer(to, call.bytes(0));
}

Value copyTruncating(const LibraryCall& call) {
  const Term room = call.length(2), terminators = zext(ne(room, 0), lengthWidth);
  call.needsRoomFor(room);
  const Scalar to = call[0], from = call[1];
  const Term length = findTerminator(call, from).position, kept = lesser(length, room - terminators);
  keepApart(call, to, kept + terminators, from, length + 1);
  call.memory.copy(to, from, kept, false);
  call.fillWith(call.memory.advance(to, kept), terminators, call.graph().zero(8));
  return call.returnInteger(length);
}

} // namespace

std::span<const LibraryRow> stringFunctions() {
  using namespace llvm;
  static constexpr LibraryRow rows[] = {
      {LibFunc_memcpy, copyBytes<Start, false>, "ppn"},
      {LibFunc_mempcpy, copyBytes<End, false>, "ppn"},
      {LibFunc_memmove, copyBytes<Start, true>, "ppn"},
      {LibFunc_bcopy, moveBytes, "ppn"},
      {LibFunc_memset, setBytes, "p-n"},
      {LibFunc_bzero, clearBytes, "pn"},
      {LibFunc_memccpy, copyUntil, "pp-n"},
      {LibFunc_memchr, firstInArray, "p-n"},
      {LibFunc_memrchr, lastInArray, "p-n"},
      {LibFunc_memcmp, compare<Scan::Difference, Bounded>, "ppn"},
      {LibFunc_bcmp, differ, "ppn"},
      {LibFunc_strcmp, compare<Scan::StringDifference, Unbounded>, "pp"},
      {LibFunc_strncmp, compare<Scan::StringDifference, Bounded>, "ppn"},
      {LibFunc_strlen, stringLength, "p"},
      {LibFunc_strnlen, boundedLength, "pn"},
      {LibFunc_wcslen, wideLength, "p"},
      {LibFunc_strchr, firstInString, "p"},
      {LibFunc_strrchr, lastInString, "p"},
      {LibFunc_strspn, span<false>, "pp"},
      {LibFunc_strcspn, span<true>, "pp"},
      {LibFunc_strpbrk, firstOfSet, "pp"},
      {LibFunc_strstr, firstSubstring, "pp"},
      {LibFunc_strcpy, copyString<Start, Unbounded>, "pp"},
      {LibFunc_stpcpy, copyString<End, Unbounded>, "pp"},
      {LibFunc_strncpy, copyString<Start, Bounded>, "ppn"},
      {LibFunc_stpncpy, copyString<End, Bounded>, "ppn"},
      {LibFunc_strcat, append<Unbounded>, "pp"},
      {LibFunc_strncat, append<Bounded>, "ppn"},
      {LibFunc_strlcpy, copyTruncating, "ppn"},
  };
  return rows;
}

} // namespace verifold
