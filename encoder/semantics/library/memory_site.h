#pragma once

#include "encoder/semantics/site.h"

#include <optional>

namespace verifold {

/// Lengths and positions in memory are this wide, whatever the data layout.
constexpr unsigned lengthWidth = 64;

/// The memory at one execution of one call. Pointers, lengths and guards read no lane that varies.
/// A length of zero touches nothing and asks nothing of the pointer.
class MemorySite {
public:
  virtual ~MemorySite() = default;

  /// The term with its lanes opened, so that it is a constant if it is known to be one.
  virtual Term normal(Term term) = 0;
  virtual Scalar advance(const Scalar& pointer, Term bytes) = 0;
  /// No object that the pointer may access is larger.
  virtual std::optional<uint64_t> sizeBound(const Scalar& pointer) = 0;

  /// The lane that a load would give. It counts as no access, so `read` must cover it.
  virtual Term peek(const Scalar& pointer, llvm::Type* type) = 0;
  virtual void read(const Scalar& pointer, Term length) = 0;
  virtual void requireDereferenceable(const Scalar& pointer, Term length) = 0;
  virtual void store(Term guard, const Scalar& pointer, Term lane, llvm::Type* type) = 0;
  virtual void fill(const Scalar& pointer, Term length, Term byteLane) = 0;
  virtual void copy(const Scalar& to, const Scalar& from, Term length, bool mayOverlap) = 0;
  /// The LangRef does not say whether behaviour is undefined here, so no proof may depend on it.
  virtual void leaveOpen(Term condition, const char* why) = 0;
  /// `isDomainError` tells EDOM from ERANGE.
  virtual void setErrnoIf(Term condition, Term isDomainError) = 0;
  /// An event that writes to a stream, and matches only those with the same description. It gives false, and
  /// does nothing, if the call must be taken as unknown.
  virtual bool output(const std::string& description, Value operands) = 0;

  /// A name that stands for what the pointer can read just now, on both sides alike. There is none if that
  /// depends on a choice.
  virtual std::optional<std::string> nameOfContents(const Scalar& pointer) = 0;
  /// Whether the other side has as many calls of this function, so that they can pair up as unknown calls.
  virtual bool isCalledAlike() const = 0;
};

} // namespace verifold
