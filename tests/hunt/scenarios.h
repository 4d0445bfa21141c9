#pragma once

#include "proofs/report/counterexample.h"
#include "tests/hunt/dice.h"
#include "tests/hunt/interpreter.h"

namespace verifold::testing {

struct FunctionPair {
  llvm::Function* source;
  llvm::Function* target;
};

/// Makes the inputs for one pair.
class Scenarios {
public:
  /// A counterexample only tells where to look: its arguments and its numbers are drawn more often.
  Scenarios(const FunctionPair& pair, size_t most, const Counterexample* example = nullptr);

  size_t size() const { return count; }
  /// Whether these are all the inputs that there are, every undef set included.
  bool isExhaustive() const { return exhaustive; }
  /// It refers to this object.
  Scenario operator()(size_t number) const;

private:
  uint64_t randomBits(llvm::Type* type, Dice& dice) const;
  Set randomSet(llvm::Type* type, bool isDefined, Dice& dice) const;
  std::vector<Object> randomObjects(bool areDefined, Dice& dice) const;

  const llvm::Function& source;
  std::vector<std::vector<std::optional<Set>>> suggested; ///< The lanes of a counterexample's arguments.
  Members numbers;
  std::vector<llvm::APFloat> reals;
  bool usesMemory = false, exhaustive = false;
  size_t count;
};

} // namespace verifold::testing
