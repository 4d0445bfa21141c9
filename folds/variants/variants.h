#pragma once

#include "folds/registry.h"

#include <array>

namespace verifold {

/// The ways in which an example varies, besides its width.
enum class Variation { Plain, Vector, Commuted, Flags };
constexpr std::array<std::string_view, 4> variationNames{"plain", "vector", "commuted", "flags"};

struct Variant {
  Variation variation;
  unsigned width;
};

struct Variants {
  std::string ir;
  std::vector<Variant> functions; ///< One for each function that `ir` defines, in order.
};

/// The fold's examples at each of the widths, in each variation that they have. At the width that an example
/// is written at, it comes with every set of commuted instructions and every set of flags; elsewhere with one
/// of each.
Variants variantsOf(const Fold& fold, std::span<const unsigned> widths);

} // namespace verifold
