#include "proofs/solver/propagation.h"

#include "encoder/terms/build.h"

#include <llvm/ADT/DenseSet.h>

namespace verifold {
namespace {

constexpr unsigned maxRounds = 8;

/// A conjunct, read as "this term has this constant value".
struct Fact {
  Term term;
  Term value;
};

Fact factOf(Term conjunct) {
  if (conjunct.is(Op::Equal) && conjunct[0].isConstant()) return {conjunct[1], conjunct[0]};
  const bool negated = conjunct.is(Op::Not);
  return {negated ? conjunct[0] : conjunct, conjunct.graph().truth(!negated)};
}

Term withSlice(Term whole, unsigned low, Term slice) {
  const unsigned high = low + slice.width();
  Terms parts;
  if (high < whole.width()) parts.push_back(topBits(whole, whole.width() - high));
  parts.push_back(slice);
  if (low > 0) parts.push_back(trunc(whole, low));
  return concat(parts);
}

/// An extended sum or product, as the same of its extended operands, and a condition under which that is
/// equal.
struct Distributed {
  Term value;
  Term condition;
};

llvm::SmallVector<Distributed, 2> waysToDistribute(Term term) {
  const bool isSigned = term.is(Op::SignExtend);
  if (!isSigned && !(term.is(Op::Concat) && term.args().size() == 2 && term[0].isZero())) return {};
  const Term narrow = term.args().back();
  if ((!narrow.is(Op::Add) && !narrow.is(Op::Mul)) || narrow.args().size() != 2) return {};
  const auto wide = [&](Term operand) { return (isSigned ? sext : zext)(operand, term.width()); };
  const Term a = narrow[0], b = narrow[1];
  if (narrow.is(Op::Mul))
    return {{wide(a) * wide(b), ~relation(isSigned ? Op::SMulOverflow : Op::UMulOverflow, a, b)}};
  llvm::SmallVector<Distributed, 2> ways{
      {wide(a) + wide(b), ~(isSigned ? signedAddOverflows : unsignedAddOverflows)(a, b)}};
  for (const auto& [kept, negated] : {std::pair(a, b), std::pair(b, a)})
    if (negated.isConstant() || (negated.is(Op::Mul) && negated[0].isOnes()))
      ways.push_back({wide(kept) - wide(-negated),
                      isSigned ? ~signedSubOverflows(kept, -negated) : ule(-negated, kept)});
  return ways;
}

} // namespace

Propagation::Propagation(Term formula) : current(formula) {
  freeUnconstrained();
  for (unsigned round = 0; round < maxRounds && !current.isConstant(); ++round) {
    const Term before = current;
    eliminateVariables();
    distributeExtensions();
    spreadFacts();
    if (current == before) break;
  }
}

// The formula implies that each variable equals its replacement, so a model survives the substitution. The
// defining conjuncts are substituted too, so `restore` is right whatever the replacements mention.
void Propagation::eliminateVariables() {
  TermMap definitions;
  const Terms parts = conjuncts(current);
  for (Term part : parts) {
    const auto [term, value] = factOf(part);
    if (term.isVariable()) definitions[term] = value;
    if (term.is(Op::Extract) && term[0].isVariable()) {
      Term& whole = definitions.try_emplace(term[0], term[0]).first->second;
      whole = withSlice(whole, term.aux(), value);
    }
  }
  llvm::DenseSet<Term> mentioned;
  for (Term part : parts) {
    if (!part.is(Op::Equal)) continue;
    for (const unsigned side : {1U, 0U}) {
      const Term variable = part[side], value = part[1 - side];
      if (!variable.isVariable() || definitions.contains(variable) || mentioned.contains(variable)) continue;
      const std::vector<Term> inside = postOrder(value);
      if (llvm::any_of(inside, [&](Term term) { return term == variable || definitions.contains(term); }))
        continue;
      mentioned.insert_range(inside);
      definitions[variable] = value;
    }
  }
  replace(std::move(definitions));
}

// `flag ? a ^ noise : a`, where nothing else reads `noise`, can have any value if the flag is set. So where
// that is all a flag does, setting it loses no model, and the whole term becomes a variable.
void Propagation::freeUnconstrained() {
  const std::vector<Term> terms = postOrder(current);
  llvm::DenseMap<Term, unsigned> uses;
  for (Term term : terms)
    for (Term arg : term.args()) ++uses[arg];
  llvm::DenseMap<Term, TermMap> freedBy;
  for (Term term : terms) {
    if (!term.is(Op::Ite) || !term[0].isVariable() || !term[1].is(Op::Xor) || term[1].args().size() != 2)
      continue;
    const Term a = term[2], noise = term[1][term[1][0] == a ? 1 : 0];
    if (a.isVariable() && llvm::is_contained(term[1].args(), a) && noise.isVariable() && uses[noise] == 1 &&
        uses[term[1]] == 1)
      freedBy[term[0]][noise] = term[1];
  }
  TermMap definitions;
  for (const auto& [flag, freed] : freedBy) {
    if (freed.size() != uses[flag]) continue;
    definitions.insert_range(freed);
    definitions[flag] = current.graph().truth(true);
  }
  replace(std::move(definitions));
}

void Propagation::replace(TermMap definitions) {
  if (definitions.empty()) return;
  current = substitute(current, definitions);
  steps.push_back(std::move(definitions));
}

// Indices are computed narrow and then extended. Where a conjunct says that they do not wrap, they join the
// sums around them. The conjuncts that say so are kept as they were.
void Propagation::distributeExtensions() {
  const Terms parts = conjuncts(current);
  if (parts.size() < 2) return;
  const llvm::DenseSet<Term> facts(parts.begin(), parts.end());
  TermMap replacements;
  Terms used;
  for (Term term : postOrder(current))
    for (const auto& [value, condition] : waysToDistribute(term)) {
      if (!llvm::all_of(conjuncts(condition), [&](Term part) { return facts.contains(part); })) continue;
      if (replacements.try_emplace(term, value).second) used.push_back(condition);
    }
  if (replacements.empty()) return;
  used.push_back(substitute(current, std::move(replacements)));
  current = allOf(current.graph(), used);
}

// A fact is used only strictly inside other facts, so no two can justify each other.
void Propagation::spreadFacts() {
  const Terms parts = conjuncts(current);
  if (parts.size() < 2) return;
  Graph& graph = current.graph();
  Substitution known(graph);
  for (Term part : parts) {
    const auto [term, value] = factOf(part);
    known.set(term, value);
  }
  Terms simpler;
  for (Term part : parts) {
    const auto [term, value] = factOf(part);
    Terms args;
    for (Term arg : term.args()) args.push_back(known(arg));
    const bool unchanged = llvm::ArrayRef(args) == term.args();
    simpler.push_back(unchanged ? part : eq(graph.remake(term, args), value));
  }
  if (simpler != parts) current = allOf(graph, simpler);
}

void Propagation::restore(Model& model) const {
  for (const TermMap& definitions : llvm::reverse(steps)) {
    std::vector<std::pair<Term, llvm::APInt>> values;
    Valuation valueOf(model);
    for (const auto& [variable, definition] : definitions) values.emplace_back(variable, valueOf(definition));
    for (auto& [variable, value] : values) model.set(variable.symbol().name, {}, std::move(value));
  }
}

} // namespace verifold
