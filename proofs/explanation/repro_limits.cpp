// A program can show only a wrong value that is the same on every machine.

#include "encoder/semantics/provenance.h"
#include "proofs/explanation/environment.h"
#include "proofs/explanation/repro.h"

#include <llvm/IR/Instructions.h>

namespace verifold {

using llvm::isa;

namespace {

constexpr uint64_t largestObject = 1 << 26, largestLocal = 1 << 20;

/// The inputs are constants in a replay, so every variable that is left is a choice.
bool restsOnChoices(Scene& scene, Term term) {
  constexpr unsigned trials = 16;
  const Term plain = scene.replay.unfolder().plain(term);
  std::mt19937_64 random(1);
  return llvm::any_of(llvm::seq(trials), [&](unsigned trial) {
    Model other = scene.replay.choices;
    for (Term choice : applicationsIn(plain))
      other.set(choice.symbol().name, {},
                llvm::APInt(choice.width(), trial < 2 ? trial : random(), false, true));
    return Valuation(other)(plain) != scene.narrator.evaluate(term);
  });
}

bool restsOnAddresses(Course& course, const Moment& moment) {
  if (isa<llvm::PtrToIntInst, llvm::PtrToAddrInst, llvm::IntToPtrInst>(moment.what)) return true;
  const auto* compare = llvm::dyn_cast<llvm::ICmpInst>(moment.what);
  if (!compare || !compare->getOperand(0)->getType()->isPtrOrPtrVectorTy()) return false;
  const auto objectIn = [](const std::string& place) { return place.substr(0, place.find_first_of("+-")); };
  for (const auto& [a, b, result] : llvm::zip(course.lanesOf(*moment.operands[0]),
                                              course.lanesOf(*moment.operands[1]), course.lanesOf(moment)))
    if (objectIn(a) != objectIn(b) &&
        (!compare->isEquality() || (result == "true") == compare->isTrueWhenEqual()))
      return true;
  return false;
}

const char* obstacleInFault(Scene& scene) {
  const Goal& fault = *scene.replay.fault;
  Narrator& narrator = scene.narrator;
  if (scene.replay.needs() != Needs::Defined)
    return "it needs a poison or undef input, which no program can pass";
  if (fault.kind == Goal::Defined) return "undefined behaviour may look like anything in a run";
  if (isIllDefinedText(narrator.lane(fault.target, nullptr)) || isUndef(narrator.lane(fault.source, nullptr)))
    return "poison and undef have no fixed value in a run";
  if (restsOnChoices(scene, fixed(fault.target).bits) || restsOnChoices(scene, fault.guard))
    return "it rests on a choice that LLVM leaves open";
  const bool looksAlike =
      fault.kind == Goal::Happens
          ? scene.inSource && scene.inTarget && scene.deedOf(*scene.inSource) == scene.deedOf(*scene.inTarget)
          : narrator.holds(eq(fixed(fault.target).bits, fixed(fault.source).bits));
  if (looksAlike) return "the two sides differ in nothing that a run can print";
  if (fault.kind == Goal::Memory && narrator.spot(fault.byte).object >= FirstLocal)
    return "the wrong byte is in an object that the function makes";
  return nullptr;
}

const char* obstacleInRun(Scene& scene, Course& course) {
  if (course.events.empty() || course.events.back()->event->kind != Event::Return)
    return "one side does not return";
  if (llvm::any_of(course.function.args(), std::mem_fn(&llvm::Argument::hasByValAttr)))
    return "an argument is byval";
  if (course.function.getDenormalModeRaw() != llvm::DenormalMode::getIEEE() ||
      course.function.getDenormalModeF32Raw().isValid())
    return "it needs a denormal mode";
  for (const Moment* moment : course.moments) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(moment->what);
    if (moment->event && moment->event->kind == Event::Call && (!call || call->getIntrinsicID()))
      return "it has a volatile or atomic access, or an intrinsic with effects";
    if (moment->next && isa<llvm::LandingPadInst>(moment->next->getFirstNonPHIIt())) return "a call unwinds";
    if (call && scene.pair.locals.of(call) && course.valueOf(*moment) == "null") return "an allocation fails";
    if (restsOnAddresses(course, *moment)) return "it depends on where objects lie";
    if (call && !call->getIntrinsicID() && !scene.pair.libraryFunction(*call) &&
        llvm::any_of(moment->lanes, [&](Term lane) { return isLocalPointer(scene, lane); }))
      return "a callee returns an object that the function makes";
  }
  return nullptr;
}

} // namespace

bool isLocalPointer(Scene& scene, Term lane) {
  return isPointerLane(lane) && scene.narrator.holds(isLocal(objectOf(fixed(lane).provenance)));
}

std::map<uint64_t, Extent> extentsAccessed(Scene& scene) {
  std::map<uint64_t, Extent> extents;
  for (const Moment* moment : llvm::concat<Moment* const>(scene.source.moments, scene.target.moments))
    for (const Access* access : moment->accesses) {
      const Spot start = scene.narrator.spot(access->at);
      const uint64_t length = scene.narrator.evaluate(access->length).getLimitedValue();
      if (length == 0 || scene.replay.setting.objects.contains(start.object)) continue;
      Extent& extent = extents[start.object];
      extent = {std::min(extent.first, start.key), std::max(extent.end, start.key + length)};
    }
  return extents;
}

const char* obstacleToRepro(Scene& scene) {
  if (const char* obstacle = obstacleInFault(scene)) return obstacle;
  for (Course* course : {&scene.source, &scene.target})
    if (const char* obstacle = obstacleInRun(scene, *course)) return obstacle;
  const llvm::DataLayout& layout = scene.pair.layout;
  const bool usesPointers = !scene.narrator.unnamedObjects().empty() || !scene.replay.setting.objects.empty();
  if (scene.pair.hasScalableVectors || layout.isBigEndian() != llvm::sys::IsBigEndianHost ||
      (usesPointers && layout.getPointerSize() != sizeof(void*)))
    return "it is for another kind of machine";
  if (llvm::any_of(llvm::make_second_range(scene.replay.setting.objects), [&](const KnownObject& object) {
        return object.global && !scene.narrator.holds(object.exists);
      }))
    return "a weak global is absent";
  if (llvm::any_of(outsideLoads(scene),
                   [](const OutsideLoad& read) { return read.from.object >= FirstLocal; }))
    return "a callee writes to an object that the function makes";
  if (llvm::any_of(llvm::make_second_range(extentsAccessed(scene)),
                   [](const Extent& extent) { return extent.end - extent.first > largestObject; }) ||
      llvm::any_of(llvm::make_second_range(scene.replay.setting.objects), [&](const KnownObject& object) {
        return scene.narrator.evaluate(object.size).ugt(object.global ? largestObject : largestLocal);
      }))
    return "an object is too large";
  return nullptr;
}

} // namespace verifold
