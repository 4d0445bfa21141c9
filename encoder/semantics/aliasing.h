#pragma once

// noalias arguments, alias scopes and type-based alias metadata all say that two accesses, one of them a
// write, do not overlap.

#include "encoder/semantics/memory.h"

#include <map>
#include <set>

namespace llvm {
class Function;
class Instruction;
class MDNode;
} // namespace llvm

namespace verifold {

/// The alias metadata of one instruction. Scopes are numbers that mean the same on both sides.
struct AliasClaims {
  const llvm::MDNode* type = nullptr;
  std::map<unsigned, std::vector<unsigned>> scopes; ///< By domain, sorted.
  std::vector<unsigned> excluded;                   ///< Sorted.

  bool isEmpty() const { return !type && scopes.empty() && excluded.empty(); }
  /// Whether these claims conflict only where the others do too.
  bool followsFrom(const AliasClaims& others) const;
};

struct Access {
  Term guard;
  Location at;
  Term length;
  Term tag;
  bool writes;
  AliasClaims claims;
  Terms scopeEpochs;
  const llvm::Instruction* by;
  size_t step; ///< How many visits came before it.

  Term covers(Location byte) const { return eq(byte.object, at.object) & ult(byte.key - at.key, length); }
};

/// Numbers the alias scopes of two functions alike: by name, then by order of appearance.
class AliasScopes {
public:
  void add(const llvm::Function& function);
  AliasClaims claimsOf(const llvm::Instruction& instruction) const;
  unsigned numberOf(const llvm::MDNode* scope) const { return numbers.at(scope); }
  /// Whether one access of the function is in the scope and one excludes it. Otherwise it claims nothing.
  bool separates(unsigned scope, const llvm::Function& function) const {
    return entered.contains({scope, &function}) && excluded.contains({scope, &function});
  }
  bool isDeclared(unsigned scope, const llvm::Function& in) const { return declared.contains({scope, &in}); }
  unsigned count() const { return byName.size(); }

private:
  llvm::DenseMap<const llvm::MDNode*, unsigned> numbers;
  std::set<std::pair<unsigned, const llvm::Function*>> declared, entered, excluded;
  std::map<std::pair<std::string, unsigned>, unsigned> byName;
};

/// When two accesses are claimed not to overlap. `noaliasTags` are the tags of the noalias arguments.
Term claimedApart(const Access& a, const Access& b, llvm::ArrayRef<unsigned> noaliasTags);

} // namespace verifold
