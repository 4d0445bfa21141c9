#include "proofs/solver/components.h"

#include "encoder/terms/build.h"
#include "encoder/terms/traversal.h"

#include <llvm/ADT/IntEqClasses.h>

namespace verifold {

Terms independentParts(Term formula) {
  const Terms parts = conjuncts(formula);
  if (parts.size() < 2) return {formula};
  llvm::IntEqClasses groups(parts.size());
  llvm::DenseMap<Term, unsigned> termOwners;
  llvm::DenseMap<unsigned, unsigned> symbolOwners;
  std::vector<size_t> sizes;
  for (unsigned index = 0; index < parts.size(); ++index) {
    const auto claim = [&](Term term) {
      if (term.isConstant()) return false;
      if (term.is(Op::Apply)) groups.join(index, symbolOwners.try_emplace(term.aux(), index).first->second);
      const auto [owner, isNew] = termOwners.try_emplace(term, index);
      groups.join(index, owner->second);
      return isNew;
    };
    sizes.push_back(postOrder(parts[index], claim).size());
  }
  groups.compress();
  if (groups.getNumClasses() == 1) return {formula};

  std::vector<std::pair<size_t, Terms>> members(groups.getNumClasses());
  for (unsigned index = 0; index < parts.size(); ++index) {
    members[groups[index]].first += sizes[index];
    members[groups[index]].second.push_back(parts[index]);
  }
  llvm::stable_sort(members, llvm::less_first());
  Terms result;
  for (const auto& [size, group] : members) result.push_back(allOf(formula.graph(), group));
  return result;
}

} // namespace verifold
