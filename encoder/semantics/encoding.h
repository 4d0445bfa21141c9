#pragma once

// What one function does, as terms. A guard says when a point is reached, and reads no lane that varies.

#include "encoder/semantics/aliasing.h"
#include "encoder/semantics/memory.h"
#include "encoder/semantics/site.h"

namespace llvm {
class BasicBlock;
}

namespace verifold {

enum class Side : uint8_t { Source, Target };

/// A condition at a point of the program, and what it means there.
struct Condition {
  Term guard;
  Term holds;
  const char* why;
  const llvm::Instruction* at;
  size_t step; ///< How many visits came before it.
};

/// What changes as a function runs, apart from its values.
struct State {
  Term running;  ///< No call so far has failed to return.
  Term clock;    ///< The number of events so far.
  Term lastFree; ///< The clock after the last event that may have freed memory.
  Term dead;     ///< A bit for each local.
  Term escapedLocals;
  Term escapedTags;
  Terms scopeEpochs; ///< How often each alias scope has been declared.
  Terms memories;    ///< The shared memory, then one for each private local.
};

/// Something that the environment sees. The n-th event of the target must refine the n-th of the source, and
/// the environment then answers both alike.
struct Event {
  enum Kind : uint8_t { Call, Return, Unwind, Diverge };
  Kind kind = Call;
  std::string signature; ///< Events match only if this is equal.
  unsigned callee = 0;   ///< The object of a direct callee.
  Value operands;
  Value sizes;   ///< Of the paired locals whose size varies, or zero where it cannot reach them.
  Scope visible; ///< The memory that it can read or keep.
  Term guard;
  State before;
  AliasClaims claims;
  const llvm::Instruction* at = nullptr;
  size_t step = 0; ///< How many visits came before it.
  /// Its meaning is known and not modelled, as a library function's is, so other calls may stand for it.
  bool standsForKnownCode = false;
  const Event* partner = nullptr; ///< The source's event, if it is proved to happen whenever this one does.
};

/// A call that writes nothing. Its result is an uninterpreted function of its operands and its context.
struct FunctionCall {
  Term guard;
  Value operands;
  bool standsForKnownCode;
  AliasClaims claims;
  const llvm::Instruction* at;
};

/// A state of memory that an uninterpreted function depends on. Two such states may be equal though their
/// terms are not.
struct MemoryRead {
  Term guard;
  Term memory;
  Scope scope;
};

/// A choice that the function makes once each time that it gets there.
struct ChoicePoint {
  Term variable;
  ChoiceKind kind;
  Terms operands;
  const llvm::Instruction* at;
  unsigned region;   ///< Which cut loop it is in, or 0. They are numbered in the order that they are entered.
  unsigned lastLoop; ///< The last that was entered before it.
};

/// A block that is entered, or a value that is computed.
struct Visit {
  Term guard;
  const llvm::Value* what;
  Value value;
};

/// How a block is entered.
struct BlockEntry {
  const llvm::BasicBlock* block;
  Term path; ///< With `running`, its guard.
  State state;
};

struct Encoding {
  std::vector<Value> arguments;
  std::vector<Condition> undefined;
  std::vector<Condition> approximations;
  /// True of every real execution.
  std::vector<Condition> assumptions;
  std::vector<Event> events; ///< In an order in which they can happen.
  std::vector<FunctionCall> functionCalls;
  std::vector<MemoryRead> memoryReads;
  std::vector<ChoicePoint> choices;
  std::vector<Access> accesses;
  std::vector<Visit> steps;
  std::vector<BlockEntry> joins; ///< The blocks at which paths may join.
  Terms beyondBound;             ///< The guards of paths on which unrolling stopped.
};

} // namespace verifold
