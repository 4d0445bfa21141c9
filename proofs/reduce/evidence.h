#pragma once

#include "proofs/reduce/draft.h"

#include <llvm/ADT/StringMap.h>

namespace verifold {
class Replay;
}

namespace verifold::reduce {

/// What a counterexample says of a draft's values. It goes by their names, so it holds for clones too.
class Evidence {
public:
  Evidence(Replay& replay, const Draft& draft);

  bool wasEntered(const llvm::BasicBlock& block) const { return !valuesOf(block).empty(); }
  /// As printed, one for each time that it was computed.
  llvm::ArrayRef<std::string> valuesOf(const llvm::Value& value) const;
  /// The integer that all of the row always held, if there is one.
  llvm::Constant* constantOf(const Row<>& row) const;
  /// Whether the target's value is at some time not one that the source's allows.
  bool differ(const llvm::Value& source, const llvm::Value& target) const;

  /// The names of the target's values that differ from their twins, earliest first.
  std::vector<std::string> divergences(const Draft& draft) const;

private:
  std::string targetName;
  llvm::StringMap<llvm::SmallVector<std::string, 1>> values[2];
  std::vector<std::string> targetOrder;
};

} // namespace verifold::reduce
