#include "server/jobs/versions.h"

#include "proofs/refinement/prover.h"
#include "source_digest.h"

#include <llvm/Config/llvm-config.h>

namespace verifold {

std::map<std::string, std::string> versions() {
  std::string solver = Prover::solverVersion();
  return {{"verifold", VERIFOLD_VERSION},
          {"build", sourceDigest},
          {"llvm", LLVM_VERSION_STRING},
          {"z3", solver.substr(solver.rfind(' ') + 1)}};
}

} // namespace verifold
