#pragma once

#include "encoder/terms/term.h"

#include <span>
#include <vector>

namespace verifold {

/// A rewrite that keeps a term's value for all values of its parts. The tests prove what each one does.
struct Rule {
  std::string_view name;
  std::vector<Op> ops;
  Term (*apply)(Term term); ///< Gives no term, or the same one, where the rule does not apply.
};

std::span<const Rule> generalRules();
std::span<const Rule> bitwiseRules();
std::span<const Rule> sliceRules();
std::span<const Rule> arithmeticRules();
std::span<const Rule> comparisonRules();
std::span<const Rule> floatRules();

std::vector<const Rule*> allRules();
/// In the order that they are tried. The first that applies wins.
std::span<const Rule* const> rulesFor(Op op);

} // namespace verifold
