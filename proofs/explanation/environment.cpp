#include "proofs/explanation/environment.h"

#include "encoder/semantics/provenance.h"

#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>

namespace verifold {
namespace {

constexpr size_t mostEntries = 64;

/// A point of the model's memory is a version, an object and a key. Version 0 is memory on entry.
Spot spotOf(const Model::Point& point) { return {point[1].getZExtValue(), point[2].getLimitedValue()}; }

size_t eventsBefore(const Course& course, const Moment& moment) {
  return std::ranges::lower_bound(course.events, moment.position, {}, &Moment::position) -
         course.events.begin();
}

bool isGivenByIr(const Setting& setting, uint64_t object) {
  const auto known = setting.objects.find(object);
  const auto* global = known == setting.objects.end()
                           ? nullptr
                           : llvm::dyn_cast_or_null<llvm::GlobalVariable>(known->second.global);
  return global && global->isConstant() && global->hasDefinitiveInitializer();
}

/// The bytes of a load that the witness makes poison, if it is clear which state of memory the load reads.
std::optional<std::vector<Spot>> poisonBytesOf(Scene& scene, const Moment& load) {
  const Spot start = scene.narrator.spot(load.accesses[0]->at);
  const uint64_t length = scene.narrator.evaluate(load.accesses[0]->length).getLimitedValue();
  std::map<uint64_t, std::vector<Spot>> byVersion;
  for (const auto& [point, isSet] : scene.replay.witness.inputs.entries("memory.poison"))
    if (const Spot byte = spotOf(point);
        isSet.isOne() && byte.object == start.object && byte.key - start.key < length)
      byVersion[point[0].getLimitedValue()].push_back(byte);
  Course& course = scene.courseOf(load);
  if (!course.writersOf(load).empty() || start.object >= FirstLocal) return std::nullopt;
  if (byVersion.empty() || eventsBefore(course, load) == 0) return byVersion[0];
  return byVersion.size() == 1 ? std::optional(byVersion.begin()->second) : std::nullopt;
}

/// Metadata such as !range makes poison of a value that memory holds intact.
std::string valueInMemory(Scene& scene, const Moment& load) {
  if (load.instruction()->hasPoisonGeneratingMetadata())
    if (const auto bytes = poisonBytesOf(scene, load); bytes && bytes->empty()) {
      const Value intact = llvm::map_to_vector<4>(load.lanes, [](Term lane) {
        const Scalar pick = read(lane);
        return makeLane(pick.bits, pick.provenance);
      });
      llvm::ArrayRef<Term> lanes = intact;
      return scene.narrator.value(lanes, load.what->getType());
    }
  return scene.courseOf(load).valueOf(load);
}

bool isUndefinedFor(Scene& scene, std::initializer_list<llvm::StringRef> words) {
  const Condition* breach = scene.target.undefined;
  return breach && llvm::any_of(words, [&](llvm::StringRef word) {
           return llvm::StringRef(breach->why).contains(word);
         });
}

/// Whether the target may be breaking an object's bounds.
bool boundsMatter(Scene& scene, const Slice& live) {
  const auto hasPoison = [&](const Moment* moment) {
    return moment && llvm::any_of(scene.courseOf(*moment).lanesOf(*moment), isPoison);
  };
  return isUndefinedFor(scene,
                        {"outside a live object", "dereferenceable", "read-only", "heap allocation"}) ||
         llvm::any_of(live, [&](const Moment* moment) {
           return moment->instruction() && moment->what->getType()->isPtrOrPtrVectorTy() &&
                  hasPoison(moment) && llvm::none_of(moment->operands, hasPoison);
         });
}

/// A witness leaves open whatever the fault does not rest on, and such addresses and bounds may even clash.
void addLayout(Scene& scene, const Slice& live, std::vector<NamedValue>& entries) {
  const bool showsBounds = boundsMatter(scene, live);
  if (!showsBounds && !scene.observesAddresses() && !isUndefinedFor(scene, {"misaligned"})) return;
  Setting& setting = scene.replay.setting;
  for (const Spot origin : std::vector(scene.narrator.unnamedObjects())) {
    const Term object = setting.graph.constant(objectWidth, origin.object);
    const auto hex = [](uint64_t address) { return "0x" + llvm::utohexstr(address, true); };
    const auto bound = [&](Term key) { return hex(scene.narrator.evaluate(key).getLimitedValue()); };
    entries.push_back({scene.narrator.place(origin), "address", hex(origin.key)});
    if (showsBounds)
      entries.back().value +=
          ", in an object from " + bound(setting.unknownBase(object)) + " to " +
          bound(setting.unknownEnd(object)) +
          (scene.narrator.holds(setting.unknownWritable(object)) ? "" : " that is read-only");
  }
}

} // namespace

std::vector<std::pair<Spot, std::optional<uint8_t>>> initialBytes(const Witness& witness) {
  std::vector<std::pair<Spot, std::optional<uint8_t>>> bytes;
  for (const auto& [point, byte] : witness.inputs.entries("memory")) {
    if (!point[0].isZero()) continue;
    bytes.emplace_back(spotOf(point), byte.getZExtValue());
    if (witness.inputs.get({"memory.poison", 1}, point).isOne()) bytes.back().second.reset();
  }
  return bytes;
}

std::vector<OutsideLoad> outsideLoads(Scene& scene) {
  std::vector<OutsideLoad> loads;
  for (Course* course : {&scene.source, &scene.target})
    for (const Moment* moment : course->moments) {
      if (!llvm::isa<llvm::LoadInst>(moment->what) || moment->lanes.empty() || moment->accesses.empty() ||
          (course->undefined && moment == scene.inTarget))
        continue;
      const Spot from = scene.narrator.spot(moment->accesses[0]->at);
      const auto writers = course->writersOf(*moment);
      const size_t events = eventsBefore(*course, *moment);
      const bool isOwn = writers.empty()
                             ? from.object >= FirstLocal && events == 0
                             : eventsBefore(*course, *writers[0]) == events || scene.copiedFrom(*moment);
      if (!isOwn && !isGivenByIr(scene.replay.setting, from.object) &&
          !privateLocalOf(scene.pair.locals, llvm::getLoadStorePointerOperand(moment->what)))
        loads.push_back({moment, from, events});
    }
  return loads;
}

std::vector<Spot> strayPoisonIn(Scene& scene, const Moment& load) {
  if (!llvm::isa<llvm::LoadInst>(load.what) || load.accesses.empty()) return {};
  const std::vector<std::string>& lanes = scene.courseOf(load).lanesOf(load);
  const size_t spoilt = llvm::count_if(lanes, isPoison);
  const auto bytes = spoilt ? poisonBytesOf(scene, load) : std::nullopt;
  const uint64_t length = scene.narrator.evaluate(load.accesses[0]->length).getLimitedValue();
  return bytes && bytes->size() * lanes.size() < spoilt * length ? *bytes : std::vector<Spot>();
}

std::vector<NamedValue> contentsLoaded(Scene& scene, const Slice& slice) {
  std::vector<NamedValue> entries;
  llvm::StringMap<size_t> seen;
  for (const OutsideLoad& read : outsideLoads(scene)) {
    const Moment& load = *read.load;
    const auto add = [&](Spot at, const std::string& type, const std::string& value) {
      const std::string place = scene.narrator.place(at);
      const auto [known, isNew] = seen.try_emplace(llvm::join_items(' ', place, type, value), entries.size());
      const std::string when = read.eventsBefore ? " after call " + std::to_string(read.eventsBefore) : "";
      if (isNew) entries.push_back({.name = place + when, .type = type, .value = value, .dead = true});
      entries[known->second].dead &= !slice.contains(&load);
    };
    const std::vector<Spot> stray = strayPoisonIn(scene, load);
    if (stray.empty() || !llvm::all_of(scene.courseOf(load).lanesOf(load), isPoison))
      add(read.from, textOf(*load.what->getType()), valueInMemory(scene, load));
    for (const Spot byte : stray) add(byte, "i8", "poison");
  }
  return entries;
}

std::vector<NamedValue> bytesReadInBulk(Scene& scene, const Slice& slice) {
  std::vector<std::pair<Spot, uint64_t>> ranges;
  for (const Moment* moment : slice)
    for (const Access* access : moment->accesses)
      if (!access->writes && !llvm::isa<llvm::LoadInst>(moment->what))
        ranges.emplace_back(scene.narrator.spot(access->at),
                            scene.narrator.evaluate(access->length).getLimitedValue());
  std::vector<NamedValue> entries;
  Spot next{};
  for (const auto& [spot, byte] : initialBytes(scene.replay.witness)) {
    const auto covers = [&, spot = spot](const auto& range) {
      return range.first.object == spot.object && spot.key - range.first.key < range.second;
    };
    if (llvm::none_of(ranges, covers)) continue;
    if (spot.object != next.object || spot.key != next.key)
      entries.push_back({scene.narrator.place(spot), "bytes"});
    std::string& text = entries.back().value;
    text += (text.empty() ? "" : " ") + (byte ? llvm::utohexstr(*byte, true, 2) : "poison");
    next = {spot.object, spot.key + 1};
  }
  return entries;
}

std::vector<NamedValue> memoryOf(Scene& scene, const Slice& live) {
  std::vector<NamedValue> entries = contentsLoaded(scene, scene.withSteering(live));
  if (entries.size() > mostEntries) std::erase_if(entries, std::mem_fn(&NamedValue::dead));
  entries.resize(std::min(entries.size(), mostEntries));
  llvm::append_range(entries, bytesReadInBulk(scene, live));
  addLayout(scene, live, entries);
  return entries;
}

} // namespace verifold
