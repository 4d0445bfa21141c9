#pragma once

#include "encoder/terms/operators.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/Support/KnownBits.h>

#include <string>

namespace verifold {

class Graph;
struct Node;

/// An uninterpreted function or variable. Its name identifies it, in a Model and from one Graph to another.
struct Symbol {
  enum class Role : uint8_t {
    Input,    ///< Part of a counterexample: an argument, or something that the environment does.
    Internal, ///< A choice, a pick or a cut, which a replay searches again.
  };
  /// How to draw values that get past the checks for undefined behaviour. It never limits a proof.
  enum class Spread : uint8_t { Any, Typical, Address, MemoryByte };

  std::string name;
  unsigned width = 0;
  Role role = Role::Input;
  Spread spread = Spread::Any;
  uint64_t typical = 0;
};

/// A handle on a node of a Graph. Equal handles mean the same term.
class Term {
public:
  Term() = default;
  explicit Term(const Node* node) : node(node) {}

  explicit operator bool() const { return node != nullptr; }
  bool operator==(const Term&) const = default;
  /// Constants sort first, then older terms.
  inline bool operator<(Term other) const;

  inline Graph& graph() const;
  inline unsigned id() const;
  inline Op op() const;
  inline unsigned width() const;
  inline unsigned aux() const;
  inline llvm::ArrayRef<Term> args() const;
  inline const llvm::KnownBits& known() const;
  inline bool has(uint8_t traits) const;
  Term operator[](size_t index) const { return args()[index]; }

  bool is(Op wanted) const { return op() == wanted; }
  bool isConstant() const { return is(Op::Constant); }
  bool isVariable() const { return is(Op::Apply) && args().empty(); }
  const llvm::APInt& value() const { return known().One; }
  bool isZero() const { return isConstant() && value().isZero(); }
  bool isOnes() const { return isConstant() && value().isAllOnes(); }
  const Symbol& symbol() const;

  const Node* pointer() const { return node; }

private:
  const Node* node = nullptr;
};

using Terms = llvm::SmallVector<Term, 4>;

struct Node {
  Graph* graph;
  unsigned id;
  unsigned hash;
  unsigned width;
  unsigned aux;
  Op op;
  uint8_t traits;
  llvm::ArrayRef<Term> args;
  llvm::KnownBits known;
  Term rewritten; ///< The normal form, which is often the node itself.
};

Graph& Term::graph() const { return *node->graph; }
unsigned Term::id() const { return node->id; }
Op Term::op() const { return node->op; }
unsigned Term::width() const { return node->width; }
unsigned Term::aux() const { return node->aux; }
llvm::ArrayRef<Term> Term::args() const { return node->args; }
const llvm::KnownBits& Term::known() const { return node->known; }
bool Term::has(uint8_t traits) const { return (node->traits & traits) != 0; }
bool Term::operator<(Term other) const {
  return isConstant() != other.isConstant() ? isConstant() : id() < other.id();
}

/// An S-expression, cut off below `depth`.
std::string print(Term term, unsigned depth = 8);

} // namespace verifold

template <>
struct llvm::DenseMapInfo<verifold::Term> {
  using Pointer = DenseMapInfo<const verifold::Node*>;
  static verifold::Term getEmptyKey() { return verifold::Term(Pointer::getEmptyKey()); }
  static verifold::Term getTombstoneKey() { return verifold::Term(Pointer::getTombstoneKey()); }
  static unsigned getHashValue(verifold::Term term) { return Pointer::getHashValue(term.pointer()); }
  static bool isEqual(verifold::Term a, verifold::Term b) { return a == b; }
};
