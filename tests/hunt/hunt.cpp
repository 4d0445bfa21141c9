#include "tests/hunt/hunt.h"

#include "tests/hunt/shrink.h"
#include "tests/prover/pairs.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <ctime>

namespace verifold::testing {
namespace {

constexpr size_t batchSize = 200, quickInputs = 256, thoroughInputs = 70'000;

void erase(const FunctionPair& pair) {
  pair.source->eraseFromParent();
  pair.target->eraseFromParent();
}

/// The shares give each family about the same time.
Family randomFamily(Dice& dice) {
  constexpr std::array<unsigned, familyNames.size()> percent{31, 30, 23, 2, 4, 4, 5, 1};
  size_t family = 0;
  for (unsigned rest = dice.below(100); rest >= percent[family];) rest -= percent[family++];
  return Family(family);
}

/// LLVM 22's passes can give an operation on vectors an operand of another length, and its verifier misses
/// some.
bool isMalformed(const llvm::Function& function) {
  const auto changesLength = [](const llvm::Instruction& one) {
    return one.getType()->isVectorTy() && !llvm::isa<llvm::ShuffleVectorInst, llvm::BitCastInst>(one) &&
           llvm::any_of(one.operand_values(), [&](const llvm::Value* operand) {
             return operand->getType()->isVectorTy() &&
                    operand->getType() != one.getType()->getWithNewType(operand->getType()->getScalarType());
           });
  };
  return llvm::verifyFunction(function) || llvm::any_of(llvm::instructions(function), changesLength);
}

FunctionPair randomPair(llvm::Module& module, Family family, PassRunner& passes, Dice& dice) {
  FunctionPair pair{randomFunction(module, family, dice)};
  pair.target = copyOf(*pair.source);
  const bool isOptimised = !dice.oneIn(3);
  if (isOptimised) passes.run(*pair.target, randomPipeline(family, dice));
  if (isMalformed(*pair.target)) {
    erase(pair);
    return randomPair(module, family, passes, dice);
  }
  for (unsigned edits = dice.below(isOptimised ? 3 : 4); edits > 0 || areSame(*pair.source, *pair.target);
       edits -= edits > 0)
    mutate(*(dice.oneIn(4) ? pair.source : pair.target), dice);
  if (dice.oneIn(isOptimised ? 6 : 3)) std::swap(pair.source, pair.target);
  if (llvm::verifyFunction(*pair.source, &llvm::errs()) || llvm::verifyFunction(*pair.target, &llvm::errs()))
    throw std::logic_error("the generator made invalid IR:\n" + textOf(pair));
  return pair;
}

struct Judgement {
  std::string kind;
  bool isDisagreement = false;
  std::string why;
};

Judgement judge(const FunctionPair& pair, const Outcome& outcome) {
  bool isExhaustive = false;
  const auto run = [&](const Scenarios& scenarios, unsigned mostRuns) {
    const Comparison found = compare(pair, scenarios.size(), scenarios, mostRuns);
    isExhaustive = scenarios.isExhaustive() && !found.wasCutShort;
    return found;
  };
  if (outcome.verdict == Verdict::Proved) {
    const Comparison found = run({pair, quickInputs}, 64);
    if (found.fault) return {"proved, and brute force finds a fault", true, *found.fault};
    if (outcome.sourceAlwaysUb && found.informative > 0)
      return {"always undefined, and brute force runs it", true};
    return {isExhaustive            ? "proved, and right on every input"
            : found.informative > 0 ? "proved, and right on a sample"
                                    : "proved, and no input of the sample tells"};
  }
  if (outcome.verdict != Verdict::Refuted) return {"undecided"};
  const Counterexample* hints = &*outcome.counterexample;
  Comparison found = run({pair, 2000, hints}, 300);
  if (!found.fault && !isExhaustive) found = run({pair, thoroughInputs, hints}, 3000);
  if (found.fault) return {"refuted, and brute force finds a fault"};
  if (isExhaustive) return {"refuted, and right on every input", true};
  if (found.wasCutShort) return {"refuted, and too large for brute force"};
  return {"refuted, and right on a sample", true};
}

} // namespace

Outcome Hunt::prove(const Trial& trial, Engine engine) {
  const FunctionPair pair =
      trial.isPadded ? FunctionPair{copyOf(*trial.pair.source), copyOf(*trial.pair.target)} : trial.pair;
  if (trial.isPadded) {
    pad(*pair.source);
    pad(*pair.target);
  }
  Outcome outcome;
  for (auto limit = options.time;; limit *= 3) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t used = std::clock();
    outcome = prover.prove(*pair.source, *pair.target,
                           {.deadline = start + limit,
                            .engine = engine,
                            .smtPrefix = options.smtFolder.empty()
                                             ? ""
                                             : options.smtFolder + "/" + std::to_string(trial.seed) +
                                                   (engine == Engine::Z3 ? ".z3." : ".")});
    const std::chrono::duration<double> worked(double(std::clock() - used) / CLOCKS_PER_SEC);
    if (outcome.verdict == Verdict::Proved || outcome.verdict == Verdict::Refuted ||
        worked > options.time / 3 || std::chrono::steady_clock::now() - start < limit / 3)
      break;
  }
  if (trial.isPadded) erase(pair);
  return outcome;
}

