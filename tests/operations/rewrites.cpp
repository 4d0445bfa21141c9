#include "tests/operations/rewrites.h"

#include "proofs/refinement/prover.h"
#include "proofs/report/report.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace verifold::testing {

std::string check(const Rewrite& rewrite) {
  const auto define = [&](const char* name, const std::string& body) {
    const auto [before, after] = llvm::StringRef(rewrite.signature).split("@f");
    return "\ndefine " + before.str() + name + after.str() + " {\n" + body + "\n}";
  };
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module =
      llvm::parseAssemblyString("target triple = \"x86_64-pc-linux-gnu\"\n" + rewrite.declarations +
                                    define("@src", rewrite.source) + define("@tgt", rewrite.target),
                                error, context);
  if (!module || llvm::verifyModule(*module, &llvm::errs())) return "invalid: " + error.getMessage().str();

  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  const Outcome outcome =
      Prover().prove(*module->getFunction("src"), *module->getFunction("tgt"), {deadline});
  if (std::chrono::steady_clock::now() >= deadline) return "timeout";
  if (outcome.sourceAlwaysUb) return "source always undefined";
  const std::string verdict(nameOf(outcome.verdict));
  return outcome.assumes.empty() ? verdict : verdict + " assuming " + llvm::join(outcome.assumes, ", ");
}

} // namespace verifold::testing
