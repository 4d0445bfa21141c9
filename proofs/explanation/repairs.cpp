// An edit is worth a proof only if it cures the counterexample in hand. If the proof finds another, that one
// is cured in turn.

#include "proofs/explanation/repairs.h"

#include "proofs/explanation/promises.h"

#include <llvm/IR/IRBuilder.h>

namespace verifold {
namespace {

using namespace std::chrono_literals;

constexpr size_t mostRepairs = 3, mostEditsInOne = 4;
constexpr Clock::duration longestSearchForMore = 200ms;

struct Edit {
  std::string text;
  std::function<void(Draft& source, Draft& target)> apply;
  bool isFallback = false; ///< Tried only if no edit before it has cured the counterexample.
};

class EditList {
public:
  EditList(Scene& scene, const Parting& parting) : course(scene.target) {
    const Slice live = scene.sliceOf({scene.inTarget, parting.have});
    llvm::SetVector<const llvm::Instruction*> suspects;
    if (parting.have) suspects.insert(parting.have->instruction());
    for (const Moment* moment : llvm::reverse(course.moments))
      if (live.contains(moment)) suspects.insert(moment->instruction());

    for (const llvm::Instruction* instruction : suspects) {
      const Moment* twin = scene.twinOf(*course.executionsOf(instruction).front());
      std::vector<Promise> promises = promisesOf(*instruction, twin ? twin->what : nullptr);
      if (instruction == suspects.front())
        llvm::append_range(promises, promisesGained(scene.pair.source, scene.pair.target));
      addDrops(promises);
    }
    for (const llvm::Instruction* instruction : suspects) addSelectForms(*instruction);
    llvm::SetVector<const llvm::Value*> tainted;
    for (const Moment* moment : llvm::concat<Moment* const>(course.arguments, course.moments))
      if (live.contains(moment) && llvm::any_of(course.lanesOf(*moment), isIllDefinedText))
        tainted.insert(moment->what);
    for (const llvm::Value* value : tainted) addFreeze(*value);
    addRequirements();
  }

  std::vector<Edit> edits;

private:
  std::string describe(const llvm::Value& holder) {
    if (llvm::isa<llvm::Function>(holder)) return "the function";
    return holder.getType()->isVoidTy() ? "`" + course.lineOf(llvm::cast<llvm::Instruction>(holder)) + "`"
                                        : course.nameOf(holder);
  }

  std::string textOfDrop(const Promise& promise) {
    const std::string holder =
        (promise.part.empty() ? "" : promise.part + " of ") + describe(*promise.holder);
    return promise.instead.empty() ? "drop " + promise.name + " from " + holder
                                   : "change " + promise.name + " to " + promise.instead + " in " + holder;
  }

  void addDrops(const std::vector<Promise>& promises) {
    for (const Promise& promise : promises)
      edits.push_back({textOfDrop(promise), [=](Draft&, Draft& target) { promise.dropIn(target); }});
    // Two may be broken at once, as nuw and nsw often are.
    for (const auto [index, second] : llvm::enumerate(promises))
      for (const Promise& first : llvm::ArrayRef(promises).take_front(std::min<size_t>(index, 4)))
        edits.push_back({textOfDrop(first) + ", and " + textOfDrop(second),
                         [first, second = second](Draft&, Draft& target) {
                           first.dropIn(target);
                           second.dropIn(target);
                         },
                         true});
  }

  void addSelectForms(const llvm::Instruction& logic) {
    const bool isOr = logic.getOpcode() == llvm::Instruction::Or;
    if ((!isOr && logic.getOpcode() != llvm::Instruction::And) || !logic.getType()->isIntOrIntVectorTy(1))
      return;
    for (const unsigned first : {0U, 1U}) {
      const std::string other = course.nameOf(*logic.getOperand(1 - first));
      edits.push_back({"write " + course.nameOf(logic) + " as select " +
                           course.nameOf(*logic.getOperand(first)) + ", " +
                           (isOr ? "true, " + other : other + ", false"),
                       [=, &logic](Draft&, Draft& target) {
                         auto& copy = llvm::cast<llvm::Instruction>(target[logic]);
                         llvm::Value *rest = copy.getOperand(1 - first),
                                     *known = llvm::ConstantInt::getBool(copy.getType(), isOr);
                         auto* select = llvm::SelectInst::Create(copy.getOperand(first), isOr ? known : rest,
                                                                 isOr ? rest : known, "", copy.getIterator());
                         select->takeName(&copy);
                         copy.replaceAllUsesWith(select);
                         copy.eraseFromParent();
                       }});
    }
  }

