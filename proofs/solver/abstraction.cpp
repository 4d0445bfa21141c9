#include "proofs/solver/abstraction.h"

#include "proofs/solver/float_circuits.h"
#include "proofs/solver/sampler.h"

#include <llvm/ADT/DenseSet.h>

#include <set>

namespace verifold {
namespace {

/// Narrower circuits cost less than reasoning about them.
constexpr unsigned minWidth = 5;
/// Up to this many terms, a formula is taken whole.
constexpr size_t maxEagerTerms = 60;

Term negateIf(Term condition, Term value) { return ite(condition, -value, value); }

/// Ties each float operator to its twin on integers, and in any wider format in which the formula uses it.
Term withTwins(Term formula) {
  const std::vector<Term> terms = postOrder(formula);
  std::set<std::pair<Op, FloatFormat::Kind>> used;
  for (Term term : terms)
    if (isFloatOp(term.op())) used.emplace(term.op(), FloatMode::decode(term.aux()).result.kind);
  for (Term term : terms)
    if (isFloatOp(term.op())) formula &= integerLemma(term);
  for (Term term : terms)
    for (const auto& [op, kind] : used)
      if (op == term.op()) formula &= widerFormatLemma(term, {kind});
  return formula;
}

} // namespace

Abstraction::Abstraction(Term original) : graph(original.graph()), sample(closestSample(original)) {
  const Term linked = withTwins(original);
  TermMap done;
  for (Term term : postOrder(linked)) {
    if (term.isVariable()) variables.push_back(term);
    Terms args;
    for (Term arg : term.args()) args.push_back(done.at(arg));
    const Term result = args.empty() ? term : abstract(term, std::move(args));
    done[term] = result;
  }
  waiting = conjuncts(done.at(linked));
  if (done.size() <= maxEagerTerms)
    llvm::for_each(std::exchange(waiting, {}), std::bind_front(&Abstraction::admit, this));
  Valuation valueOf(sample);
  for (const StandIn& each : standIns) sample.set(each.variable.symbol().name, {}, valueOf(each.exact));
}

void Abstraction::admit(Term conjunct) {
  admitted.push_back(conjunct);
  parts.push_back(conjunct);
}

/// Smallest first, and more at a time as more turn out to matter.
void Abstraction::admitViolated(Valuation& valueOf) {
  std::vector<std::pair<size_t, Term>> violated;
  for (Term conjunct : waiting)
    if (!valueOf.holds(conjunct)) violated.emplace_back(postOrder(conjunct).size(), conjunct);
  llvm::sort(violated);
  for (const auto& [size, conjunct] : llvm::ArrayRef(violated).take_front(3 + (admitted.size() / 4))) {
    admit(conjunct);
    llvm::erase(waiting, conjunct);
  }
}

Term Abstraction::abstract(Term term, Terms args) {
  const unsigned width = term.width();
  if (term.is(Op::Apply) || isFloatOp(term.op())) return standIn(term.op(), width, args, term.aux());
  switch (args[0].width() < minWidth ? Op::Constant : term.op()) {
  case Op::Mul: {
    Term scale = number(term, 1), product;
    for (Term factor : args) {
      if (factor.isConstant())
        scale = scale * factor;
      else
        product = product ? standIn(Op::Mul, width, {product, factor}) : factor;
    }
    return product ? scale * product : scale;
  }
  case Op::SDiv:
  case Op::SRem: {
    const Term a = signBit(args[0]), b = signBit(args[1]);
    const Terms sizes{negateIf(a, args[0]), negateIf(b, args[1])};
    return term.is(Op::SDiv) ? negateIf(a ^ b, standIn(Op::UDiv, width, sizes))
                             : negateIf(a, standIn(Op::URem, width, sizes));
  }
  case Op::UDiv:
  case Op::URem:
  case Op::UMulOverflow:
  case Op::SMulOverflow: return standIn(term.op(), width, args);
  default: return graph.remake(term, args);
  }
}

Term Abstraction::standIn(Op op, unsigned width, Terms args, unsigned aux) {
  const Term exact =
      op == Op::Apply ? graph.apply(graph.symbol(aux), args) : graph.make(op, width, args, aux);
  const bool byPowerOfTwo =
      (op == Op::UDiv || op == Op::URem) && args[1].isConstant() && args[1].value().isPowerOf2();
  if (exact.isConstant() || byPowerOfTwo) return exact;
  const auto [entry, isNew] = byExact.try_emplace(exact, standIns.size());
  if (!isNew) return standIns[entry->second].use.result;
  const Term variable = graph.fresh("abstract", width);
  byVariable[variable] = standIns.size();
  const Term result = (variable & graph.constant(~exact.known().Zero)) | graph.constant(exact.known().One);
  standIns.push_back({{op, aux, std::move(args), result}, variable, exact});
  return result;
}

/// The stand-ins that give these terms their values in a model, oldest first. The others may have any value.
std::vector<size_t> Abstraction::decisive(Valuation& valueOf, Terms pending) const {
  std::vector<size_t> found;
  llvm::DenseSet<Term> seen;
  while (!pending.empty()) {
    const Term term = pending.pop_back_val();
    if (!seen.insert(term).second) continue;
    const auto isFalse = [&](Term arg) { return !valueOf.holds(arg); };
    if (const auto entry = byVariable.find(term); entry != byVariable.end()) {
      found.push_back(entry->second);
      pending.append(standIns[entry->second].use.args);
    } else if (term.is(Op::Ite)) {
      pending.append({term[0], term[valueOf.holds(term[0]) ? 1 : 2]});
    } else if (term.is(Op::And) && term.width() == 1 && isFalse(term)) {
      pending.push_back(*llvm::find_if(term.args(), isFalse));
    } else {
      pending.append(term.args().begin(), term.args().end());
    }
  }
  llvm::sort(found);
  return found;
}

std::optional<Model> Abstraction::concretise(const Model& model) const {
  Valuation valueOf(model);
  if (!llvm::all_of(waiting, [&](Term conjunct) { return valueOf.holds(conjunct); })) return std::nullopt;
  Model concrete;
  for (Term variable : variables) concrete.set(variable.symbol().name, {}, valueOf(variable));
  for (const size_t index : decisive(valueOf, allConjuncts())) {
    const auto& [use, variable, exact, lemmas] = standIns[index];
    if (use.op == Op::Apply)
      concrete.set(exact.symbol().name, valueOf.argumentsOf(exact), valueOf(use.result));
  }
  return concrete;
}

void Abstraction::addCongruences(llvm::ArrayRef<size_t> indices, Valuation& valueOf) {
  using Function = std::tuple<Op, unsigned, unsigned, size_t>;
  std::map<Function, std::map<Model::Point, Dependence, Model::PointOrder>> tables;
  for (const size_t index : indices) {
    const Use& use = standIns[index].use;
    for (Dependence& next : dependencesOf(use)) {
      if (next.commutes && valueOf(next.keys[1]).ult(valueOf(next.keys[0])))
        std::swap(next.keys[0], next.keys[1]);
      Model::Point point;
      for (Term key : next.keys) point.push_back(valueOf(key));
      const Dependence& first = tables[{use.op, use.aux, next.keys[0].width(), next.keys.size()}]
                                    .try_emplace(std::move(point), next)
                                    .first->second;
      if (valueOf(first.value) == valueOf(next.value)) continue;
      Terms same;
      for (const auto [a, b] : llvm::zip_equal(first.keys, next.keys)) same.push_back(eq(a, b));
      parts.push_back(implies(allOf(graph, same), eq(first.value, next.value)));
    }
  }
}

bool Abstraction::addLemmas(const Model& model) {
  Valuation valueOf(model);
  const size_t before = parts.size();
  explain(decisive(valueOf, admitted), valueOf);
  admitViolated(valueOf);
  // The conjuncts that were left out may hold only through a wrong stand-in.
  if (parts.size() == before) explain(decisive(valueOf, allConjuncts()), valueOf);
  return parts.size() > before;
}

void Abstraction::explain(llvm::ArrayRef<size_t> indices, Valuation& valueOf) {
  addCongruences(indices, valueOf);
  std::vector<const Use*> conversions;
  for (const size_t index : indices)
    if (standIns[index].use.op >= Op::FConvert && conversions.size() < 8)
      conversions.push_back(&standIns[index].use);
  for (const Use* first : conversions)
    for (const Use* second : conversions) {
      if (first == second || first->op != second->op) continue;
      const Term lemma = (first->aux == second->aux ? orderLemma : roundTripLemma)(*first, *second);
      if (!valueOf.holds(lemma)) parts.push_back(lemma);
    }
  for (const size_t index : indices) {
    auto& [use, variable, exact, lemmas] = standIns[index];
    if (lemmas.empty()) lemmas = lemmasAbout(use);
    llvm::copy_if(lemmas, std::back_inserter(parts), [&](Term lemma) { return !valueOf.holds(lemma); });
  }
}

bool Abstraction::addCircuits(const Model& model) {
  Valuation valueOf(model);
  const size_t before = parts.size();
  // Conversions and rounding have far smaller circuits than arithmetic, so they get theirs first.
  for (const bool onlySmall : {true, false}) {
    for (const size_t index : decisive(valueOf, allConjuncts())) {
      const auto& [use, variable, exact, lemmas] = standIns[index];
      if (use.op == Op::Apply || (onlySmall && use.op < Op::FRound)) continue;
      if (valueOf(exact) == valueOf(use.result)) continue;
      const Term circuit = expandFloats(exact);
      const bool hasGaps = llvm::any_of(postOrder(circuit), [](Term term) { return isFloatOp(term.op()); });
      parts.push_back(hasGaps ? valueLemma(use, valueOf) : eq(use.result, circuit));
    }
    if (parts.size() > before) return true;
  }
  return false;
}

} // namespace verifold
