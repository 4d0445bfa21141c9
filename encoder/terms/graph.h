#pragma once

#include "encoder/terms/term.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Allocator.h>

#include <chrono>
#include <deque>
#include <functional>
#include <stdexcept>

namespace verifold {

class Model;
struct Rule;

using Clock = std::chrono::steady_clock;

/// Work ran past its deadline or past a limit on size.
struct LimitReached : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Owns terms. Equal terms are one node, constants are folded, and the rewrite rules run as terms are made.
class Graph {
public:
  struct Options {
    bool rewrite = true;
    Clock::time_point deadline = Clock::time_point::max();
    /// If set, every Input symbol has the value given here, so building a term runs it.
    const Model* inputs = nullptr;
    std::function<void(const Rule&, Term before, Term after)> onRewrite;
  };

  explicit Graph(Options options);
  Graph() : Graph(Options{}) {}
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  Term constant(const llvm::APInt& value);
  Term constant(unsigned width, uint64_t value);
  Term zero(unsigned width) { return constant(width, 0); }
  Term ones(unsigned width) { return constant(llvm::APInt::getAllOnes(width)); }
  Term truth(bool value) { return value ? yes : no; }

  /// The first use of a name declares it.
  Term apply(const Symbol& symbol, llvm::ArrayRef<Term> args = {});
  /// The value that a model gives a symbol, as a term in the arguments.
  Term lookUp(const Model& model, const Symbol& symbol, llvm::ArrayRef<Term> args);
  /// A new Internal variable.
  Term fresh(llvm::StringRef stem, unsigned width);
  Term make(Op op, unsigned width, llvm::ArrayRef<Term> args, unsigned aux = 0);
  /// The operator of `like`, which may belong to another graph, on other arguments.
  Term remake(Term like, llvm::ArrayRef<Term> args);

  const Symbol& symbol(unsigned index) const { return symbols[index]; }
  size_t size() const { return count; }
  const Options& options() const { return settings; }
  void checkDeadline() const;

private:
  Node* intern(Op op, unsigned width, llvm::ArrayRef<Term> args, unsigned aux, const llvm::APInt* value);
  void grow();
  Term rewrite(Term term);

  Options settings;
  llvm::SpecificBumpPtrAllocator<Node> nodes;
  llvm::BumpPtrAllocator argumentLists;
  std::vector<Node*> buckets;
  unsigned count = 0;
  std::deque<Symbol> symbols;
  llvm::StringMap<unsigned> symbolIndex;
  Term no, yes;
};

} // namespace verifold
