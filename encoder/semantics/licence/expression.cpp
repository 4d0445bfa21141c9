#include "encoder/semantics/licence/expression.h"

#include <llvm/IR/PatternMatch.h>

namespace verifold {
namespace {

using llvm::APFloat;
using llvm::Instruction;
using namespace llvm::PatternMatch;

constexpr size_t mostVisits = 256, mostTerms = 64;

struct NotAlgebraic : std::exception {};

APFloat converted(APFloat value, const llvm::fltSemantics& type) {
  bool losesInformation = false;
  value.convert(type, APFloat::rmNearestTiesToEven, &losesInformation);
  return value;
}

APFloat one() { return APFloat::getOne(APFloat::IEEEquad()); }

void addTerm(Polynomial& sum, const Monomial& monomial, const APFloat& coefficient) {
  const auto [entry, isNew] = sum.try_emplace(monomial, coefficient);
  if (!isNew) entry->second = entry->second + coefficient;
  if (entry->second.isZero()) sum.erase(entry);
  if (sum.size() > mostTerms) throw NotAlgebraic();
}

Polynomial negated(Polynomial a) {
  for (auto& [monomial, coefficient] : a) coefficient.changeSign();
  return a;
}

bool isConstant(const Polynomial& a) { return a.empty() || (a.size() == 1 && a.begin()->first.empty()); }

/// Reads one lane.
class ExpressionReader {
public:
  ExpressionReader(Expression& expression, LeafTest leafOf, unsigned lane)
      : expression(expression), leafOf(leafOf), lane(lane) {}

  Polynomial read(const llvm::Value* value) {
    if (++visits > mostVisits) throw NotAlgebraic();
    if (const auto* constant = llvm::dyn_cast<llvm::Constant>(value)) return readConstant(constant);
    if (const llvm::Value* leaf = leafOf(value)) return {{{{leaf, 1}}, one()}};
    if (!isAlgebraic(*value)) throw NotAlgebraic();

    const auto& instruction = llvm::cast<Instruction>(*value);
    if (lane == 0) expression.instructions.push_back(&instruction);
    expression.flags &= instruction.getFastMathFlags();
    const Polynomial a = read(instruction.getOperand(0));
    if (instruction.getOpcode() == Instruction::FNeg) return negated(a);
    if (isPower(instruction)) return power(a, exponentOf(instruction).value());
    const Polynomial b = read(instruction.getOperand(1));
    switch (instruction.getOpcode()) {
    case Instruction::FAdd: return sum(a, b);
    case Instruction::FSub: return sum(a, negated(b));
    case Instruction::FMul: return product(a, b);
    default: return product(a, reciprocal(b));
    }
  }

  static std::optional<double> exponentOf(const llvm::Value& value) {
    const APFloat* real = nullptr;
    const llvm::APInt* integer = nullptr;
    if (match(&value, m_Sqrt(m_Value()))) return 0.5;
    if (match(&value, m_Intrinsic<llvm::Intrinsic::powi>(m_Value(), m_APInt(integer))) &&
        integer->isSignedIntN(16))
      return double(integer->getSExtValue());
    // Halves of small integers add up exactly.
    if (match(&value, m_Intrinsic<llvm::Intrinsic::pow>(m_Value(), m_APFloat(real))) &&
        (*real + *real).isInteger() && ilogb(*real) < 16)
      return converted(*real, APFloat::IEEEdouble()).convertToDouble();
    return std::nullopt;
  }

private:
  Polynomial readConstant(const llvm::Constant* constant) const {
    if (constant->getType()->isVectorTy())
      constant = constant->getType()->isScalableTy() ? constant->getSplatValue()
                                                     : constant->getAggregateElement(lane);
    const auto* real = llvm::dyn_cast_if_present<llvm::ConstantFP>(constant);
    if (!real || !real->getValue().isFinite()) throw NotAlgebraic();
    Polynomial result;
    addTerm(result, {}, converted(real->getValue(), APFloat::IEEEquad()));
    return result;
  }

