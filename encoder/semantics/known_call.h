#pragma once

// Gives the models in library/ the machine's memory.

#include "encoder/semantics/library/memory_site.h"
#include "encoder/semantics/machine.h"

namespace verifold {

class KnownCall final : public MemorySite {
public:
  /// Gives nothing unless a model covers the call.
  static std::optional<Value> execute(Machine& machine, const llvm::CallBase& call);

  Term normal(Term term) override { return machine.setting.normal(term); }
  Scalar advance(const Scalar& pointer, Term bytes) override;
  std::optional<uint64_t> sizeBound(const Scalar& pointer) override;
  Term peek(const Scalar& pointer, llvm::Type* type) override;
  void read(const Scalar& pointer, Term length) override;
  void requireDereferenceable(const Scalar& pointer, Term length) override;
  void store(Term guard, const Scalar& pointer, Term lane, llvm::Type* type) override;
  void fill(const Scalar& pointer, Term length, Term byteLane) override;
  void copy(const Scalar& to, const Scalar& from, Term length, bool mayOverlap) override;
  void leaveOpen(Term condition, const char* why) override;
  void setErrnoIf(Term condition, Term isDomainError) override;
  bool output(const std::string& description, Value operands) override;
  std::optional<std::string> nameOfContents(const Scalar& pointer) override;
  bool isCalledAlike() const override;

private:
  KnownCall(Machine& machine, const llvm::CallBase& call, unsigned space)
      : machine(machine), call(call), space(space) {}

  Pointer pointerOf(const Scalar& pointer) const { return {pointer.bits, pointer.provenance, space}; }
  /// A tail call promises to leave the caller's stack alone.
  void checkTailCall(const Scalar& pointer, Term active);

  Machine& machine;
  const llvm::CallBase& call;
  const unsigned space;
};

} // namespace verifold
