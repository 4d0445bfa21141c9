// Delta debugging over the lists of edits.h. Almost any careless edit leaves a pair refuted, for a fault of
// the edit's own making. So edits treat twins alike, an edit to one side must be proved, and the first twins
// whose values part must stay the first.

#include "proofs/reduce/reducer.h"

#include "proofs/reduce/edits.h"
#include "proofs/reduce/twins.h"
#include "proofs/retype/retyper.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/ValueSymbolTable.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/xxhash.h>

#include <unordered_set>

using namespace llvm;

namespace verifold {
namespace reduce {
namespace {

using Clock = std::chrono::steady_clock;

struct Strategy {
  enum Trait : unsigned { Exclusive = 1, OneSided = 2, Cuts = 4, KeepsMeaning = 8 };
  Edits (*edits)(Draft&, const Evidence&);
  unsigned traits = 0;
};

/// What removes most comes first.
constexpr Strategy shrinking[] = {{avoidUnenteredBlocks},
                                  {promoteLocals, Strategy::KeepsMeaning},
                                  {changeResult, Strategy::Exclusive},
                                  {fixConditions},
                                  {simplifyOneSide, Strategy::OneSided},
                                  {eraseEffects},
                                  {returnEarly},
                                  {cutValues, Strategy::Cuts},
                                  {avoidEnteredBlocks},
                                  {bypassValues},
                                  {dropArguments}};
constexpr Strategy polishing[] = {
    {dropFlags}, {dropAttributes}, {trimModule}, {narrowTypes, Strategy::Exclusive}};

/// A cut that adds to these has parted a value from the inputs that the other side computes it from.
size_t argumentsOfOneSide(const Draft& draft) {
  return count_if(draft.sides[0]->args(), [&](const Argument& argument) {
    return argument.use_empty() != draft.twinOf(&argument)->use_empty();
  });
}

class Reducer {
public:
  Reducer(Prover& prover, Draft input, const ReductionPlan& plan)
      : prover(prover), plan(plan), best(std::move(input)),
        allowance(std::chrono::duration_cast<Clock::duration>(
            std::chrono::duration<double>(plan.secondsPerProof))) {}

  Reduction run() {
    Outcome first = judge(best);
    if (first.verdict != Verdict::Refuted) return {.outcome = std::move(first)};
    kind = kindOfFault(first);
    isNew(best);
    adopt(best.clone(), std::move(first));
    do {
      while (sweep(shrinking)) continue;
    } while (sweep(polishing));
    return {best.clone().finish(), outcome, !isLate()};
  }

private:
  bool isLate() const { return Clock::now() >= plan.options.deadline; }

  Outcome prove(const Function& source, const Function& target) {
    ProofOptions options = plan.options;
    options.deadline = std::min(options.deadline, Clock::now() + allowance);
    return prover.prove(source, target, options);
  }

  Outcome judge(const Draft& draft) {
    const Clock::time_point start = Clock::now();
    const Function& source = *draft.sides[0];
    const std::unique_ptr<Module> rewritten = draft.isPair() ? nullptr : plan.rewrite(draft.module());
    const Function* target = rewritten ? rewritten->getFunction(source.getName()) : draft.sides.back();
    Outcome found = target == &source ? Outcome() : prove(source, *target);
    lastProof = Clock::now() - start;
    return found;
  }

  void adopt(Draft draft, Outcome refuted) {
    best = std::move(draft);
    outcome = std::move(refuted);
    evidence.emplace(*outcome.counterexample, best);
    findTwins(best, *evidence);
    divergences = evidence->divergences(best);
    // A smaller pair that takes far longer to refute is most likely right.
    allowance =
        std::min(allowance, std::max<Clock::duration>(10 * lastProof, std::chrono::milliseconds(250)));
    if (plan.onProgress) plan.onProgress(*best.clone().finish());
  }

  bool isNew(const Draft& draft) {
    std::string text;
    raw_string_ostream(text) << draft.module();
    return tried.insert(xxh3_64bits(text)).second;
  }

  /// Values that parted may have gone with the uses that did not matter, but not all of them.
  bool partsAtSamePlace(const Draft& draft, const Counterexample& counterexample) const {
    const std::vector<std::string> now = Evidence(counterexample, draft).divergences(draft);
    if (now.empty() || divergences.empty()) return now.empty() && divergences.empty();
    const auto earliest = find_if(divergences, [&](const std::string& name) {
      const Value* value = draft.sides[1]->getValueSymbolTable()->lookup(name);
      return isa_and_nonnull<Instruction>(value) && draft.twinOf(value);
    });
    if (earliest == divergences.end() || *earliest != now.front()) return false;
    // One that only passed on an earlier difference would now be showing another.
    return earliest == divergences.begin() ||
           !best.isShared(*cast<Instruction>(best.sides[1]->getValueSymbolTable()->lookup(*earliest)));
  }