  void addFreeze(const llvm::Value& value) {
    if (llvm::isa<llvm::InvokeInst>(value)) return;
    edits.push_back(
        {"freeze " + course.nameOf(value) + " before its uses", [&value](Draft&, Draft& target) {
           llvm::Value& copy = target[value];
           auto* instruction = llvm::dyn_cast<llvm::Instruction>(&copy);
           auto* frozen = new llvm::FreezeInst(&copy, "frozen",
                                               instruction ? *instruction->getInsertionPointAfterDef()
                                                           : target.function().getEntryBlock().begin());
           copy.replaceUsesWithIf(frozen, [&](llvm::Use& use) { return use.getUser() != frozen; });
         }});
  }

  void addRequirements() {
    for (const auto [index, argument] : llvm::enumerate(course.arguments))
      if (llvm::any_of(course.lanesOf(*argument), isIllDefinedText))
        edits.push_back({"require " + course.nameOf(*argument->what) + " to be noundef",
                         [index = index](Draft& source, Draft& target) {
                           for (Draft* side : {&source, &target})
                             side->function().addParamAttr(index, llvm::Attribute::NoUndef);
                         }});
  }

  Course& course;
};

class RepairSearch {
public:
  RepairSearch(Prover& prover, ProofOptions options) : prover(prover), options(std::move(options)) {}

  /// Edits that suffice alone come first. Only if there is none are several put together.
  void search(Scene& scene, const Parting& parting, const std::vector<std::string>& earlier) {
    std::vector<std::pair<Edit, Witness>> partial;
    bool isCured = false;
    for (const Edit& edit : EditList(scene, parting).edits) {
      if (repairs.size() == mostRepairs || (!earlier.empty() && !repairs.empty())) return;
      if (edit.isFallback && isCured) continue;
      Draft source(scene.pair.source), target(scene.pair.target);
      edit.apply(source, target);
      if (!cures(source, target, scene.replay.witness)) continue;
      isCured = true;
      Witness next;
      const Verdict verdict = prove(source, target, next);
      if (verdict == Verdict::Refuted) partial.emplace_back(edit, std::move(next));
      if (verdict == Verdict::Proved) repairs.push_back(llvm::join(with(earlier, edit), ", and "));
    }
    for (const auto& [edit, witness] : partial) {
      if (!repairs.empty() || earlier.size() + 1 == mostEditsInOne) return;
      Draft source(scene.pair.source), target(scene.pair.target);
      edit.apply(source, target);
      const Pair pair(source.function(), target.function());
      if (Scene next(pair, scene.solver, witness, options.deadline); next.replay.fault)
        search(next, findParting(next), with(earlier, edit));
    }
  }

  std::vector<std::string> repairs;
  bool hasTimedOut = false;

private:
  static std::vector<std::string> with(std::vector<std::string> texts, const Edit& edit) {
    texts.push_back(edit.text);
    return texts;
  }

  bool cures(Draft& source, Draft& target, const Witness& witness) {
    if (Clock::now() >= options.deadline) throw LimitReached("timeout");
    try {
      const Pair pair(source.function(), target.function());
      return witness.isEndless || !Replay(pair, prover.sharedSolver(), witness, options.deadline).fault;
    } catch (const Unsupported&) {
      return false;
    }
  }

  Verdict prove(Draft& source, Draft& target, Witness& witness) {
    const Clock::time_point start = Clock::now();
    ProofOptions limited = options;
    limited.deadline -= (options.deadline - start) / 4;
    limited.witness = &witness;
    const Outcome outcome = prover.prove(source.function(), target.function(), limited);
    hasTimedOut = hasTimedOut || outcome.verdict == Verdict::Bounded || outcome.reason == "timeout";
    if (outcome.verdict != Verdict::Proved) return outcome.verdict;
    // Anything refines a source that an edit has left undefined on every input.
    if (outcome.sourceAlwaysUb) return Verdict::Unknown;
    options.deadline =
        std::min(options.deadline, Clock::now() + (Clock::now() - start) + longestSearchForMore);
    return Verdict::Proved;
  }

  Prover& prover;
  ProofOptions options;
};

} // namespace

void addRepairs(Prover& prover, Scene& scene, const Parting& parting, const ProofOptions& options,
                Clock::duration most, Outcome& outcome) {
  ProofOptions limited = options;
  limited.deadline = std::min(options.deadline, Clock::now() + most);
  RepairSearch search(prover, limited);
  try {
    search.search(scene, parting, {});
  } catch (const LimitReached&) {
    search.hasTimedOut = true;
  }
  outcome.cutShort = search.hasTimedOut && search.repairs.empty() && limited.deadline == options.deadline;
  outcome.counterexample->repairs = std::move(search.repairs);
}

} // namespace verifold
