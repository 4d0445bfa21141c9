// A flag is blamed by experiment: the symptom goes when the same inputs run without it.

#include "proofs/explanation/cause.h"

#include "encoder/semantics/provenance.h"
#include "proofs/explanation/environment.h"
#include "proofs/explanation/promises.h"

#include <llvm/IR/Instructions.h>

namespace verifold {

using llvm::dyn_cast;
using llvm::isa;

namespace {

/// Whether what is wrong at a moment is still so, in a scene with an edited target.
using Symptom = llvm::function_ref<bool(Scene&, const Moment&)>;

class Investigator {
public:
  Investigator(Scene& scene, Clock::time_point until) : scene(scene), course(scene.target), until(until) {}

  std::string ofUndefined() {
    const std::string why = course.undefined->why;
    const std::vector<Promise> culprits = blame(*scene.inTarget, [&](Scene& trial, const Moment& same) {
      return trial.target.undefined && trial.inTarget == &same && trial.target.undefined->why == why;
    });
    std::string text = (course.undefined->at ? "" : "on entry, ") + why + ".";
    text[0] = llvm::toUpper(text[0]);
    const Moment& at = *scene.inTarget;
    if (at.accesses.size() == 1 &&
        (why.find("misaligned") != std::string::npos || why.find("outside") != std::string::npos))
      text += " It takes " + textOf(scene.narrator.evaluate(at.accesses[0]->length)) +
              " bytes at address 0x" + llvm::utohexstr(scene.narrator.spot(at.accesses[0]->at).key, true) +
              ".";
    for (const Promise& promise : culprits) text += " " + named(promise) + " forbids that.";
    if (const llvm::Function* callee = calleeOf(at); callee && course.undefined->at && culprits.empty())
      text +=
          (isExtraCall(*callee) ? " The source does not make this call." : "") + declaredPromises(*callee);
    return text;
  }

  std::string ofTaint(Strand start) {
    Strand origin = start;
    while (const std::optional<Strand> from = taintedBy(scene, origin)) origin = *from;
    const Moment& moment = *origin.moment;
    const std::string name = course.nameOf(*moment.what);
    if (isUndef(course.lanesOf(moment)[origin.lane]))
      return (isa<llvm::Constant>(moment.what) ? "The constant undef is used"
              : readsFreshLocal(moment)        ? name + " reads uninitialised memory, which is undef"
                                               : name + " is undef") +
             ", and each use of undef may pick another value.";
    if (!moment.instruction())
      return isa<llvm::Constant>(moment.what) ? "The poison comes from a constant."
                                              : "The poison comes from the input " + name + ".";
    const std::vector<Promise> culprits = blame(moment, [&](Scene& trial, const Moment& same) {
      return !same.lanes.empty() && isPoison(trial.target.lanesOf(same)[origin.lane]);
    });
    if (culprits.empty()) return name + " is poison because " + ruleFor(moment) + ".";
    return because(culprits, "makes poison");
  }

  /// For a value that only an attribute spoils, or that only a licence such as nsz allows.
  std::string ofFault(const Moment& moment) {
    const std::vector<Promise> culprits =
        blame(moment, [](Scene& trial, const Moment&) { return trial.replay.fault != nullptr; });
    const bool poisons = scene.narrator.lane(scene.replay.fault->target, nullptr) == "poison";
    return culprits.empty() ? "" : because(culprits, poisons ? "makes poison" : "allows this");
  }

private:
  std::vector<Promise> blame(const Moment& moment, Symptom persists) {
    std::vector<Promise> promises = promisesOf(*moment.instruction());
    llvm::append_range(promises, promisesGained(scene.pair.source, scene.pair.target));
    const size_t turn = course.turnOf(moment);
    const auto persistsWithout = [&](auto isDropped) {
      Draft draft(scene.pair.target);
      for (const Promise& promise : promises)
        if (isDropped(promise)) promise.dropIn(draft);
      const Pair pair(scene.pair.source, draft.function());
      Scene trial(pair, scene.solver, scene.replay.witness, until);
      const auto again = trial.target.executionsOf(&draft[*moment.what]);
      return turn >= again.size() || persists(trial, *again[turn]);
    };
    std::vector<Promise> culprits;
    try {
      if (promises.empty() || persistsWithout([](const Promise&) { return true; })) return {};
      llvm::copy_if(promises, std::back_inserter(culprits), [&](const Promise& one) {
        return !persistsWithout([&](const Promise& other) { return &other == &one; });
      });
      // None is needed where each of several is enough.
      if (culprits.empty())
        llvm::copy_if(promises, std::back_inserter(culprits), [&](const Promise& one) {
          return persistsWithout([&](const Promise& other) { return &other != &one; });
        });
    } catch (const LimitReached&) {
      culprits.clear();
    }
    return culprits;
  }

  std::string named(const Promise& promise) {
    const llvm::Value& holder = *promise.holder;
    return "The " + promise.name + " on " + (promise.part.empty() ? "" : promise.part + " of ") +
           (isa<llvm::Function>(holder) ? "the function"
            : holder.getType()->isVoidTy()
                ? std::string("the ") + llvm::cast<llvm::Instruction>(holder).getOpcodeName()
                : course.nameOf(holder));
  }

  std::string because(llvm::ArrayRef<Promise> culprits, const std::string& effect) {
    std::vector<std::string> sentences;
    for (const Promise& promise : culprits)
      sentences.push_back(named(promise) + " " + effect +
                          (promise.breach.empty() ? "" : ": " + promise.breach) + ".");
    return llvm::join(sentences, " ");
  }

  static const llvm::Function* calleeOf(const Moment& moment) {
    const auto* call = dyn_cast<llvm::CallBase>(moment.what);
    return call ? call->getCalledFunction() : nullptr;
  }

