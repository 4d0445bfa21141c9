// The worker's half of `fuzz`: makes one mutant, runs the passes, proves the result, and reduces what is
// refuted.

#include "proofs/reduce/reducer.h"
#include "server/fuzz/mutate.h"
#include "server/ir/joined_pair.h"
#include "server/ir/tidy.h"
#include "server/jobs/fuzz.h"
#include "server/jobs/proving.h"
#include "server/passes/pass_runner.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/StructuralHash.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace verifold {
namespace {

constexpr double reductionSeconds = 10;

struct SeedFile {
  explicit SeedFile(const InputFile& file) : parsed(file, context, Layout::FromTarget) {
    for (const ParsedModule::Definition& definition : parsed.definitions())
      if (!definition.function->hasName()) definition.function->setName("f" + definition.name);
  }

  llvm::LLVMContext context;
  ParsedModule parsed;
};

/// The operations that occur, without their types, constants, flags or order.
std::string operationsIn(const llvm::Function& function) {
  std::set<llvm::StringRef> names;
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    names.insert(call ? llvm::Intrinsic::getBaseName(call->getIntrinsicID()) : instruction.getOpcodeName());
  }
  return llvm::join(names, " ");
}

class FuzzSession final : public Session {
public:
  FuzzSession(Request request, Prover& prover) : request(std::move(request)), prover(prover) {}

  Json perform(const Json& body, const TaskContext& task) override {
    const size_t file = body["file"];
    const auto& definitions =
        files.try_emplace(file, request.files.at(file)).first->second.parsed.definitions();
    if (body["do"] == "plan") return plan(definitions);
    const llvm::Function& seed = *definitions.at(body["index"]).function;
    std::unique_ptr<llvm::Module> mutant = mutate(standAlone(seed), seed.getName(), body["seed"]);
    return body["do"] == "print" ? Json(printTidily(*mutant))
                                 : attempt(std::move(mutant), seed.getName(), task);
  }

private:
  Json plan(const std::vector<ParsedModule::Definition>& definitions) const {
    Json selected = Json::array();
    for (auto [index, definition] : llvm::enumerate(definitions))
      if (selects(request.options, definition)) selected.push_back(Json::array({index, definition.name}));
    return selected;
  }

  /// A pass must not take the function for the only user of its variables, since the prover does not.
  static std::unique_ptr<llvm::Module> standAlone(const llvm::Function& function) {
    std::unique_ptr<llvm::Module> module = isolate(function);
    for (llvm::GlobalVariable& variable : module->globals())
      if (variable.hasLocalLinkage() && !variable.isConstant())
        variable.setLinkage(llvm::GlobalValue::ExternalLinkage);
    return module;
  }

  std::unique_ptr<llvm::Module> optimised(const llvm::Module& module) {
    std::unique_ptr<llvm::Module> copy = llvm::CloneModule(module);
    const llvm::Triple& triple = module.getTargetTriple();
    runners.try_emplace(triple.str(), triple).first->second.run(request.options.passes, *copy);
    if (llvm::verifyModule(*copy)) llvm::reportFatalInternalError("the passes made invalid IR");
    return copy;
  }

  /// Null if there is nothing to prove.
  std::unique_ptr<llvm::Module> rewrite(const llvm::Module& module, llvm::StringRef name) {
    std::unique_ptr<llvm::Module> after = optimised(module);
    const llvm::Function &source = *module.getFunction(name), *target = after->getFunction(name);
    const bool isComparable = target && !target->isDeclaration() && !signatureMismatch(source, *target);
    // Equal hashes are only likely to be equal functions, but unequal ones need no printing.
    const bool isSame = isComparable && source.getAttributes() == target->getAttributes() &&
                        llvm::StructuralHash(source) == llvm::StructuralHash(*target) &&
                        printTidily(module) == printTidily(*after);
    return isComparable && !isSame ? std::move(after) : nullptr;
  }

  Json attempt(std::unique_ptr<llvm::Module> mutant, llvm::StringRef name, const TaskContext& task) {
    const Options& options = request.options;
    const std::unique_ptr<llvm::Module> after = rewrite(*mutant, name);
    if (!after) return Json::object();
    task.note({{"verdict", Verdict::Unknown}});
    const Outcome outcome = prover.prove(*mutant->getFunction(name), *after->getFunction(name),
                                         proofOptions(options, secondsFromNow(options.timeout)));
    if (outcome.verdict != Verdict::Refuted) return {{"verdict", outcome.verdict}};

    const auto tell = [&](const llvm::Module& best) {
      task.note({{"verdict", outcome.verdict},
                 {"ir", printTidily(best)},
                 {"shape", kindOfFault(outcome) + operationsIn(*best.getFunction(name)) + " to " +
                               operationsIn(*optimised(best)->getFunction(name))}});
    };
    tell(*mutant);
    reduceModule(prover, std::move(mutant),
                 {.functions = {name},
                  .rewrite = [&](const llvm::Module& smaller) { return rewrite(smaller, name); },
                  .options = proofOptions(options, secondsFromNow(reductionSeconds)),
                  .secondsPerProof = options.timeout,
                  .onProgress = tell});
    return Json::object();
  }

  const Request request;
  Prover& prover;
  std::map<size_t, SeedFile> files; ///< Each is read on first need.
  std::map<std::string, PassRunner> runners;
};

} // namespace

std::unique_ptr<Session> openFuzz(Request request, Prover& prover) {
  return std::make_unique<FuzzSession>(std::move(request), prover);
}

} // namespace verifold