  bool refinesBest(const Draft& draft) {
    return all_of(zip(best.sides, draft.sides), [&](const auto& sides) {
      return prove(*std::get<0>(sides), *std::get<1>(sides)).verdict >= Verdict::Bounded;
    });
  }

  bool isUndefinedBehaviour() const { return StringRef(kind).contains("undefined behaviour"); }

  /// An access or a division that has lost its twin is a new way for the target to be undefined.
  bool orphansRiskyInstruction(const Draft& draft) const {
    return draft.isPair() && isUndefinedBehaviour() &&
           any_of(instructions(*draft.sides[1]), [&](const Instruction& now) {
             if (!(isa<LoadInst>(now) || now.isIntDivRem()) || draft.twinOf(&now)) return false;
             const Value* before = best.sides[1]->getValueSymbolTable()->lookup(now.getName());
             return before && best.twinOf(before);
           });
  }

  void clean(Draft& draft) const { draft.clean(/*keepsUndefinedBehaviour=*/isUndefinedBehaviour()); }

  bool accept(Draft draft, unsigned traits) {
    draft.settle();
    if (cleans) clean(draft);
    if ((traits & Strategy::Cuts) && argumentsOfOneSide(draft) > argumentsOfOneSide(best)) return false;
    if (orphansRiskyInstruction(draft) || verifyModule(draft.module()) || !isNew(draft)) return false;
    Outcome found = judge(draft);
    if (found.verdict != Verdict::Refuted || kindOfFault(found) != kind ||
        found.counterexample->needs > outcome.counterexample->needs ||
        !((traits & Strategy::KeepsMeaning) || partsAtSamePlace(draft, *found.counterexample)) ||
        ((traits & Strategy::OneSided) && !refinesBest(draft)))
      return false;
    adopt(std::move(draft), std::move(found));
    return true;
  }

  /// Tries all of the strategy's edits at once, and then ever shorter runs of them.
  bool apply(const Strategy& strategy) {
    bool hasShrunk = false;
    size_t count = strategy.edits(best, *evidence).size();
    for (size_t run = strategy.traits & Strategy::Exclusive ? 1 : count; run && count;
         run = run == 1 ? 0 : divideCeil(std::min(run, count), 2))
      for (size_t start = 0; start < count && !isLate();) {
        Draft draft = best.clone();
        if (edit(draft, strategy, start, run) && accept(std::move(draft), strategy.traits)) {
          hasShrunk = true;
          count = strategy.edits(best, *evidence).size();
        } else {
          start += run;
        }
      }
    return hasShrunk;
  }

  bool edit(Draft& draft, const Strategy& strategy, size_t start, size_t run) const {
    try {
      const Edits edits = strategy.edits(draft, *evidence);
      for (size_t index = start; index < std::min(start + run, edits.size()); ++index) edits[index]();
      return true;
    } catch (const CannotRetype&) {
      return false;
    }
  }

  /// The fault may lie in the very code that cleaning removes, and then no edit could pass with it.
  void decideOnCleaning() {
    cleans = true;
    if (accept(best.clone(), Strategy::KeepsMeaning)) return;
    Draft cleaned = best.clone();
    clean(cleaned);
    cleans = cleaned.module().getInstructionCount() == best.module().getInstructionCount();
  }

  bool sweep(ArrayRef<Strategy> strategies) {
    bool hasShrunk = false;
    for (const Strategy& strategy : strategies) {
      if (isLate()) return false;
      if (!cleans) decideOnCleaning();
      hasShrunk |= apply(strategy);
    }
    return hasShrunk;
  }

  Prover& prover;
  const ReductionPlan& plan;
  Draft best;
  Outcome outcome;
  std::optional<Evidence> evidence;
  std::vector<std::string> divergences;
  std::string kind;
  bool cleans = false;
  Clock::duration allowance;
  Clock::duration lastProof{};
  std::unordered_set<uint64_t> tried;
};

} // namespace
} // namespace reduce

std::string kindOfFault(const Outcome& refuted) {
  StringRef reason = StringRef(refuted.reason).split(" in memory at ").first;
  if (!reason.consume_front("the target leaves the byte ")) return reason.str();
  return std::string("the target leaves ") +
         (reason == "poison"            ? "poison"
          : reason.starts_with("undef") ? "undef"
                                        : "another value") +
         " in memory";
}

Reduction reduceModule(Prover& prover, std::unique_ptr<Module> module, const ReductionPlan& plan) {
  return reduce::Reducer(prover, reduce::Draft(std::move(module), plan.functions), plan).run();
}

} // namespace verifold
