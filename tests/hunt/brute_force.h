#pragma once

// Refinement by running both functions: on every input where there are few, and otherwise on a sample.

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
  /// `hints` are numbers worth trying, beside the constants of the two functions.
  Scenarios(const FunctionPair& pair, size_t most, llvm::ArrayRef<std::string> hints = {});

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
  Members numbers;
  std::vector<llvm::APFloat> reals;
  bool usesMemory = false, exhaustive = false;
  size_t count;
};

struct Comparison {
  std::optional<std::string> fault; ///< An input on which the target does not refine the source.

  bool wasCutShort = false; ///< Some run was too long or too wide, or had too many choices.
  size_t informative = 0;   ///< Inputs that were run to the end, with no undefined behaviour in the source.
};

Comparison compare(const FunctionPair& pair, size_t count, llvm::function_ref<Scenario(size_t)> scenarios,
                   unsigned mostRuns = 64);

} // namespace verifold::testing
