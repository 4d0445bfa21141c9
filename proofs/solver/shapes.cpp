#include "proofs/solver/shapes.h"

#include "encoder/terms/traversal.h"

namespace verifold {

std::string shapeOf(Term formula) {
  std::string shape;
  const auto write = [&](uint64_t number) {
    for (; number >= 128; number >>= 7) shape.push_back(char(number | 128));
    shape.push_back(char(number));
  };
  const std::vector<Term> terms = postOrder(formula);
  llvm::DenseMap<Term, unsigned> positions(terms.size());
  llvm::SmallDenseMap<unsigned, unsigned, 16> symbols;
  for (Term term : terms) {
    positions.try_emplace(term, positions.size());
    write(uint64_t(term.op()));
    write(term.width());
    write(term.is(Op::Apply) ? symbols.try_emplace(term.aux(), symbols.size()).first->second : term.aux());
    write(term.args().size());
    for (Term arg : term.args()) write(positions.at(arg));
    if (term.isConstant())
      for (const uint64_t word : llvm::ArrayRef(term.value().getRawData(), term.value().getNumWords()))
        write(word);
  }
  return shape;
}

} // namespace verifold
