#pragma once

// Runs a function on sets of values, straight from the LangRef.

#include "tests/hunt/sets.h"

#include <llvm/IR/Function.h>

namespace verifold::testing {

/// A byte holds a set of bytes, a whole integer of fewer bits, or a part of a pointer.
struct Byte {
  Set set;
  uint8_t width = 8; ///< 64 for a pointer, and 0 if nothing was ever stored.
  uint8_t part = 0;
  bool operator==(const Byte&) const = default;
  /// What a part of a pointer is as a number.
  Set number() const;
};

struct Object {
  llvm::SmallVector<Byte, 0> bytes;
  bool isWritable = true, isAlive = true;
  bool operator==(const Object&) const = default;
};

/// The objects that exist before the call, by number. Locals follow them.
enum : uint8_t { NoObject, FirstBuffer, SecondBuffer, Variable, Table, PointerVariable, OutsideObjects };
constexpr uint64_t addressOf(unsigned object) { return uint64_t(object) << 32; }

/// The globals and callees that the interpreter knows.
extern const char* const prelude;

/// What an unknown callee does.
struct Answer {
  enum Ending : uint8_t { Returns, Unwinds, Hangs } ending = Returns;
  Set result;
  Set written;   ///< A byte for each object that it changes.
  uint64_t what; ///< Decides what it writes, frees and points to.
};

struct Scenario {
  std::vector<Sets> arguments;
  std::vector<Object> objects;
  /// By the number of the call. Only so many calls return.
  std::function<Answer(unsigned call)> answer;
};

/// A call, or the end of the run. Locals are numbered in the order in which they escape.
struct Observation {
  enum Kind : uint8_t { Call, Return, Unwind, Diverge } kind;
  const llvm::Function* callee = nullptr;
  Sets values;
  std::vector<Object> memory;
};

struct Trace {
  /// `Unknown` is a run that is too long or too wide, or that has an instruction which the oracle lacks.
  enum Status : uint8_t { Fine, Undefined, Unknown } status = Fine;
  std::vector<Observation> observations;
};

class Interpreter {
public:
  /// A choice is made again at each use where an operand has several members. A `generous` run also does so
  /// wherever an operand is computed from such a value, as the prover lets the source do.
  explicit Interpreter(const llvm::Function& function, bool generous = false);
  ~Interpreter();

  /// Runs once for each way that the function's choices can go, while `goOn` says so and up to `mostRuns`.
  /// Says whether that was all of them.
  bool explore(const Scenario& scenario, unsigned mostRuns, llvm::function_ref<bool(Trace&&)> goOn);

private:
  class Run;
  std::unique_ptr<Run> run;
};

} // namespace verifold::testing
