#pragma once

#include <span>
#include <string>

namespace verifold::tests {

/// One reader of outside input, with what must hold of its result. Its inputs are in corpus/NAME.
struct FuzzTarget {
  std::string_view name;
  /// Returns whether the input was accepted. Throws if a property fails, or a refusal is not a clean one.
  bool (*accepts)(const std::string& bytes);
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace verifold::tests
