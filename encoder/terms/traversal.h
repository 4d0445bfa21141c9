#pragma once

#include "encoder/terms/graph.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <vector>

namespace verifold {

using TermMap = llvm::DenseMap<Term, Term>;

/// Every term under the roots once, arguments first. It does not look inside terms that `enter` refuses.
std::vector<Term> postOrder(llvm::ArrayRef<Term> roots, llvm::function_ref<bool(Term)> enter = nullptr);

/// The variables and other uninterpreted applications under a term.
Terms applicationsIn(Term root);

/// Rebuilds terms in a graph with some of their parts replaced, and remembers the results.
class Substitution {
public:
  explicit Substitution(Graph& graph, TermMap replacements = TermMap())
      : graph(graph), done(std::move(replacements)) {}
  void set(Term from, Term to) { done[from] = to; }
  Term operator()(Term term);

private:
  Graph& graph;
  TermMap done;
};

inline Term substitute(Term term, TermMap replacements) {
  return Substitution(term.graph(), std::move(replacements))(term);
}

} // namespace verifold
