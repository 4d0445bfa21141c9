#pragma once

// Most wrong rewrites fail on a boundary value or on a constant of their own, and evaluating 64 inputs costs
// less than starting a solver. Each value is a hash of the run, the symbol and its arguments, so applications
// are functions without any table.

#include "encoder/terms/batch.h"
#include "encoder/terms/graph.h"

#include <optional>

namespace verifold {

class Sampler {
public:
  /// With `alwaysTypical`, no Typical symbol ever takes another value.
  explicit Sampler(bool alwaysTypical) : alwaysTypical(alwaysTypical) {}

  /// Draws these terms' constants too, from now on.
  void learnConstants(llvm::ArrayRef<Term> terms);
  void setRound(unsigned round);
  /// Gives an application its value in each run of the batch.
  void fill(Batch& batch, Term application) const;

private:
  /// One run's seed, which also sets the kinds of value that the run favours.
  using Mood = uint64_t;

  uint64_t drawWord(Mood mood, uint64_t key, unsigned width) const;
  llvm::APInt drawWide(Mood mood, uint64_t key, unsigned width) const;
  uint64_t drawByte(Mood mood, uint64_t key, uint64_t address) const;
  bool strays(Mood mood, uint64_t key) const;

  bool alwaysTypical;
  std::array<Mood, Batch::size> moods{};
  std::vector<uint64_t> constants;
  std::vector<llvm::APInt> wideConstants;
};

/// A model of the formula, if one turns up in the rounds from `first` on. A round is 64 inputs.
std::optional<Model> findBySampling(Term formula, unsigned first, unsigned rounds, Clock::time_point until);

/// The input, of one round, that satisfies the most conjuncts. A search does well to start there.
Model closestSample(Term formula);

/// Scrambles a word into a hash.
inline uint64_t mix(uint64_t hash, uint64_t word) {
  const __uint128_t product = __uint128_t(hash ^ 0x2d358dccaa6c78a5) * (word ^ 0x8bb84b93962eacc9);
  const uint64_t folded = (uint64_t(product) ^ uint64_t(product >> 64)) * 0x9e3779b97f4a7c15;
  return folded ^ (folded >> 32);
}

} // namespace verifold
