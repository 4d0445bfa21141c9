// A model tends to put all pointers in one object, which reads as if the fault needed them to alias. A new
// object is always cut from the top of the old one, so it overlaps no other.

#include "proofs/explanation/objects.h"

#include "encoder/semantics/provenance.h"

#include <llvm/Support/Regex.h>

namespace verifold {
namespace {

using llvm::APInt;

/// How far apart pointers are moved. It keeps their alignment.
constexpr uint64_t stride = 1 << 20;

struct Argument {
  std::string name; ///< In the model.
  uint64_t address;
};

/// The pointer arguments into each object that the IR does not name, by ascending address.
std::map<uint64_t, std::vector<Argument>> argumentsByObject(const Model& inputs, unsigned width) {
  const llvm::Regex pointer(R"(^arg[0-9]+\.[0-9]+p)" + std::to_string(width) + "$");
  std::map<uint64_t, std::vector<Argument>> groups;
  for (const auto& [name, entries] : inputs.all()) {
    if (!pointer.match(name) || entries.empty()) continue;
    const Model::Entries& from = inputs.entries(name + ".from");
    const uint64_t address = entries.begin()->second.getZExtValue(),
                   object = from.empty() ? uint64_t(FirstUnnamed)
                                         : from.begin()->second.getZExtValue() % FirstLocal;
    if (address != 0 && object >= FirstUnnamed) groups[object].push_back({name, address});
  }
  for (auto& [object, group] : groups) std::ranges::stable_sort(group, {}, &Argument::address);
  return groups;
}

uint64_t unusedObject(const Model& inputs) {
  llvm::DenseSet<uint64_t> used;
  const auto note = [&](const APInt& number) {
    if (llvm::is_contained({objectWidth, provenanceWidth}, number.getBitWidth()))
      used.insert(number.getZExtValue() % FirstLocal);
  };
  for (const auto& [name, entries] : inputs.all())
    for (const auto& [point, value] : entries) {
      llvm::for_each(point, note);
      note(value);
    }
  uint64_t object = FirstUnnamed + 1;
  while (used.contains(object)) ++object;
  return object;
}

/// The part of an object from `start` to its end, which goes to one argument that has moved up by `shift`.
struct Cut {
  uint64_t object, start, end, shift;
};

Witness withCut(const Witness& witness, const Argument& argument, const Cut& cut, unsigned width) {
  const APInt old(objectWidth, cut.object), own(objectWidth, unusedObject(witness.inputs));
  Witness result = witness;
  for (const auto& [name, entries] : witness.inputs.all())
    for (const auto& [point, value] : entries) {
      if (name.starts_with("object.") && APInt::isSameValue(point[0], old))
        result.inputs.set(name, {own}, value);
      if (name.starts_with("memory") && point.size() == 3 && point[1] == old &&
          (point[2] + cut.shift).uge(cut.start))
        result.inputs.set(name, {point[0], own, point[2] + cut.shift}, value);
    }
  result.inputs.set("object.end", {old}, {width, cut.start});
  result.inputs.set("object.base", {own}, {width, cut.start});
  result.inputs.set("object.end", {own}, {width, cut.end});
  result.inputs.set(argument.name, {}, {width, argument.address + cut.shift});
  result.inputs.set(argument.name + ".from", {}, own.zext(provenanceWidth));
  return result;
}

} // namespace

Witness withSeparateObjects(Scene& scene, llvm::function_ref<bool(const Witness&)> showsFault) {
  Setting& setting = scene.replay.setting;
  Witness witness = scene.replay.witness;
  const unsigned width = scene.pair.keyWidth;
  if (width > 64 || scene.pair.castsIntegersToPointers) return witness;
  for (const auto& [object, group] : argumentsByObject(witness.inputs, width)) {
    const Term number = setting.graph.constant(objectWidth, object);
    const uint64_t base = scene.narrator.evaluate(setting.unknownBase(number)).getZExtValue();
    uint64_t end = scene.narrator.evaluate(setting.unknownEnd(number)).getZExtValue();
    for (size_t rank = group.size(); rank-- > 1;) {
      const Argument& argument = group[rank];
      // Where the object has no room to move the pointer in, it is cut at the pointer.
      for (const uint64_t shift : {rank * stride, uint64_t(0)}) {
        if (argument.address <= base || argument.address >= end || end - argument.address <= shift) continue;
        const Cut cut{object, argument.address + (shift ? shift - stride / 2 : 0), end, shift};
        Witness trial = withCut(witness, argument, cut, width);
        if (cut.start == group[rank - 1].address || !showsFault(trial)) continue;
        witness = std::move(trial);
        end = cut.start;
        break;
      }
    }
  }
  return witness;
}

} // namespace verifold
