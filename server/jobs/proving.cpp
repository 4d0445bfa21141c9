#include "server/jobs/proving.h"

#include <llvm/ADT/StringExtras.h>

#include <filesystem>

namespace verifold {

ProofOptions proofOptions(const Options& options, Deadline deadline, std::string_view subject) {
  ProofOptions proof{.deadline = deadline,
                     .undefInputs = !options.noUndefInputs,
                     .poisonInputs = !options.noPoisonInputs,
                     .engine = options.engine == "z3" ? Engine::Z3 : Engine::Auto};
  if (!options.emitSmt.empty()) {
    constexpr size_t longestName = 100;
    std::string name(subject.substr(0, longestName));
    std::replace_if(name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c) && c != '-'; }, '_');
    proof.smtPrefix = std::filesystem::path(options.emitSmt) / (name + ".");
  }
  return proof;
}

} // namespace verifold
