#include "tests/hunt/hunt.h"

#include <CLI/CLI.hpp>

#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
  using namespace verifold::testing;
  CLI::App app("Compares the prover with brute force and other oracles, on generated pairs of functions.");
  HuntOptions options;
  uint64_t seed = 0, pairs = 10'000;
  unsigned milliseconds = options.time.count();
  std::string family, folder = ".";
  app.option_defaults()->always_capture_default();
  app.add_option("--seed", seed, "The number of the first pair");
  app.add_option("--pairs", pairs, "How many pairs");
  app.add_option("--family", family, "Only this kind")
      ->check(CLI::IsMember(std::vector<std::string>(familyNames.begin(), familyNames.end())));
  app.add_option("--milliseconds", milliseconds, "Processor time for one proof")->check(CLI::PositiveNumber);
  app.add_option("--z3-every", options.z3Every, "Also give one pair in so many to the z3 engine");
  app.add_flag("--lli", options.asksLli, "Also run the proved pairs as machine code");
  app.add_option("--alive-tv", options.aliveTv, "Also give each pair to this program")
      ->check(CLI::ExistingFile);
  app.add_option("--emit-smt", options.smtFolder, "Write the queries to Z3 here")
      ->check(CLI::ExistingDirectory);
  app.add_option("--keep", options.kept, "Also write the pairs whose reason or comparison has this text");
  app.add_option("--out", folder, "Write each disagreement here, as SEED.ll")->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);
  options.time = std::chrono::milliseconds(milliseconds);
  if (!family.empty()) options.family = Family(llvm::find(familyNames, family) - familyNames.begin());

  bool agrees = true;
  Hunt hunt(options, [&](const Disagreement& found) {
    agrees = false;
    const std::string file = folder + "/" + std::to_string(found.seed) + ".ll";
    std::ofstream(file) << found.text;
    std::cerr << file << ": " << found.kind << '\n';
  });
  hunt.run(seed, pairs);
  for (const auto& [what, count] : hunt.counts) std::cout << count << '\t' << what << '\n';
  return agrees ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
