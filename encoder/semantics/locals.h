#pragma once

// The objects that a function makes: allocas, byval copies and heap allocations.

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/InstrTypes.h>

#include <functional>
#include <optional>
#include <vector>

namespace verifold {

struct Pair;

/// What a call does to the heap, by its name or its allockind attribute. Numbers are argument positions.
struct HeapEffect {
  bool allocates = false;
  bool zeroes = false;
  std::optional<unsigned> size, count, alignment, freed;
  llvm::StringRef family = "malloc"; ///< Only an allocator of the same family may free its objects.
};
std::optional<HeapEffect> heapEffectOf(const Pair& pair, const llvm::CallBase& call);

struct Local {
  unsigned index = 0; ///< Its bit in masks of locals. Its object is FirstLocal + index.
  const llvm::Value* inSource = nullptr;
  const llvm::Value* inTarget = nullptr;
  /// Only ever accessed directly, so it has a memory of its own, at this position in a State.
  unsigned privateMemory = 0;
  bool onHeap = false;
  bool mayShareRoom = false;

  bool isPaired() const { return inSource && inTarget; }
};

/// Pairs the locals of the two functions, so that a pair is one object. Any pairing is sound for a proof.
/// An allocation that may run more than once is not a local: it is an event, as an unknown call is.
class Locals {
public:
  Locals() = default;
  explicit Locals(const Pair& pair);

  const Local* of(const llvm::Value* allocation) const;
  const Local* withNumber(unsigned object) const;
  /// Whether two objects are locals of opposite sides.
  bool neverMeet(unsigned a, unsigned b) const;
  const std::vector<Local>& all() const { return locals; }
  unsigned maskWidth() const { return std::max<size_t>(locals.size(), 1); }
  llvm::APInt mask(llvm::function_ref<bool(const Local&)> isIn) const;
  llvm::APInt heapMask() const { return mask(std::mem_fn(&Local::onHeap)); }
  unsigned memoryCount() const { return memories; }
  /// Whether either function has an alloca that is not a local.
  bool missesAllocas() const { return misses; }
  /// Whether another pairing of the locals that escape might prove what this one refutes.
  bool isAmbiguous() const { return ambiguous; }

private:
  std::vector<Local> locals;
  llvm::DenseMap<const llvm::Value*, unsigned> indices;
  unsigned memories = 1;
  bool ambiguous = false, misses = false;
};

/// The private local that a pointer is computed from by GEPs alone, if any.
const Local* privateLocalOf(const Locals& locals, const llvm::Value* pointer);

} // namespace verifold
