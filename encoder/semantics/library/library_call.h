#pragma once

#include "encoder/semantics/library/memory_site.h"

#include <llvm/Analysis/TargetLibraryInfo.h>

#include <span>

namespace verifold {

/// The model of a function does not cover these arguments. It is thrown before anything is written.
struct NotModelled : std::exception {};

/// One call of a C library function, as its model sees it.
class LibraryCall {
public:
  /// `arguments` are the positions of those that the model sees. A _chk function has others: one of them,
  /// `objectSize`, bounds what it may touch.
  LibraryCall(Site& site, MemorySite& memory, const llvm::CallBase& call,
              const llvm::TargetLibraryInfo& library, llvm::SmallVector<unsigned> arguments,
              std::optional<unsigned> objectSize);

  Site& site;
  MemorySite& memory;
  const llvm::CallBase& call;
  const llvm::TargetLibraryInfo& library;

  Graph& graph() const { return site.graph(); }
  unsigned size() const { return arguments.size(); }
  llvm::Type* typeOf(unsigned index) const { return call.getArgOperand(arguments[index])->getType(); }
  /// Behaviour is undefined if the argument is poison or undef.
  Scalar operator[](unsigned index) const;
  Term length(unsigned index) const { return zext((*this)[index].bits, lengthWidth); }
  /// An int that the function converts to unsigned char.
  Term character(unsigned index) const { return trunc((*this)[index].bits, 8); }
  Term bytes(uint64_t count) const { return graph().constant(lengthWidth, count); }

  /// The value of a term, which the model needs to know.
  llvm::APInt known(Term term) const;
  /// The bytes at a pointer, if they are known: `length` of them, or without one, those of a string.
  std::optional<std::string> contentsOf(const Scalar& pointer, Term length = {}) const;
  /// The string at a pointer, which the model needs to know.
  std::string knownString(const Scalar& pointer) const;
  /// A _chk function aborts if this is more than its object size, so the model needs to know that it is not.
  void needsRoomFor(Term length) const;
  void fillWith(const Scalar& pointer, Term length, Term byte) const;

  Value returnInteger(Term value) const;
  Value returnPointer(const Scalar& pointer, Term offset) const;
  Value returnPointerOrNull(Term found, const Scalar& pointer, Term offset) const;
  /// Zero unless the condition holds, and then any other value.
  Value returnTruth(Term holds, Term poison) const;
  /// Any value of the right sign.
  Value returnOrder(Term differs, Term isLess, Term poison) const;

private:
  Term chooseResult(unsigned width) const;

  llvm::SmallVector<unsigned> arguments;
  std::optional<unsigned> objectSize;
};

struct LibraryRow {
  llvm::LibFunc function;
  Value (*model)(const LibraryCall& call);
  /// A letter for each leading argument, which says what even an unknown call needs: `p` points to at least
  /// one byte, unless `n` is zero.
  std::string_view needs;
};

std::span<const LibraryRow> stringFunctions();
std::span<const LibraryRow> formattingFunctions();
std::span<const LibraryRow> numberFunctions();

inline Term lesser(Term a, Term b) { return ite(ult(a, b), a, b); }

} // namespace verifold
