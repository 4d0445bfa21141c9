#pragma once

#include "encoder/semantics/aliasing.h"
#include "encoder/semantics/encoding.h"
#include "encoder/semantics/locals.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/CycleInfo.h>
#include <llvm/IR/Function.h>

namespace verifold {

/// What the two functions of a pair share, whichever way they are encoded.
struct Pair {
  Pair(const llvm::Function& source, const llvm::Function& target);
  const llvm::Function& function(Side side) const { return side == Side::Source ? source : target; }
  const llvm::CycleInfo& cycles(Side side) const { return cycleInfos[size_t(side)]; }
  bool hasLoops(Side side) const { return !cycles(side).toplevel_cycles().empty(); }
  bool hasLoops() const { return hasLoops(Side::Source) || hasLoops(Side::Target); }
  /// The tag of pointers based on an argument, or 0 where no attribute needs one.
  unsigned tagOf(unsigned argument) const { return tags[argument]; }
  const llvm::TargetLibraryInfo& library() const;
  /// The C library function that a call means, if any.
  std::optional<llvm::LibFunc> libraryFunction(const llvm::CallBase& call) const;
  /// What holds of a library function by its specification, as LLVM lists it.
  llvm::AttributeList specifiedAttributes(const llvm::Function& callee) const;

  /// Whether a call has an attribute that no call could show to be false, and the source's module agrees.
  bool isKnownToBe(llvm::Attribute::AttrKind kind, const llvm::CallBase& call) const;

  llvm::ArrayRef<const llvm::CallBase*> sourceCallsOf(llvm::StringRef callee) const;
  llvm::ArrayRef<const llvm::CallBase*> targetCallsOf(llvm::StringRef callee) const;
  bool callsIndirectly() const { return sourceCalls.contains(""); }

  const llvm::Function& source;
  const llvm::Function& target;
  const llvm::DataLayout& layout;
  Locals locals;
  AliasScopes scopes;
  std::vector<unsigned> tags;
  unsigned tagCount = 1;
  llvm::APInt tagsWithNewPromises; ///< Of the arguments about which the target promises something else.
  unsigned keyWidth;
  bool castsIntegersToPointers = false;
  bool castsAddressSpaces = false;
  bool accessesSeveralSpaces = false;
  bool mayAccessNull = false;        ///< Some pointer is in an address space where null is valid.
  bool sourceExposes = false;        ///< It has a ptrtoint.
  bool targetTakesAddresses = false; ///< It has a ptrtoaddr.
  /// That of the first allocator used. Calls to any other are calls to unknown code.
  std::optional<llvm::StringRef> heapFamily;
  bool frees = false;
  bool othersMayFree = false; ///< There is a call to unknown code, or an atomic operation.
  bool changesCaptures = false;
  bool hasScalableVectors = false;
  /// Makes reassoc, arcp, contract and afn give poison for some results, so that refinement rules out a gain.
  bool marksLicences = false;

private:
  friend class Survey;
  std::array<llvm::CycleInfo, 2> cycleInfos;
  llvm::StringMap<std::vector<const llvm::CallBase*>> sourceCalls, targetCalls;
  mutable std::optional<llvm::TargetLibraryInfoImpl> libraryTables;
  mutable std::optional<llvm::TargetLibraryInfo> libraryInfo;
};

} // namespace verifold
