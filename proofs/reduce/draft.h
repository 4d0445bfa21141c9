#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ValueHandle.h>

namespace verifold {
struct Retyping;
}

namespace verifold::reduce {

/// One value for each side.
template <typename Kind = llvm::Value>
using Row = llvm::SmallVector<Kind*, 2>;

/// A module under reduction. Its sides are a source and a target, or one function alone. Every value has a
/// name. Twins are the arguments, blocks or instructions that play the same part on each side; with one side,
/// everything is its own twin.
class Draft {
public:
  Draft(std::unique_ptr<llvm::Module> module, llvm::ArrayRef<llvm::StringRef> names);

  Draft clone() const;
  llvm::Module& module() const { return *owned; }
  bool isPair() const { return sides.size() == 2; }

  /// Empty if the value has no twin.
  Row<> twinsOf(const llvm::Value* value) const;
  /// The other side's twin, or null.
  llvm::Value* twinOf(const llvm::Value* value) const;
  void makeTwins(llvm::Value* source, llvm::Value* target);
  /// The twin instructions or blocks of a kind, in the source's order.
  template <typename Kind>
  std::vector<Row<Kind>> twins() const;

  /// Whether the operands are twins, or the same constant.
  bool correspond(const llvm::Value* one, const llvm::Value* other) const;
  /// Whether the instruction has a twin that does just the same, to corresponding operands.
  bool isShared(const llvm::Instruction& instruction) const;

  // These four take effect in `settle`.
  Row<> addArgument(llvm::Type* type, llvm::StringRef name = "");
  /// Replaces the instructions' uses by one new argument.
  void cut(const Row<llvm::Instruction>& instructions);
  void dropArgument(unsigned index) { droppedArguments.insert(index); }
  void setReturnType(llvm::Type* type) { returnType = type; }
  /// Must end a round of edits. Brings the signatures up to date, and deletes unused globals.
  void settle();

  /// Folds constant branches, merges blocks and deletes dead code, but keeps what may be undefined behaviour
  /// on request. A dead instruction stays while its twin lives.
  void clean(bool keepsUndefinedBehaviour);

  /// Throws CannotRetype, after which the draft is spoilt.
  void retype(Retyping retyping);

  /// The module for people: twins share their names, and made-up names are short.
  std::unique_ptr<llvm::Module> finish() &&;

  Row<llvm::Function> sides;

private:
  struct NewArgument {
    std::vector<std::unique_ptr<llvm::Argument>> placeholders;
    std::string name;
  };

  Draft() = default;
  void adoptTwins(const Draft& from, llvm::function_ref<llvm::Value*(llvm::Value*)> copyOf);
  void deleteDeadCode(bool keepsUndefinedBehaviour);
  void rebuildSignatures();

  std::vector<NewArgument> newArguments; ///< Before the module, which uses them and so has to go first.
  std::unique_ptr<llvm::Module> owned;
  /// An entry counts only while both of its handles live.
  llvm::DenseMap<const llvm::Value*, std::array<llvm::WeakVH, 2>> pairs;
  llvm::DenseSet<unsigned> droppedArguments;
  llvm::Type* returnType = nullptr;
};

template <typename Kind>
std::vector<Row<Kind>> Draft::twins() const {
  std::vector<Row<Kind>> rows;
  const auto add = [&](llvm::Value& value) {
    if (const Row<> row = twinsOf(&value); !row.empty() && llvm::all_of(row, llvm::IsaPred<Kind>))
      rows.emplace_back(llvm::map_to_vector<2>(row, llvm::CastTo<Kind>));
  };
  for (llvm::BasicBlock& block : *sides[0]) {
    add(block);
    llvm::for_each(block, add);
  }
  return rows;
}

/// Whether the name was in the input.
bool hasGivenName(const llvm::Value& value);

} // namespace verifold::reduce
