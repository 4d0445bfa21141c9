#include "proofs/explanation/environment.h"

#include "encoder/semantics/provenance.h"

#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>

namespace verifold {
namespace {

constexpr size_t mostEntries = 64;

bool isGivenByIr(const Setting& setting, uint64_t object) {
  const auto known = setting.objects.find(object);
  const auto* global = known == setting.objects.end()
                           ? nullptr
                           : llvm::dyn_cast_or_null<llvm::GlobalVariable>(known->second.global);
  return global && global->isConstant() && global->hasDefinitiveInitializer();
}

void addBytesReadInBulk(Scene& scene, const Slice& live, std::vector<NamedValue>& entries) {
  std::set<uint64_t> objects;
  for (const Moment* moment : live)
    for (const Access* access : moment->accesses)
      if (!access->writes && !llvm::isa<llvm::LoadInst>(moment->what))
        objects.insert(scene.narrator.spot(access->at).object);
  Spot next{};
  for (const auto& [spot, byte] : initialBytes(scene.replay.witness)) {
    if (!objects.contains(spot.object)) continue;
    if (spot.object != next.object || spot.key != next.key)
      entries.push_back({scene.narrator.place(spot), "bytes"});
    std::string& text = entries.back().value;
    text += (text.empty() ? "" : " ") + (byte ? llvm::utohexstr(*byte, true, 2) : "poison");
    next = {spot.object, spot.key + 1};
  }
}

/// Addresses and bounds matter where they are observed, or where they are what the target breaks.
bool layoutMatters(Scene& scene, const Slice& live) {
  const auto hasPoison = [&](const Moment* moment) {
    return moment && llvm::any_of(scene.courseOf(*moment).lanesOf(*moment), isPoison);
  };
  if (scene.observesAddresses()) return true;
  if (scene.target.undefined && !scene.inTarget->accesses.empty() &&
      llvm::none_of(scene.inTarget->operands, hasPoison))
    return true;
  return llvm::any_of(live, [&](const Moment* moment) {
    return moment->instruction() && moment->what->getType()->isPtrOrPtrVectorTy() && hasPoison(moment) &&
           llvm::none_of(moment->operands, hasPoison);
  });
}

void addLayout(Scene& scene, std::vector<NamedValue>& entries) {
  Setting& setting = scene.replay.setting;
  for (const Spot origin : std::vector(scene.narrator.unnamedObjects())) {
    const Term object = setting.graph.constant(objectWidth, origin.object);
    const auto hex = [](uint64_t address) { return "0x" + llvm::utohexstr(address, true); };
    const auto bound = [&](Term key) { return hex(scene.narrator.evaluate(key).getLimitedValue()); };
    entries.push_back(
        {scene.narrator.place(origin), "address",
         hex(origin.key) + ", in an object from " + bound(setting.unknownBase(object)) + " to " +
             bound(setting.unknownEnd(object)) +
             (scene.narrator.holds(setting.unknownWritable(object)) ? "" : " that is read-only")});
  }
}

} // namespace

std::vector<std::pair<Spot, std::optional<uint8_t>>> initialBytes(const Witness& witness) {
  std::vector<std::pair<Spot, std::optional<uint8_t>>> bytes;
  for (const auto& [point, byte] : witness.inputs.entries("memory")) {
    if (!point[0].isZero()) continue;
    bytes.emplace_back(Spot{point[1].getZExtValue(), point[2].getLimitedValue()}, byte.getZExtValue());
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
      const auto eventsBefore = [&](const Moment* end) -> size_t {
        return std::ranges::lower_bound(course->events, end->position, {}, &Moment::position) -
               course->events.begin();
      };
      const Spot from = scene.narrator.spot(moment->accesses[0]->at);
      const auto writers = course->writersOf(*moment);
      const size_t events = eventsBefore(moment);
      const bool isOwn = writers.empty() ? from.object >= FirstLocal && events == 0
                                         : eventsBefore(writers[0]) == events || scene.copiedFrom(*moment);
      if (!isOwn && !isGivenByIr(scene.replay.setting, from.object) &&
          !privateLocalOf(scene.pair.locals, llvm::getLoadStorePointerOperand(moment->what)))
        loads.push_back({moment, from, events});
    }
  return loads;
}

std::vector<NamedValue> memoryOf(Scene& scene, const Slice& live) {
  std::vector<const Moment*> branches;
  for (const Course* course : {&scene.source, &scene.target})
    llvm::copy_if(course->moments, std::back_inserter(branches), std::mem_fn(&Moment::next));
  const Slice steering = scene.sliceOf(branches);

  std::vector<NamedValue> entries;
  llvm::StringMap<size_t> seen;
  for (const auto& [load, from, eventsBefore] : outsideLoads(scene)) {
    NamedValue entry{scene.narrator.place(from), textOf(*load->what->getType()),
                     scene.courseOf(*load).valueOf(*load)};
    const auto [known, isNew] = seen.try_emplace(entry.name + entry.type + entry.value, entries.size());
    if (eventsBefore != 0) entry.name += " after call " + std::to_string(eventsBefore);
    entry.dead = true;
    if (isNew) entries.push_back(entry);
    entries[known->second].dead &= !live.contains(load) && !steering.contains(load);
  }
  if (entries.size() > mostEntries) std::erase_if(entries, std::mem_fn(&NamedValue::dead));
  entries.resize(std::min(entries.size(), mostEntries));
  addBytesReadInBulk(scene, live, entries);
  if (layoutMatters(scene, live)) addLayout(scene, entries);
  return entries;
}

} // namespace verifold
