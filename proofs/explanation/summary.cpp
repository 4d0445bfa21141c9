#include "proofs/explanation/summary.h"

#include "proofs/explanation/environment.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/Instructions.h>

namespace verifold {
namespace {

constexpr size_t mostInputs = 5, mostFacts = 3, longestValue = 72;

struct Deeds {
  std::string source, target;
};

/// Leaves out the later parts of a long vector or aggregate.
std::string shortened(const std::string& value) {
  if (value.size() <= longestValue) return value;
  std::string closers;
  size_t end = std::string::npos;
  for (size_t at = 0; at < longestValue; ++at) {
    if (const size_t kind = llvm::StringRef("<[{(").find(value[at]); kind != llvm::StringRef::npos)
      closers += ">]})"[kind];
    else if (!closers.empty() && value[at] == closers.back())
      closers.pop_back();
    else if (value[at] == ',' && closers.size() == 1)
      end = at;
  }
  return end == std::string::npos ? value : value.substr(0, end) + ", ..." + value.back();
}

/// What memory holds and what callees return, as far as the slice reads that.
std::vector<std::string> factsOf(Scene& scene, const Slice& slice) {
  std::vector<std::string> facts;
  for (const NamedValue& entry : contentsLoaded(scene, slice)) {
    const std::string fact = entry.type == "i8" && isPoison(entry.value)
                                 ? "the byte at " + entry.name + " is poison"
                                 : entry.name + " holds " + shortened(entry.value);
    if (!entry.dead && !llvm::is_contained(facts, fact)) facts.push_back(fact);
  }
  // Zeros go without saying.
  for (const NamedValue& run : bytesReadInBulk(scene, slice))
    if (run.value.find_first_of("123456789abcdef") != std::string::npos)
      facts.push_back("the bytes at " + run.name + " are " +
                      (run.value.size() > longestValue ? "as listed" : run.value));
  llvm::MapVector<const llvm::Function*, std::vector<const Moment*>> calls;
  for (const Moment* moment : scene.source.moments)
    if (const auto* call = llvm::dyn_cast<llvm::CallBase>(moment->what);
        call && call->getCalledFunction() && !call->getIntrinsicID() && !scene.pair.libraryFunction(*call))
      calls[call->getCalledFunction()].push_back(moment);
  for (const auto& [callee, moments] : calls)
    for (const auto [index, moment] : llvm::enumerate(moments))
      if (!moment->lanes.empty() && slice.contains(moment) && moment != scene.inSource)
        facts.push_back((moments.size() > 1 ? "call " + std::to_string(index + 1) + " of " : "") +
                        scene.source.nameOf(*callee) + " returns " +
                        shortened(scene.source.valueOf(*moment)));
  return facts;
}

/// All that the runs take from outside if that is little, and otherwise what leads straight to the fault.
std::string circumstancesOf(Scene& scene, const Slice& live) {
  std::vector<std::string> facts = factsOf(scene, scene.withSteering(live));
  if (facts.size() > mostFacts) {
    facts = factsOf(scene, live);
    if (facts.empty() || facts.size() > mostFacts) return "with the memory and calls listed, ";
    facts.emplace_back("the rest is as listed");
  }
  return facts.empty() ? "" : "when " + listed(facts) + ", ";
}

std::string premiseOf(Scene& scene, llvm::ArrayRef<NamedValue> inputs, const Slice& live) {
  // An input that does not matter still needs a value, if one that the sentence shows comes from it.
  const bool isUndefined = scene.replay.fault->kind == Goal::Defined;
  const Slice shown = isUndefined ? scene.sliceOf(llvm::ArrayRef(scene.source.events).take_back()) : live;
  std::vector<std::string> given;
  for (const auto [index, input] : llvm::enumerate(inputs))
    if (!input.irrelevant)
      given.push_back(input.name + " = " + shortened(input.value));
    else if (shown.contains(scene.source.arguments[index]) || shown.contains(scene.target.arguments[index]))
      given.push_back("any " + input.name + " (say " + shortened(input.value) + ")");
  std::string premise = given.size() > mostInputs ? "the inputs listed" : listed(given);
  if (premise.empty() && !inputs.empty()) premise = "any arguments";
  return (premise.empty() ? "" : "for " + premise + ", ") + circumstancesOf(scene, live);
}

std::string endOf(Scene& scene, Course& course) {
  const bool hasEnded = !course.events.empty() && course.events.back()->event->kind != Event::Call;
  return hasEnded ? scene.deedOf(*course.events.back()) : "does not return";
}

Deeds ofUndefined(Scene& scene) {
  const Condition* breach = scene.target.undefined;
  return {endOf(scene, scene.source),
          std::string("has undefined behaviour: ") + (breach ? breach->why : scene.replay.fault->why)};
}

Deeds ofEvents(Scene& scene) {
  if (scene.replay.witness.isEndless) return {endOf(scene, scene.source), "never returns"};
  Deeds deeds{scene.inSource ? scene.deedOf(*scene.inSource) : "does not return from its last call",
              scene.inTarget ? scene.deedOf(*scene.inTarget) : "does something else"};
  const Goal& fault = *scene.replay.fault;
  if (deeds.source != deeds.target) return deeds;
  if (fault.kind != Goal::Happens)
    return {deeds.source, isPointerLane(fault.target) ? "does so with a pointer that is based on another"
                                                      : "may also pass a value that the source cannot"};
  const llvm::StringRef why = fault.why;
  return {deeds.source, why.starts_with("the target ")
                            ? "does so with other types or attributes"
                            : "does so where " + why.rsplit(" in the target").first.str()};
}

/// A long value, or one with several members, is shown by the one lane and member that is wrong.
Deeds ofResults(Scene& scene) {
  const Goal& fault = *scene.replay.fault;
  Deeds whole = ofEvents(scene);
  if (!scene.inTarget || !scene.inSource || scene.inTarget->event->kind != Event::Return) return whole;
  llvm::Type* type = scene.pair.source.getReturnType();
  const Value &have = scene.inTarget->event->operands, &had = scene.inSource->event->operands;
  size_t lane = 0;
  while (lane + 1 < have.size() && (have[lane] != fault.target || had[lane] != fault.source)) ++lane;
  const std::string is = scene.narrator.lanes(have, type)[lane], was = scene.narrator.lanes(had, type)[lane],
                    where = have.size() > 1 ? " in lane " + std::to_string(lane) : "";
  if (const Term wrong = isUndef(is) || is == was ? scene.replay.valueNotAllowed() : Term()) {
    Value members = have;
    members[lane] = wrong;
    const std::string member = scene.narrator.lanes(members, type)[lane];
    return isUndef(was) ? Deeds{"never returns " + member + where, "may"}
                        : Deeds{"returns " + was + where, "may return " + member};
  }
  if (std::max(whole.source.size(), whole.target.size()) <= longestValue) return whole;
  return {"returns " + was + where, "returns " + is};
}

Deeds ofMemory(Scene& scene) {
  const Goal& fault = *scene.replay.fault;
  const auto isStore = [](const Moment* writer) {
    return writer && llvm::isa<llvm::StoreInst>(writer->what);
  };
  const std::string at = scene.narrator.place(scene.narrator.spot(fault.byte));
  const Event* seenBy =
      scene.event < scene.source.events.size() ? scene.source.events[scene.event]->event : nullptr;
  const std::string when =
      seenBy && seenBy->kind == Event::Call ? " before " + scene.narrator.call(*seenBy) : "";
  const std::string have = byteText(scene.narrator, fault.target),
                    had = byteText(scene.narrator, fault.source);
  // The target may store there too, but fewer bytes.
  if (!scene.inTarget && isStore(scene.inSource) &&
      !scene.target.writerOf(scene.narrator.spot(scene.inSource->accesses[0]->at),
                             scene.event < scene.target.events.size() ? scene.target.events[scene.event]
                                                                      : nullptr))
    return {scene.deedOf(*scene.inSource) + when, "does not"};
  if (!scene.inSource && isStore(scene.inTarget))
    return {"does not write to " + at + when, scene.deedOf(*scene.inTarget)};
  if (isStore(scene.inSource) && isStore(scene.inTarget) &&
      scene.deedOf(*scene.inSource) != scene.deedOf(*scene.inTarget))
    return {scene.deedOf(*scene.inSource) + when, scene.deedOf(*scene.inTarget)};
  if (have == had) return {"leaves a pointer at " + at + when, "leaves one into another object"};
  // Which values an undef byte can have matters only beside another such.
  const auto brief = [&](const std::string& byte) {
    return isUndef(byte) && isUndef(have) != isUndef(had) ? "undef" : byte;
  };
  return {(scene.inSource ? "leaves " + brief(had) : "leaves the " + brief(had) + " that was") +
              " in the byte at " + at + when,
          scene.inTarget ? "leaves " + brief(have) : "leaves the " + brief(have) + " that was there"};
}

} // namespace

std::string summaryOf(Scene& scene, llvm::ArrayRef<NamedValue> inputs, const Slice& live,
                      const std::string& missingLicences) {
  std::string sentence = premiseOf(scene, inputs, live);
  const Goal::Kind kind = scene.replay.fault->kind;
  const Deeds deeds = kind == Goal::Defined  ? ofUndefined(scene)
                      : kind == Goal::Memory ? ofMemory(scene)
                      : kind == Goal::Result ? ofResults(scene)
                                             : ofEvents(scene);
  if (scene.pair.hasScalableVectors)
    sentence += "at vscale " + std::to_string(scene.replay.setting.vscale) + ", ";
  sentence += "the source " + deeds.source + ", but the target " + deeds.target;
  // Undef is tried only once all other inputs are proved, which unrolling does only up to its bound.
  if (scene.replay.needs() == Needs::Undef)
    sentence += scene.replay.setting.pair.hasLoops()
                    ? "; on runs this short it is wrong only for undef inputs"
                    : "; it is wrong only for undef inputs";
  if (!missingLicences.empty()) sentence += "; " + missingLicences;
  sentence[0] = llvm::toUpper(sentence[0]);
  return sentence + ".";
}

} // namespace verifold
