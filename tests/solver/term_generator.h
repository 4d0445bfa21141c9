#pragma once

// Seeded random terms. They reuse their own parts and favour boundary constants, as rewrite rules need.

#include "encoder/terms/floats.h"
#include "proofs/solver/decider.h"

#include <map>
#include <random>

namespace verifold {

class TermGenerator {
public:
  struct Options {
    unsigned width = 4; ///< That of most terms.
    bool floats = false;
    bool functions = false;
  };

  TermGenerator(Graph& graph, unsigned seed, Options options)
      : graph(graph), random(seed), options(options) {}
  Term term(unsigned width, unsigned depth);
  Term formula(unsigned depth) { return term(1, depth); }
  llvm::APInt value(unsigned width);
  llvm::APInt floatValue(FloatFormat format);

private:
  unsigned below(unsigned bound) { return random() % bound; }
  Term leaf(unsigned width);
  Term operation(unsigned width, unsigned depth);
  Term comparison(unsigned depth);
  Term floating(unsigned depth);

  Graph& graph;
  std::mt19937_64 random;
  Options options;
  std::map<unsigned, Terms> made;
};

/// A deadline that no test should reach.
inline Clock::time_point later() { return Clock::now() + std::chrono::seconds(60); }

} // namespace verifold
