#pragma once

// A call to code that is not modelled. The environment decides what the callee does, as a set of deeds;
// each attribute promises that some deed is not done, and behaviour is undefined if it is.
//
// A call that may write is an event. One that only reads is a function of its operands and of memory, so
// it can be moved, merged or dropped.

#include "encoder/semantics/machine.h"

namespace verifold {

class UnknownCall {
public:
  UnknownCall(Machine& machine, const llvm::CallBase& call, bool standsForKnownCode);
  Value execute();

  /// Deeds of the whole call. Each pointer argument has a word of its own, with the ones from Reads on.
  enum Deed : unsigned {
    Halts,
    Stalls,
    Unwinds,
    Returns,
    Synchronises,
    Recurses,
    CallsBack,
    TouchesStack,
    ReturnsShared,
    CreatesPoison,
    IsUndefined,
    ReadsOther,
    WritesOther,
    ReadsHidden,
    WritesHidden,
    FreesAny,
    Reads,
    Writes,
    Frees,
    IsNotReturned,
    CapturesNullness,
    CapturesAddress,
    CapturesReading,
    CapturesWriting,
    ReturnsPointer,
    DeedCount
  };

private:
  struct PointerArgument {
    unsigned position;
    Scalar value;
    uint32_t promised;
  };

  uint32_t promisedBy(const llvm::CallBase& call) const;
  uint32_t promisedBy(const llvm::CallBase& call, unsigned position) const;
  uint32_t promisedByCaller() const;
  uint32_t impossible(unsigned word) const;
  void inheritFromSource();
  /// What the call may read or write; the same without what it only copies for byval; what it may write.
  enum class Reach : uint8_t { Call, Callee, Writes };
  Scope scopeOf(Reach reach) const;
  Term does(Deed deed, unsigned word = 0) const;
  void keepPromises();
  void keepFinerLocations();
  void distrustReach();
  void distrustUnreadMemory();
  void distrustWhatElseIsKnown(const Value& result);
  void requireNew(Term result);
  Value keepAllocSize(Term result);
  std::string signature() const;

  Machine& machine;
  Graph& graph;
  const llvm::CallBase& call;
  const bool standsForKnownCode;
  uint32_t promised;
  std::vector<PointerArgument> pointers;
  std::string name; ///< With `key`, what the callee's deeds and results are a function of.
  Terms key;
};

} // namespace verifold
