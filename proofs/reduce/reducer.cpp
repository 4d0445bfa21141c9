// Delta debugging over the lists of edits.h. Almost any careless edit leaves a pair refuted, for a fault of
// the edit's own making. So edits treat twins alike, an edit to one side must be proved, and the first twins
// whose values part must stay the first.

#include "proofs/reduce/reducer.h"

#include "proofs/reduce/edits.h"
#include "proofs/reduce/twins.h"
#include "proofs/refinement/replay.h"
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

using llvm::Value;

constexpr unsigned largePair = 200;
constexpr std::chrono::microseconds glancePerInstruction{200}, leastAllowance{250'000};

/// A draft's verdict. A refutation that could be replayed comes with evidence.
struct Judgement {
  Outcome outcome;
  std::optional<Evidence> evidence;
};

struct Strategy {
  enum Trait : unsigned { Exclusive = 1, OneSided = 2, Cuts = 4, KeepsMeaning = 8, AllAtOnce = 16 };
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
                                  {cutValues, Strategy::Cuts | Strategy::AllAtOnce},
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
    Judgement first = judge(best);
    if (!first.evidence) return {.outcome = std::move(first.outcome)};
    kind = kindOfFault(first.outcome);
    isNew(best);
    adopt(best.clone(), std::move(first));
    do {
      while (sweep(shrinking)) continue;
    } while (sweep(polishing));
    return {best.clone().finish(), outcome, !isLate()};
  }

private:
  bool isLate() const { return Clock::now() >= plan.options.deadline; }

  Outcome prove(const Function& source, const Function& target, Clock::duration most,
                Witness* witness = nullptr) {
    ProofOptions options = plan.options;
    options.deadline = std::min(options.deadline, Clock::now() + most);
    options.witness = witness;
    return prover.prove(source, target, options);
  }

  /// The prover expects a large pair to be right, and spends half of its time on that before it tries any
  /// input. So such a pair gets a glance first, and no more if a glance was enough for the best so far.
  Outcome refute(const Function& source, const Function& target, Witness& witness) {
    const unsigned size = source.getInstructionCount() + target.getInstructionCount();
    const Clock::duration glance = std::max<Clock::duration>(size * glancePerInstruction, leastAllowance);
    if (size > largePair && glance < allowance)
      if (Outcome found = prove(source, target, glance, &witness);
          found.verdict == Verdict::Refuted || found.verdict == Verdict::Proved || bestProof < glance)
        return found;
    return prove(source, target, allowance, &witness);
  }

  Judgement judge(const Draft& draft) {
    const Clock::time_point start = Clock::now();
    const Function& source = *draft.sides[0];
    const std::unique_ptr<Module> rewritten = draft.isPair() ? nullptr : plan.rewrite(draft.module());
    const Function* target = rewritten ? rewritten->getFunction(source.getName()) : draft.sides.back();
    Witness witness;
    Outcome found = target == &source ? Outcome() : refute(source, *target, witness);
    lastProof = Clock::now() - start;
    if (found.verdict != Verdict::Refuted) return {std::move(found)};
    // A counterexample's own traces are cut short.
    try {
      const Pair pair(source, *target);
      Replay replay(pair, prover.sharedSolver(), std::move(witness), plan.options.deadline);
      return {std::move(found), Evidence(replay, draft)};
    } catch (const LimitReached& limit) {
      return {{.reason = limit.what()}};
    }
  }

  void adopt(Draft draft, Judgement refuted) {
    best = std::move(draft);
    outcome = std::move(refuted.outcome);
    evidence = std::move(refuted.evidence);
    findTwins(best, *evidence);
    divergences = evidence->divergences(best);
    bestProof = lastProof;
    // A smaller pair that takes far longer to refute is most likely right.
    allowance = std::min(allowance, std::max<Clock::duration>(10 * lastProof, leastAllowance));
    if (plan.onProgress) plan.onProgress(*best.clone().finish());
  }

  bool isNew(const Draft& draft) {
    std::string text;
    raw_string_ostream(text) << draft.module();
    return tried.insert(xxh3_64bits(text)).second;
  }

  /// Values that parted may have gone with the uses that did not matter, but not all of them.
  bool partsAtSamePlace(const Draft& draft, const Evidence& found) const {
    const std::vector<std::string> now = found.divergences(draft);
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
      return prove(*std::get<0>(sides), *std::get<1>(sides), allowance).verdict >= Verdict::Bounded;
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
    Judgement found = judge(draft);
    if (!found.evidence || kindOfFault(found.outcome) != kind ||
        found.outcome.counterexample->needs > outcome.counterexample->needs ||
        !((traits & Strategy::KeepsMeaning) || partsAtSamePlace(draft, *found.evidence)) ||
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
         run = run == 1 || (strategy.traits & Strategy::AllAtOnce) ? 0 : divideCeil(std::min(run, count), 2))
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
  Clock::duration lastProof{}, bestProof = Clock::duration::max();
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
