#pragma once

#include "encoder/terms/term.h"

#include <map>

namespace verifold {

/// Values for symbols. A symbol has its typical value wherever none is given, so every term has a value.
class Model {
public:
  using Point = llvm::SmallVector<llvm::APInt, 3>;
  struct PointOrder {
    bool operator()(const Point& a, const Point& b) const;
  };
  using Entries = std::map<Point, llvm::APInt, PointOrder>;

  void set(const std::string& name, Point point, llvm::APInt value);
  llvm::APInt get(const Symbol& symbol, const Point& point) const;
  const Entries& entries(const std::string& name) const;
  const std::map<std::string, Entries>& all() const { return tables; }
  /// Takes the other model's values where this one has none.
  void merge(const Model& other);

private:
  std::map<std::string, Entries> tables;
};

/// The values of terms in a model, remembered as they are computed.
class Valuation {
public:
  explicit Valuation(const Model& model) : model(model) {}
  llvm::APInt operator()(Term term);
  bool holds(Term condition) { return (*this)(condition).isOne(); }
  Model::Point argumentsOf(Term term);

private:
  const Model& model;
  llvm::DenseMap<Term, llvm::APInt> values;
};

} // namespace verifold
