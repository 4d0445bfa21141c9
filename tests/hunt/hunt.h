#pragma once

// Generates pairs of functions, and compares the prover's verdicts with those of the oracles.

#include "proofs/refinement/prover.h"
#include "tests/hunt/brute_force.h"
#include "tests/hunt/edits.h"
#include "tests/hunt/peers.h"

#include <map>

namespace verifold::testing {

struct HuntOptions {
  std::optional<Family> family;
  /// Of processor time for one proof, so that a busy machine gives the same verdicts.
  std::chrono::milliseconds time{30};
  unsigned z3Every = 0; ///< One pair in so many also goes to `--engine z3`.
  bool asksLli = false;
  std::string aliveTv;
  std::string smtFolder;
  std::string kept; ///< Also report the pairs whose reason or comparison has this text.
};

struct Disagreement {
  uint64_t seed;
  std::string kind;
  std::string text; ///< The pair, under comments that give both opinions.
};

class Hunt {
public:
  Hunt(HuntOptions options, std::function<void(const Disagreement&)> report)
      : options(std::move(options)), report(std::move(report)) {}

  /// Each seed gives one pair, which is the same in every run.
  void run(uint64_t firstSeed, uint64_t count);

  std::map<std::string, size_t> counts;

private:
  struct Trial {
    uint64_t seed;
    FunctionPair pair;
    bool isPadded;
    Outcome outcome;
  };

  Trial runOne(llvm::Module& module, uint64_t seed);
  Outcome prove(const Trial& trial, Engine engine);
  void compareWithBruteForce(const Trial& trial, Engine engine, const Outcome& outcome);
  void compareWithPeer(const std::string& peer, llvm::ArrayRef<Trial> trials,
                       llvm::ArrayRef<PeerVerdict> verdicts);
  void disagree(const Trial& trial, const std::string& kind, const std::string& why);

  const HuntOptions options;
  const std::function<void(const Disagreement&)> report;
  Prover prover;
  PassRunner passes;
};

} // namespace verifold::testing
