// The worker's half of `check`: pairs the functions of one or two modules, and proves a pair on demand.

#include "server/ir/identity.h"
#include "server/ir/stand_ins.h"
#include "server/jobs/check.h"
#include "server/jobs/proving.h"
#include "server/jobs/reduce.h"
#include "server/jobs/widths.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/DebugInfo.h>

#include <list>

namespace verifold {

namespace {

using Definition = ParsedModule::Definition;

/// One side is null for a function with no partner.
struct Pair {
  const Definition* source = nullptr;
  const Definition* target = nullptr;
  std::string obstacle; ///< Why the pair cannot be compared, if it cannot.

  bool isWhole() const { return source && target; }
  const Definition& either() const { return source ? *source : *target; }
};

/// The prover would pair these by their position among all globals, which the cache key does not hold.
void nameUnnamedGlobals(llvm::Module& module) {
  unsigned number = 0;
  for (llvm::GlobalValue& global : llvm::concat<llvm::GlobalValue>(module.globals(), module.aliases(),
                                                                   module.ifuncs(), module.functions()))
    if (!global.hasName()) global.setName(llvm::Twine(number++));
}

class CheckSession final : public Session {
public:
  CheckSession(Request request, Prover& prover) : options(std::move(request.options)), prover(prover) {
    for (const InputFile& file : request.files) {
      llvm::Module& module = modules.emplace_back(file, context).module();
      llvm::StripDebugInfo(module);
      nameUnnamedGlobals(module);
      restoreStandIns(module);
      globals.emplace_back(module);
    }
    // The rewrite was made under the layout that both files give, not under its upgrade.
    if (modules.front().writtenLayout() == modules.back().writtenLayout())
      for (const ParsedModule& parsed : modules) parsed.module().setDataLayout(parsed.writtenLayout());
    pairFunctions();
    requireSomethingToCompare();
  }

  Json perform(const Json& body, const TaskContext& task) override {
    if (body["do"] == "plan") return plan();
    const Pair& pair = pairs.at(body["index"]);
    if (body["do"] == "identify") return identityOf(pair);
    if (body["do"] == "retype")
      return retypePair(*pair.source->function, *pair.target->function, body["width"]);
    if (body["do"] == "reduce")
      return reducePair(prover, *pair.source->function, *pair.target->function, options, task);
    return proveStep(prover, *pair.source->function, *pair.target->function, options, task.deadline,
                     body["subject"].get<std::string>());
  }

private:
  bool isOneFile() const { return modules.size() == 1; }

  void pairFunctions() {
    requireSelected(options, {&modules.front(), &modules.back()});
    llvm::MapVector<llvm::StringRef, Pair> byKey;
    auto collect = [&](const ParsedModule& module, llvm::StringRef prefix, llvm::StringRef otherPrefix,
                       const Definition* Pair::* side) {
      for (const Definition& definition : module.definitions()) {
        llvm::StringRef key = definition.name;
        bool fitsOtherBetter = otherPrefix.size() > prefix.size() && key.starts_with(otherPrefix);
        if (!isOneFile() || (!fitsOtherBetter && key.consume_front(prefix))) byKey[key].*side = &definition;
      }
    };
    collect(modules.front(), options.sourcePrefix, options.targetPrefix, &Pair::source);
    collect(modules.back(), options.targetPrefix, options.sourcePrefix, &Pair::target);
    for (auto& [key, pair] : byKey) {
      if (!selects(options, pair.either()) && !(pair.target && selects(options, *pair.target))) continue;
      pair.obstacle = findObstacle(pair);
      pairs.push_back(pair);
    }
  }

  std::string findObstacle(const Pair& pair) const {
    const std::string& name = pair.either().name;
    if (pair.isWhole()) {
      auto mismatch = signatureMismatch(*pair.source->function, *pair.target->function);
      return mismatch ? signatureDiffers + pair.target->name + " does not match its source: " + *mismatch
                      : "";
    }
    if (isOneFile()) {
      std::string partner = pair.source ? options.targetPrefix + name.substr(options.sourcePrefix.size())
                                        : options.sourcePrefix + name.substr(options.targetPrefix.size());
      return "@" + name + noPartner + "@" + partner + " is not defined";
    }
    const ParsedModule& other = pair.source ? modules.back() : modules.front();
    return "@" + name + noPartner + other.module().getModuleIdentifier() + " does not define it";
  }

  void requireSomethingToCompare() const {
    constexpr size_t mostNamed = 5;
    if (llvm::any_of(pairs, [](const Pair& pair) { return pair.obstacle.empty(); })) return;
    if (auto mismatched = llvm::find_if(pairs, std::mem_fn(&Pair::isWhole)); mismatched != pairs.end())
      throw Error("signature_mismatch", mismatched->obstacle, mismatched->target->place);
    std::string message = "nothing to compare";
    for (const Pair& pair : llvm::ArrayRef(pairs).take_front(mostNamed)) message += "; " + pair.obstacle;
    if (pairs.empty())
      message += isOneFile() ? ": one file needs a pair of functions such as @" + options.sourcePrefix +
                                   " and @" + options.targetPrefix
                             : ": neither file defines a function";
    throw Error("nothing_to_compare", message,
                pairs.empty() ? Place{modules.front().module().getModuleIdentifier()}
                              : pairs[0].either().place);
  }

  Json identityOf(const Pair& pair) {
    auto start = Clock::now();
    PairIdentity identity =
        identify(*pair.source->function, globals.front(), *pair.target->function, globals.back());
    return {{"digest", identity.digest},
            {"seconds", secondsSince(start)},
            {"names", {{"source", identity.sourceNames}, {"target", identity.targetNames}}}};
  }

  Json plan() const {
    Json results = Json::array();
    for (const Pair& pair : pairs) {
      Result result = pair.either().result();
      if (!pair.obstacle.empty()) result.outcome = {.verdict = Verdict::Unsupported, .reason = pair.obstacle};
      if (pair.isWhole() && isOneFile()) result.targetFunction = pair.target->name;
      results.push_back(result);
    }
    return results;
  }

  const Options options;
  Prover& prover;
  llvm::LLVMContext context;
  std::vector<ParsedModule> modules;
  std::list<GlobalNames> globals; ///< One for each module.
  std::vector<Pair> pairs;
};

} // namespace

std::unique_ptr<Session> openCheck(Request request, Prover& prover) {
  return std::make_unique<CheckSession>(std::move(request), prover);
}

} // namespace verifold
