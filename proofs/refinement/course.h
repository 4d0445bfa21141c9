#pragma once

#include "proofs/refinement/narrator.h"

#include <llvm/IR/ModuleSlotTracker.h>

#include <deque>

namespace verifold {

/// One execution of an instruction, or else an argument or a constant.
struct Moment {
  Side side;
  const llvm::Value* what;
  size_t position = 0; ///< Among the executed instructions, from 1.
  size_t visit = 0;    ///< The step at which its block was entered.
  unsigned iteration = 0;
  Value lanes;
  /// By operand number, with null for blocks and metadata. A phi has only the one that it takes.
  llvm::SmallVector<const Moment*, 3> operands;
  llvm::SmallVector<const Access*, 1> accesses;
  const Event* event = nullptr;
  const llvm::BasicBlock* next = nullptr; ///< Where a terminator goes.

  const llvm::Instruction* instruction() const { return llvm::dyn_cast<llvm::Instruction>(what); }
};

/// What one side of a replay does, instruction by instruction, up to any undefined behaviour.
class Course {
public:
  Course(Narrator& narrator, Side side);

  const std::vector<std::string>& lanesOf(const Moment& moment);
  std::string valueOf(const Moment& moment);
  std::string nameOf(const llvm::Value& value);
  /// Without its metadata and attribute groups, whose numbers mean nothing out of their file.
  std::string lineOf(const llvm::Instruction& instruction);
  NamedValue named(const Moment& moment);
  llvm::ArrayRef<Moment*> executionsOf(const llvm::Value* instruction) const;
  /// How often its instruction has run before.
  size_t turnOf(const Moment& moment) const;
  /// The value returned, or how else the run ends.
  std::string result();

  /// The last execution that wrote the byte, before `end` if that is given.
  const Moment* writerOf(Spot byte, const Moment* end = nullptr);
  /// The executions that wrote what the moment reads.
  llvm::SmallVector<const Moment*, 2> writersOf(const Moment& reader);

  Narrator& narrator;
  const Side side;
  const llvm::Function& function;
  std::vector<Moment*> arguments;
  std::vector<Moment*> moments;
  std::vector<const Moment*> events; ///< Calls and the like, and last of all the return.
  std::vector<const llvm::BasicBlock*> path;
  const Condition* undefined = nullptr; ///< If set, the last moment is where it arises.

private:
  struct Write {
    Spot start;
    uint64_t length;
    const Moment* by;
  };

  void run(const Encoding& encoding);
  void runBlock(const llvm::BasicBlock& block, size_t visit, unsigned iteration);
  const Moment* operand(const llvm::Value* value);
  /// The execution of `at` that was under way at a step of the encoding.
  Moment* during(size_t step, const llvm::Instruction* at) const;
  const Condition* firstUndefined(const Encoding& encoding);
  void stopAfter(size_t position);

  llvm::ModuleSlotTracker slots;
  std::deque<Moment> storage;
  llvm::DenseMap<const llvm::Value*, std::vector<Moment*>> executions;
  std::map<const Moment*, std::vector<std::string>> texts;
  std::vector<Write> writes;
};

} // namespace verifold