  bool isExtraCall(const llvm::Function& callee) const {
    const auto callsIt = [&](const Moment* moment) {
      return calleeOf(*moment) && calleeOf(*moment)->getName() == callee.getName();
    };
    return !callee.isIntrinsic() && !scene.pair.callsIndirectly() &&
           llvm::count_if(course.moments, callsIt) > llvm::count_if(scene.source.moments, callsIt);
  }

  /// Both sides may share a declaration, so no experiment can tell which of its attributes it is.
  std::string declaredPromises(const llvm::Function& callee) {
    llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>> names;
    for (const Promise& promise : promisesOf(callee)) names.insert(promise.name);
    return names.empty()
               ? ""
               : " " + course.nameOf(callee) + " is declared with " + listed(names.getArrayRef()) + ".";
  }

  bool readsFreshLocal(const Moment& moment) {
    return isa<llvm::LoadInst>(moment.what) && !moment.accesses.empty() &&
           scene.narrator.spot(moment.accesses[0]->at).object >= FirstLocal;
  }

  std::string ruleFor(const Moment& moment) {
    const llvm::Instruction& instruction = *moment.instruction();
    if (instruction.isShift()) return "the shift amount is not less than the width";
    if (isa<llvm::ExtractElementInst, llvm::InsertElementInst>(instruction))
      return "the index is out of range";
    if (isa<llvm::FPToSIInst, llvm::FPToUIInst>(instruction))
      return "the number does not fit the integer type";
    if (isa<llvm::ShuffleVectorInst>(instruction)) return "the mask has poison in that lane";
    if (const std::vector<Spot> bytes = strayPoisonIn(scene, moment); !bytes.empty())
      return "the byte at " + scene.narrator.place(bytes[0]) + " is, and one such byte spoils a whole value";
    if (isa<llvm::LoadInst>(instruction)) return "the memory holds poison, or its object is dead";
    if (const auto* call = dyn_cast<llvm::CallBase>(&instruction))
      return call->getIntrinsicID() ? "the intrinsic is poison for these operands"
                                    : "the callee returns poison, or breaks what its declaration promises";
    return "LLVM defines no result for these operands";
  }

  Scene& scene;
  Course& course;
  Clock::time_point until;
};

/// An operand that is poison, and that the target returns, stores or passes on as it is.
std::optional<Strand> taintPassedOn(Scene& scene, const Parting& parting) {
  // The source may write the byte by memcpy, or not at all.
  if (const Goal& fault = *scene.replay.fault; fault.kind == Goal::Memory && parting.have == scene.inTarget &&
                                               isa<llvm::StoreInst>(parting.have->what) &&
                                               !(parting.had && isa<llvm::StoreInst>(parting.had->what)) &&
                                               isPoison(byteText(scene.narrator, fault.target)))
    return taintAt(scene, {parting.have->operands[0]});
  if (!parting.had || (!parting.have->lanes.empty() && !parting.have->event)) return std::nullopt;
  for (const auto [have, had] : llvm::zip(parting.have->operands, parting.had->operands))
    if (have && had && have->what->getType() == had->what->getType() && scene.wrongLane(*have, *had))
      return taintAt(scene, {have, had});
  return std::nullopt;
}

} // namespace

std::string causeOf(Scene& scene, const Parting& parting, Clock::time_point until) {
  if (!parting.have) return "";
  Investigator investigator(scene, until);
  const Moment& have = *parting.have;
  const Goal& fault = *scene.replay.fault;
  std::vector<std::string> sentences;
  if (scene.target.undefined && &have == scene.inTarget) sentences.push_back(investigator.ofUndefined());
  std::optional<Strand> taint = taintAt(scene, parting);
  if (!taint && sentences.empty()) taint = taintPassedOn(scene, parting);
  if (taint) {
    if (taint->moment == &have && isPoison(scene.target.lanesOf(have)[taint->lane]) &&
        taintedBy(scene, *taint) && !scene.copiedFrom(have))
      sentences.emplace_back(isa<llvm::LoadInst>(have.what) ? "It loads poison that the target has stored."
                                                            : "It passes on the poison of an operand.");
    sentences.push_back(investigator.ofTaint(*taint));
  }
  if (!sentences.empty()) return llvm::join(sentences, " ");
  if (isa<llvm::FreezeInst>(have.what) &&
      llvm::any_of(scene.target.lanesOf(*have.operands[0]), isIllDefinedText))
    return "A freeze of poison or undef may pick any value.";
  // A defined value may be wrong in a way that makes poison only further on.
  if (const Parting end{scene.inTarget, scene.inSource}; end.have && end.have != &have)
    if (const std::optional<Strand> later =
            scene.target.undefined ? taintAt(scene, end) : taintPassedOn(scene, end);
        later && isPoison(scene.target.lanesOf(*later->moment)[later->lane]))
      return "That leads to poison. " + investigator.ofTaint(*later);
  const Scalar is = fixed(fault.target), was = fixed(fault.source);
  if (is.provenance && !scene.narrator.holds(is.poison) && fault.kind != Goal::Memory &&
      !fault.target.has(Varies) && scene.narrator.evaluate(is.bits) == scene.narrator.evaluate(was.bits))
    return "The two pointers have one address, but not the right to access the same memory.";
  const auto isNaN = [&](const Moment* moment) {
    return moment && llvm::StringRef(scene.deedOf(*moment)).contains("NaN");
  };
  const std::string cause = investigator.ofFault(have);
  return cause.empty() && isNaN(&have) && isNaN(parting.had)
             ? "A NaN that arithmetic makes may have either sign and one of several payloads; other "
               "operations keep its bits."
             : cause;
}

} // namespace verifold