  Polynomial sum(Polynomial a, const Polynomial& b) {
    const bool hadLeaves = !isConstant(a);
    for (const auto& [monomial, coefficient] : b) addTerm(a, monomial, coefficient);
    expression.adds = true;
    expression.erasesLeaves |= hadLeaves && isConstant(a);
    return a;
  }

  Polynomial product(const Polynomial& a, const Polynomial& b) {
    Polynomial result;
    for (const auto& [left, leftCoefficient] : a)
      for (const auto& [right, rightCoefficient] : b) {
        Monomial both = left;
        for (const auto& [leaf, exponent] : right) both[leaf] += exponent;
        std::erase_if(both, [](const auto& factor) { return factor.second == 0; });
        addTerm(result, both, leftCoefficient * rightCoefficient);
      }
    expression.erasesLeaves |= isConstant(result) && !(isConstant(a) && isConstant(b));
    return result;
  }

  Polynomial reciprocal(const Polynomial& a) {
    if (a.size() != 1) throw NotAlgebraic();
    Monomial inverse = a.begin()->first;
    for (auto& [leaf, exponent] : inverse) {
      exponent = -exponent;
      expression.divisors.insert(leaf);
    }
    return {{inverse, one() / a.begin()->second}};
  }

  /// Only of a leaf itself: the root of a square is not the number.
  Polynomial power(const Polynomial& a, double exponent) {
    if (a.size() != 1 || exponent == 0) throw NotAlgebraic();
    const auto& [monomial, coefficient] = *a.begin();
    if (coefficient != one() || monomial.size() != 1 || monomial.begin()->second != 1) throw NotAlgebraic();
    const llvm::Value* leaf = monomial.begin()->first;
    if (exponent < 0) expression.divisors.insert(leaf);
    if (exponent != std::trunc(exponent)) expression.radicands.insert(leaf);
    expression.takesPowers = true;
    return {{{{leaf, exponent}}, one()}};
  }

  Expression& expression;
  LeafTest leafOf;
  unsigned lane;
  size_t visits = 0;
};

} // namespace

bool isPower(const llvm::Value& value) { return ExpressionReader::exponentOf(value).has_value(); }

bool isAlgebraic(const llvm::Value& value) {
  const auto* instruction = llvm::dyn_cast<Instruction>(&value);
  if (!instruction || value.getType()->getScalarType()->isPPC_FP128Ty()) return false;
  constexpr unsigned opcodes[] = {Instruction::FNeg, Instruction::FAdd, Instruction::FSub, Instruction::FMul,
                                  Instruction::FDiv};
  return llvm::is_contained(opcodes, instruction->getOpcode()) || isPower(value);
}

std::optional<Expression> readExpression(const llvm::Value& root, LeafTest leafOf) {
  const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(root.getType());
  Expression expression;
  try {
    for (const unsigned lane : llvm::seq(vector ? vector->getNumElements() : 1))
      expression.lanes.push_back(ExpressionReader(expression, leafOf, lane).read(&root));
  } catch (const NotAlgebraic&) {
    return std::nullopt;
  }
  expression.erasesLeaves |= llvm::is_contained(expression.lanes, Polynomial());
  return expression;
}

bool areEqual(const Expression& a, const Expression& b, const llvm::fltSemantics& type) {
  const auto sameTerm = [&](const auto& left, const auto& right) {
    // A constant that overflows or loses digits is no longer the same number.
    const APFloat rounded = converted(left.second, type);
    return left.first == right.first && rounded.isNormal() && rounded == converted(right.second, type);
  };
  return std::ranges::equal(a.lanes, b.lanes, [&](const Polynomial& left, const Polynomial& right) {
    return std::ranges::equal(left, right, sameTerm);
  });
}

} // namespace verifold