void Hunt::disagree(const Trial& trial, const std::string& kind, const std::string& why) {
  std::string text = kind + "\n" + nameOf(trial.outcome.verdict) + " by " + trial.outcome.method +
                     (trial.isPadded ? ", padded: " : ": ") + trial.outcome.reason + "\n";
  if (const auto& example = trial.outcome.counterexample)
    for (const NamedValue& input : llvm::concat<const NamedValue>(example->inputs, example->memory))
      text += input.name + " = " + input.value + "\n";
  std::string comments;
  text += why;
  for (const llvm::StringRef line : llvm::split(text, '\n'))
    if (!line.empty()) comments += "; " + line.str() + "\n";
  report({trial.seed, kind, comments + textOf(trial.pair)});
}

void Hunt::compareWithBruteForce(const Trial& trial, Engine engine, const Outcome& outcome) {
  const Judgement judgement = judge(trial.pair, outcome);
  const std::string kind = (engine == Engine::Z3 ? "z3 engine: " : "brute force: ") + judgement.kind;
  ++counts[kind];
  if (!options.kept.empty() && llvm::StringRef(kind + outcome.reason).contains(options.kept))
    return disagree(trial, kind, judgement.why);
  if (!judgement.isDisagreement) return;
  Trial small{trial.seed, {copyOf(*trial.pair.source), copyOf(*trial.pair.target)}, trial.isPadded, outcome};
  std::string why = judgement.why;
  // A smaller pair that a sample does not refute would show nothing.
  if (!kind.ends_with("a sample"))
    shrink(small.pair, [&](const FunctionPair& smaller) {
      Outcome again = prove({trial.seed, smaller, trial.isPadded}, engine);
      const Judgement now = again.verdict == outcome.verdict ? judge(smaller, again) : Judgement();
      if (now.kind == judgement.kind) std::tie(small.outcome, why) = std::pair(std::move(again), now.why);
      return now.kind == judgement.kind;
    });
  disagree(small, kind, why);
  erase(small.pair);
}

Hunt::Trial Hunt::runOne(llvm::Module& module, uint64_t seed) {
  Dice dice(seed);
  const Family family = options.family.value_or(randomFamily(dice));
  const bool isPadded = family != Family::Loops && dice.oneIn(4);
  Trial trial{seed, randomPair(module, family, passes, dice), isPadded};
  const Outcome& outcome = trial.outcome = prove(trial, Engine::Auto);
  ++counts["pairs"];
  ++counts[std::string("family: ") + familyNames[size_t(family)]];
  ++counts["verdict: " + nameOf(outcome.verdict)];
  ++counts[outcome.verdict == Verdict::Proved ? "proved by: " + outcome.method
           : outcome.counterexample ? "refuted with inputs: " + nameOf(outcome.counterexample->needs)
                                    : "undecided: " + outcome.reason];
  compareWithBruteForce(trial, Engine::Auto, outcome);
  if (options.z3Every == 0 || !dice.oneIn(options.z3Every)) return trial;
  const Outcome plain = prove(trial, Engine::Z3);
  const auto [low, high] = std::minmax(plain.verdict, outcome.verdict);
  if (low == Verdict::Refuted && high == Verdict::Proved)
    disagree(trial, "z3 engine: the opposite verdict", plain.reason);
  if (plain.verdict == outcome.verdict && (low == Verdict::Proved || low == Verdict::Refuted))
    ++counts["z3 engine: the same verdict"];
  else
    compareWithBruteForce(trial, Engine::Z3, plain);
  return trial;
}

void Hunt::compareWithPeer(const std::string& peer, llvm::ArrayRef<Trial> trials,
                           llvm::ArrayRef<PeerVerdict> verdicts) {
  for (const auto [trial, theirs] : llvm::zip_equal(trials, verdicts)) {
    const Verdict ours = trial.outcome.verdict;
    const bool isDecided =
        theirs.opinion != Opinion::None && (ours == Verdict::Proved || ours == Verdict::Refuted);
    const bool agrees = (ours == Verdict::Proved) == (theirs.opinion == Opinion::Right);
    const std::string kind = peer + (!isDecided                ? ": undecided"
                                     : agrees                  ? ": the same verdict"
                                     : ours == Verdict::Proved ? ": refutes what is proved"
                                                               : ": accepts what is refuted");
    ++counts[kind];
    if (isDecided && !agrees) disagree(trial, kind, theirs.why);
  }
}

void Hunt::run(uint64_t firstSeed, uint64_t count) {
  for (uint64_t done = 0; done < count; done += batchSize) {
    llvm::LLVMContext context;
    llvm::SMDiagnostic diagnostic;
    const std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(prelude, diagnostic, context);
    std::vector<Trial> trials;
    for (uint64_t index = done; index < std::min(count, done + batchSize); ++index) {
      trials.push_back(runOne(*module, firstSeed + index));
      if (options.aliveTv.empty() && (!options.asksLli || trials.back().outcome.verdict != Verdict::Proved)) {
        erase(trials.back().pair);
        trials.pop_back();
      }
    }
    const auto pairs = [&] { return llvm::map_to_vector(trials, std::mem_fn(&Trial::pair)); };
    if (!options.aliveTv.empty()) compareWithPeer("Alive2", trials, askAlive2(options.aliveTv, pairs()));
    std::erase_if(trials, [](const Trial& trial) { return trial.outcome.verdict != Verdict::Proved; });
    if (options.asksLli && !trials.empty()) compareWithPeer("lli", trials, askLli(pairs()));
  }
}

} // namespace verifold::testing
