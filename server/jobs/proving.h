#pragma once

// What the workers' halves of several kinds of job share.

#include "proofs/refinement/prover.h"
#include "server/ir/excerpt.h"
#include "server/jobs/request.h"
#include "server/pool/clock.h"

namespace verifold {

/// `subject` goes into the names of the files of `--emit-smt`.
ProofOptions proofOptions(const Options& options, Deadline deadline, std::string_view subject = "");

/// Runs the prover.
Step proveStep(Prover& prover, const llvm::Function& source, const llvm::Function& target,
               const Options& options, Deadline deadline, std::string_view subject);

/// Whether `--function` lets this function through.
bool selects(const Options& options, const ParsedModule::Definition& definition);

/// Throws an Error unless each `--function` names a definition in one of the modules.
void requireSelected(const Options& options, const std::vector<const ParsedModule*>& modules);

/// A private copy of a request's one file, to be rewritten. Throws an Error if it selects no function.
struct WholeModule {
  explicit WholeModule(const Request& request, Layout layout = Layout::AsWritten);

  llvm::LLVMContext context;
  ParsedModule parsed;
  GlobalNames globals;
  std::vector<ParsedModule::Definition> functions; ///< Those that `--function` selects.
};

/// The answer to a `plan` task.
Json resultsFor(const std::vector<ParsedModule::Definition>& functions);

} // namespace verifold
