#pragma once

#include "encoder/semantics/aliasing.h"
#include "encoder/semantics/encoding.h"
#include "encoder/semantics/locals.h"
#include "encoder/semantics/unfolder.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Function.h>

namespace verifold {

constexpr unsigned clockWidth = 16;

/// What the two functions of a pair share, whichever way they are encoded.
struct Pair {
  Pair(const llvm::Function& source, const llvm::Function& target);
  const llvm::Function& function(Side side) const { return side == Side::Source ? source : target; }
  /// The tag of pointers based on an argument, or 0 where no attribute needs one.
  unsigned tagOf(unsigned argument) const { return tags[argument]; }
  const llvm::TargetLibraryInfo& library() const;
  /// The C library function that a call means, if any.
  std::optional<llvm::LibFunc> libraryFunction(const llvm::CallBase& call) const;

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
  unsigned keyWidth = 64;
  bool castsIntegersToPointers = false;
  bool castsAddressSpaces = false;
  bool frees = false;
  bool othersMayFree = false; ///< There is a call to unknown code, or an atomic operation.
  bool changesCaptures = false;
  bool hasScalableVectors = false;
  /// Makes reassoc, arcp, contract and afn give poison for some results, so that refinement rules out a gain.
  bool marksLicences = false;

private:
  llvm::StringMap<std::vector<const llvm::CallBase*>> sourceCalls, targetCalls;
  mutable std::optional<llvm::TargetLibraryInfoImpl> libraryTables;
  mutable std::optional<llvm::TargetLibraryInfo> libraryInfo;
};

/// An object whose place and size the IR tells.
struct KnownObject {
  unsigned number;
  std::string name;
  Term base; ///< As a key.
  Term size;
  unsigned space = 0;
  bool writable = true;
  bool mayShareAddress = false;
  Term exists;   ///< False for a weak global that is absent, or an allocation that failed.
  Term contents; ///< The memory of a constant global whose initialiser is known.
  const llvm::GlobalValue* global = nullptr;
  Term alignment; ///< What the source asks its allocator for.
  Term placement; ///< It is not at null, and does not wrap round.
};

/// A pair in one Graph: the objects that both sides see, and the means to compare addresses.
class Setting {
public:
  Setting(const Pair& pair, Graph& graph, InputKinds kinds, unsigned vscale);

  /// The one value of a term that reads no varying lane, with loads opaque.
  Term normal(Term term) { return normaliser.plain(term); }
  /// A term that lanes which may be equal tend to share. It is only good for guessing.
  Term likeness(Term lane) { return guesser.plain(fixed(lane).bits); }
  /// The object of a global of either module. Globals pair by name, if their definitions agree.
  KnownObject& objectOf(const llvm::GlobalValue& global);

  // What the environment decides about an object that the IR does not name.
  Term unknownBase(Term object);
  Term unknownEnd(Term object);
  Term unknownWritable(Term object);
  Term unknownIsHeap(Term object);
  /// The object is dead once `lastFree` reaches this.
  Term death(Term object);
  /// The clock after the call that made the object, or 0.
  Term birth(Term object);

  /// What ties the objects in a formula to each other: they lie apart, and the environment's answers
  /// about a known object are the true ones. Few proofs need it, and every counterexample does.
  Term layoutFacts(Term formula);
  /// The cheap part of that: where the known objects in a formula lie.
  Term placements(Term formula);

  const Pair& pair;
  Graph& graph;
  const InputKinds kinds;
  const unsigned vscale;
  MemoryReader memory;
  std::map<unsigned, KnownObject> objects;
  llvm::DenseMap<Term, unsigned> memoryVersions;
  std::string changedGlobal; ///< One whose definition differs between the two modules, if any is used.
  bool splitsBytes = false;  ///< Some access covers part of a byte.
  /// Declares an object at an aligned address of the environment's choice.
  KnownObject& place(unsigned number, const std::string& name, Term size, llvm::Align alignment,
                     unsigned addressWidth);

private:
  Unfolder normaliser, guesser;
  llvm::DenseMap<const llvm::GlobalValue*, unsigned> globalNumbers;
};

} // namespace verifold
