#pragma once

#include <llvm/ADT/StableHashing.h>

#include <initializer_list>
#include <iterator>

namespace verifold::testing {

/// Seeded random choices that are the same on every platform, and cost nothing to start.
class Dice {
public:
  explicit Dice(uint64_t seed, uint64_t stream = 0) : seed(llvm::stable_hash_combine(seed, stream)) {}

  uint64_t bits() { return llvm::stable_hash_combine(seed, ++throws); }
  unsigned below(size_t count) { return bits() % count; }
  bool oneIn(unsigned count) { return below(count) == 0; }

  template <typename Range>
  auto among(const Range& options) {
    return *std::next(std::begin(options), below(std::size(options)));
  }
  template <typename T>
  T among(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }

private:
  uint64_t seed, throws = 0;
};

} // namespace verifold::testing
