#pragma once

#include "tests/hunt/interpreter.h"

#include <map>

namespace verifold::testing {

/// The objects of one run. A fault sets `status`, after which results mean nothing.
class ObjectMemory {
public:
  ObjectMemory(const llvm::Function& function, Trace::Status& status) : function(function), status(status) {}

  void reset(const std::vector<Object>& outside);
  Set allocate(uint64_t size, llvm::Align alignment);
  void markLifetime(const Set& pointer, bool starts);
  bool isInBounds(uint8_t object, uint64_t address) const;
  bool isDereferenceable(const Set& pointer, uint64_t size) const;

  /// The bytes of an access, once it is checked.
  llvm::MutableArrayRef<Byte> access(const Set& pointer, uint64_t size, llvm::Align alignment, bool writes);
  Sets load(const Set& pointer, llvm::Type* type, llvm::Align alignment);
  void store(const Set& pointer, llvm::Type* type, llvm::Align alignment, const Sets& value);

  /// What the environment sees, given these values.
  Observation observe(Observation::Kind kind, Sets values);
  /// Does what a callee that has just been observed does to memory. Gives a pointer that it could return.
  Set obey(const Answer& answer);

  std::vector<Object> objects;

private:
  void fail(Trace::Status how) { status = status == Trace::Fine ? how : status; }
  void checkPromises(const Set& pointer, uint64_t size, bool writes);
  /// The pointer in bytes that no one store of a pointer left.
  Set pointerIn(const Byte& first, const std::optional<Sets>& number);
  void publish(Set& pointer);

  const llvm::Function& function;
  Trace::Status& status;
  llvm::SmallVector<llvm::Align, 16> alignments;
  llvm::SmallVector<uint8_t, 16> visible; ///< The outside objects, then the locals that have escaped.
  /// For each address, a bit for each tag that has accessed it, and whether it was written.
  std::map<uint64_t, std::pair<unsigned, bool>> accessed;
};

/// The same bits as lanes of another width, little end first. Nothing if a set would be too large.
std::optional<Sets> regroup(llvm::ArrayRef<Set> lanes, unsigned from, unsigned to);

} // namespace verifold::testing
