#include "encoder/terms/traversal.h"

#include <llvm/ADT/DenseSet.h>

namespace verifold {

std::vector<Term> postOrder(llvm::ArrayRef<Term> roots, llvm::function_ref<bool(Term)> enter) {
  std::vector<Term> order;
  llvm::DenseSet<Term> seen;
  llvm::SmallVector<std::pair<Term, size_t>, 32> stack;
  const auto visit = [&](Term term) {
    if (seen.insert(term).second) stack.emplace_back(term, !enter || enter(term) ? 0 : term.args().size());
  };
  for (Term root : roots) {
    visit(root);
    while (!stack.empty()) {
      auto& [term, next] = stack.back();
      if (next < term.args().size())
        visit(term[next++]);
      else
        order.push_back(stack.pop_back_val().first);
    }
  }
  return order;
}

Terms applicationsIn(Term root) {
  Terms found;
  for (Term term : postOrder(root))
    if (term.is(Op::Apply)) found.push_back(term);
  return found;
}

Term Substitution::operator()(Term term) {
  if (const Term known = done.lookup(term)) return known;
  Terms args;
  for (Term arg : term.args()) {
    args.push_back((*this)(arg));
    // The arm that is not taken may be large.
    if (term.is(Op::Ite) && args.size() == 1 && args[0].isConstant()) {
      const Term taken = (*this)(term[args[0].isZero() ? 2 : 1]);
      return done[term] = taken;
    }
  }
  const bool unchanged = &term.graph() == &graph && llvm::ArrayRef(args) == term.args();
  const Term result = unchanged ? term : graph.remake(term, args);
  return done[term] = result;
}

} // namespace verifold
