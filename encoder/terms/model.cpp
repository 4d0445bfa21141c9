#include "encoder/terms/model.h"

#include <stdexcept>

namespace verifold {

using llvm::APInt;

bool Model::PointOrder::operator()(const Point& a, const Point& b) const {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                      [](const APInt& x, const APInt& y) { return x.ult(y); });
}

void Model::set(const std::string& name, Point point, APInt value) {
  tables[name].insert_or_assign(std::move(point), std::move(value));
}

const Model::Entries& Model::entries(const std::string& name) const {
  static const Entries none;
  const auto table = tables.find(name);
  return table == tables.end() ? none : table->second;
}

APInt Model::get(const Symbol& symbol, const Point& point) const {
  const Entries& table = entries(symbol.name);
  const auto entry = table.find(point);
  if (entry != table.end()) return entry->second;
  return {symbol.width, symbol.typical, /*isSigned=*/false, /*implicitTrunc=*/true};
}

void Model::merge(const Model& other) {
  for (const auto& [name, entries] : other.tables) tables[name].insert(entries.begin(), entries.end());
}

Model::Point Valuation::argumentsOf(Term term) {
  Model::Point point;
  for (Term arg : term.args()) point.push_back((*this)(arg));
  return point;
}

APInt Valuation::operator()(Term term) {
  if (term.isConstant()) return term.value();
  if (const auto known = values.find(term); known != values.end()) return known->second;
  if (isStructural(term.op())) throw std::logic_error("program structure has no value");
  APInt value;
  if (term.is(Op::Ite))
    value = (*this)(term[holds(term[0]) ? 1 : 2]);
  else if (term.is(Op::Apply))
    value = model.get(term.symbol(), argumentsOf(term));
  else
    value = describe(term.op()).fold(argumentsOf(term), term.width(), term.aux());
  return values[term] = value;
}

} // namespace verifold
