#pragma once

// A state of memory is a term that records how it came about:
//
//   Unknown(version, escaped locals, escaped tags)   bytes that the environment decides
//   Table(start, bytes...)                           constant data; with only an undef byte, uninitialised
//   Write(before, object, key, lane)
//   Fill(before, object, key, length, byte)
//   Copy(before, object, key, length, from, object, key)
//   Havoc(before, unknown, scope...)                 the objects in scope have unknown bytes
//   Merge(condition, a, b)
//   Load(memory, object, key)                        a lane, left so where no one store is seen to supply it
//
// A byte is found by its object and its key, which is its address in address space 0. The first byte of a
// stored pointer carries its provenance. Bytes are undef independently of each other.

#include "encoder/semantics/inputs.h"

#include <optional>

namespace verifold {

struct Location {
  Term object;
  Term key;
  Location operator+(uint64_t bytes) const { return {object, key + bytes}; }
};

/// Where a lane lies in the bytes at a place.
struct LaneLayout {
  unsigned width;
  bool pointer = false;
  bool bigEndian = false;
  unsigned shift = 0;   ///< Its lowest bit within its least significant byte, for vectors of odd elements.
  bool rawByte = false; ///< Part of one byte, with that byte's provenance as it is.

  unsigned bytes() const { return (shift + width + 7) / 8; }
  bool wholeBytes() const { return shift == 0 && width % 8 == 0; }
  unsigned encode() const { return pointer | bigEndian << 1 | rawByte << 2 | shift << 3; }
  static LaneLayout decode(unsigned width, unsigned aux) {
    return {width, (aux & 1) != 0, (aux & 2) != 0, aux >> 3, (aux & 4) != 0};
  }
};

/// A set of objects.
struct Scope {
  Term locals;  ///< A bit for each local.
  Term outside; ///< Whether it has every object that is not local.
  Terms objects;

  Term contains(Term object) const;
  bool isEmpty() const { return locals.isZero() && outside.isZero() && objects.empty(); }
};

Term uninitialisedMemory(Graph& graph);
Term unknownMemory(Term version, Term escapedLocals, Term escapedTags);
/// Any bytes at all, whatever the options say of inputs: the state at the top of a loop.
Term arbitraryMemory(Graph& graph, unsigned number);
Term tableMemory(Term start, llvm::ArrayRef<Term> bytes);
Term writeMemory(Term before, Location at, Term lane, LaneLayout layout);
Term fillMemory(Term before, Location at, Term length, Term byte);
Term copyMemory(Term before, Location at, Term length, Term from, Location source);
Term havocMemory(Term before, Term unknown, const Scope& scope);
Term mergeMemory(Term condition, Term a, Term b);
Scope scopeOfHavoc(Term havoc);
inline bool isUninitialised(Term memory) { return memory.is(Op::Table) && memory.args().size() == 1; }
inline bool isMemory(Term term) { return term.op() >= Op::Unknown; }

Term undefLane(Graph& graph, unsigned width, bool pointer = false);
/// The object that an integer address lies in.
Term objectAt(Term key);

/// Gives a term's one value with lanes opened, so that addresses can be compared. Loads stay opaque.
using Normaliser = std::function<Term(Term)>;

/// Finds what loads read.
class MemoryReader {
public:
  MemoryReader(Normaliser normal, InputKinds kinds) : normal(std::move(normal)), kinds(kinds) {}

  /// Forwards stores where addresses visibly match or differ, and otherwise leaves a Load.
  Term load(Term memory, Location at, LaneLayout layout);
  /// A Load as a lane that chooses among all the stores that it may read. Any state that `isCut` accepts is
  /// taken to hold arbitrary bytes.
  Term expand(Term load, llvm::function_ref<bool(Term)> isCut);
  /// Adds each stored lane that may vary and that the byte may be a part of, at the place where it now lies.
  void findVaryingCells(Term memory, Location byte, std::vector<std::pair<Location, LaneLayout>>& cells);
  /// The same memory as far as the objects in scope go, with writes to others left out.
  Term restrict(Term memory, const Scope& scope);
  /// How many bytes a Write, a Fill or a Copy covers.
  static Term lengthOf(Term update);

private:
  friend class Expansion;
  /// How a load relates to a run of bytes that is `length` long.
  struct Overlap {
    bool none = false;
    std::optional<int64_t> offset; ///< Of the load from the run's start, in the same object.
  };
  Overlap overlap(Location at, unsigned bytes, Location start, Term length);

  Term forward(Term memory, Location at, LaneLayout layout, llvm::DenseMap<Term, Term>& seen);
  Term forwardWithin(Term update, int64_t offset, LaneLayout layout);
  Term loadInTwo(Term memory, Location at, LaneLayout layout, unsigned firstBytes);

  Normaliser normal;
  InputKinds kinds;
};

} // namespace verifold
