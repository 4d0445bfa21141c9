#pragma once

#include "encoder/semantics/pair.h"
#include "encoder/semantics/unfolder.h"

namespace verifold {

constexpr unsigned clockWidth = 16;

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
  Term placement; ///< It does not wrap round, nor lie at null unless it may.
};

/// A pair in one Graph: the objects that both sides see, and the means to compare addresses.
class Setting {
public:
  Setting(const Pair& pair, Graph& graph, InputKinds kinds, unsigned vscale);

  /// The one value of a term that reads no varying lane, with loads opaque.
  Term normal(Term term) { return normaliser.plain(term); }
  /// A term that lanes which may be equal tend to share. It is only good for guessing.
  Term likeness(Term lane) { return guesser.plain(fixed(lane).bits); }
  /// A number of bytes, as wide as a key. One that does not fit is longer than any object.
  Term length(Term bytes) const;
  Term length(uint64_t bytes) const { return length(graph.constant(64, bytes)); }
  /// Equal nodes of the two modules have one number.
  unsigned numberOf(const llvm::MDNode* node) {
    return nodeNumbers.try_emplace(node, nodeNumbers.size()).first->second;
  }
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
  /// What memory holds at the source's calls that cannot read all that they can reach.
  llvm::DenseSet<Term> partlyReadMemories;
  /// A difference between the two sides that the terms do not show, so that no proof holds.
  std::string unmodelledChange;
  bool splitsBytes = false; ///< Some access covers part of a byte.
  /// Declares an object at an aligned address of the environment's choice.
  KnownObject& place(unsigned number, const std::string& name, Term size, llvm::Align alignment,
                     unsigned space, bool mayBeAtNull);

private:
  Unfolder normaliser, guesser;
  llvm::DenseMap<const llvm::GlobalValue*, unsigned> globalNumbers;
  llvm::DenseMap<const llvm::MDNode*, unsigned> nodeNumbers;
};

} // namespace verifold
