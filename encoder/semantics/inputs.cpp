#include "encoder/semantics/inputs.h"

#include "encoder/semantics/provenance.h"

namespace verifold {

Term typicalInput(Graph& graph, const std::string& name, unsigned width, uint64_t typical,
                  llvm::ArrayRef<Term> key) {
  return graph.apply({name, width, Symbol::Role::Input, Symbol::Spread::Typical, typical}, key);
}

Scalar inputScalar(Graph& graph, Symbol symbol, llvm::ArrayRef<Term> key, InputKinds kinds,
                   bool withProvenance) {
  const auto flag = [&](const char* kind) {
    return graph.apply({symbol.name + kind, 1, symbol.role, Symbol::Spread::Typical}, key);
  };
  Scalar scalar{graph.apply(symbol, key), kinds.poison ? flag(".poison") : graph.truth(false)};
  if (withProvenance)
    scalar.provenance = graph.apply(
        {symbol.name + ".from", provenanceWidth, symbol.role, Symbol::Spread::Typical, FirstUnnamed}, key);
  if (!kinds.undef) return scalar;
  const Term set = graph.apply({symbol.name + ".set", 1, Symbol::Role::Internal}, key),
             undef = flag(".undef");
  if (undef.isZero()) return scalar;
  scalar.bits = graph.make(Op::Pick, symbol.width, {set, scalar.bits, undef}, Bits);
  if (withProvenance)
    scalar.provenance = graph.make(Op::Pick, provenanceWidth, {set, scalar.provenance, undef}, Provenance);
  return scalar;
}

Term maskBit(Term mask, Term index) {
  Terms hits;
  const auto last =
      unsigned(std::min<uint64_t>(mask.width() - 1, index.known().getMaxValue().getLimitedValue()));
  for (auto bit = unsigned(index.known().getMinValue().getLimitedValue(last + 1)); bit <= last; ++bit)
    if (!mask.known().Zero[bit]) hits.push_back(eq(index, bit) & extract(mask, bit, 1));
  return anyOf(mask.graph(), hits);
}

Term outsideProvenance(Term raw, Term escapedLocals, Term escapedTags) {
  const Term object = objectOf(raw), tag = tagOf(raw);
  const Term isEscaped = isLocal(object) & maskBit(escapedLocals, localIndex(object));
  return concat({ite(maskBit(escapedTags, tag), tag, number(tag, 0)),
                 ite(isEscaped, object, zext(trunc(object, objectWidth - 1), objectWidth))});
}

} // namespace verifold
