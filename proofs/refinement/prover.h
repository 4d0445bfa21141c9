#pragma once

#include "proofs/report/outcome.h"

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace llvm {
class Function;
}

namespace verifold {

class Solver;
struct Witness;

enum class Engine { Auto, Z3 };

struct ProofOptions {
  std::chrono::steady_clock::time_point deadline;
  bool undefInputs = true;
  bool poisonInputs = true;
  Engine engine = Engine::Auto;
  /// If set, each solver query is written to a file named by this prefix, a number and ".smt2".
  std::string smtPrefix;
  /// If set, receives the inputs that refute the pair.
  Witness* witness = nullptr;
};

/// Says how the types of the two functions differ, if they do.
std::optional<std::string> signatureMismatch(const llvm::Function& source, const llvm::Function& target);

/// Decides refinement. Keep one a process: it holds the solver's context, made on first need.
class Prover {
public:
  Prover();
  ~Prover();

  /// The functions are verified definitions with matching signatures, in one LLVMContext. They may be in
  /// different modules, whose globals then pair by name. Neither is changed. Returns by the deadline
  /// unless Z3 hangs, so callers run it in a process that they can kill.
  Outcome prove(const llvm::Function& source, const llvm::Function& target, const ProofOptions& options);

  Solver& sharedSolver() { return *solver; }
  static std::string solverVersion();

private:
  Outcome proveExactly(const llvm::Function& source, const llvm::Function& target,
                       const ProofOptions& options, bool marksLicences);

  std::unique_ptr<Solver> solver;
};

} // namespace verifold
