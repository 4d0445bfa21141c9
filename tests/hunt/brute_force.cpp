#include "tests/hunt/brute_force.h"

#include <llvm/Support/Format.h>

namespace verifold::testing {
namespace {

using namespace llvm;

bool refines(const Set& target, const Set& source) {
  return source.isPoison() ||
         (!target.isPoison() && (source.object == NoObject || source.object == target.object) &&
          std::ranges::includes(source.members, target.members));
}

bool refinesByte(const Byte& target, const Byte& source) {
  if (source.width == 0) return target.width == 0 || !target.set.isPoison();
  if (source.set.isPoison()) return true;
  if (target.width == 0) return source.set == everything(8);
  // Only the first byte of a pointer has provenance.
  if (source.part == 0 && source.set.object != NoObject &&
      (target.part != 0 || target.set.object != source.set.object))
    return false;
  const auto plain = [](const Byte& byte) { return byte.width == 64 ? byte.number() : byte.set; };
  return std::min<unsigned>(target.width, 8) == std::min<unsigned>(source.width, 8) &&
         refines(plain(target), plain(source));
}

bool refinesObservation(const Observation& target, const Observation& source) {
  const auto refinesObject = [](const auto& both) {
    const auto& [have, had] = both;
    return !had.isAlive || (have.isAlive && std::ranges::equal(have.bytes, had.bytes, refinesByte));
  };
  return target.kind == source.kind && target.callee == source.callee &&
         std::ranges::equal(target.values, source.values, refines) &&
         all_of(zip(target.memory, source.memory), refinesObject);
}

/// The callees of the two sides then see different objects, and so act differently.
bool showsALocalForPoison(const Trace& target, const Trace& source) {
  return any_of(zip(target.observations, source.observations), [](const auto& both) {
    const auto& [have, had] = both;
    return have.memory.size() > had.memory.size() && refinesObservation(have, had);
  });
}

void print(raw_ostream& out, const Set& set) {
  if (set.isPoison()) out << "poison";
  interleave(set.members, out, [&](uint64_t member) { out << format_hex(member, 0); }, "|");
  out << ' ';
}

void print(raw_ostream& out, ArrayRef<Object> objects) {
  for (const Object& object : objects) {
    out << (!object.isAlive ? "dead[ " : object.isWritable ? "[ " : "constant[ ");
    for (const Byte& byte : object.bytes)
      if (byte.width == 0 || byte.set.members.size() == 256)
        out << "undef ";
      else if (byte.part == 0)
        print(out, byte.set);
    out << "] ";
  }
}

std::string describe(const Scenario& scenario, const Trace& source, const Trace& target) {
  std::string text;
  raw_string_ostream out(text);
  out << "inputs: ";
  for (const Sets& argument : scenario.arguments)
    for (const Set& lane : argument) print(out, lane);
  print(out, scenario.objects);
  for (const Trace* trace : {&source, &target}) {
    out << (trace == &source ? "\nsource:" : "\ntarget:");
    for (const Observation& seen : trace->observations) {
      out << "\n  "
          << (seen.callee ? seen.callee->getName()
                          : std::array{"", "returns", "unwinds", "never ends"}[seen.kind])
          << ' ';
      for (const Set& lane : seen.values) print(out, lane);
      print(out, seen.memory);
    }
    if (trace->status == Trace::Undefined) out << " undefined behaviour";
  }
  return text;
}

} // namespace

Comparison compare(const FunctionPair& pair, size_t count, function_ref<Scenario(size_t)> scenarios,
                   unsigned mostRuns) {
  Interpreter source(*pair.source, /*generous=*/true), target(*pair.target);
  Comparison comparison;
  // Inputs that cost many runs count for more, so that a pair with many choices takes no longer.
  size_t runsLeft = (4 * count) + (4 * size_t(mostRuns));
  for (size_t number = 0; number < count && !comparison.fault; ++number) {
    if (runsLeft == 0) return {.wasCutShort = true, .informative = comparison.informative};
    const Scenario scenario = scenarios(number);
    std::vector<Trace> allowed;
    const bool isComplete = source.explore(scenario, mostRuns, [&](Trace&& trace) {
      return allowed.emplace_back(std::move(trace)).status == Trace::Fine;
    });
    runsLeft -= std::min(runsLeft, allowed.size());
    if (allowed.back().status == Trace::Undefined) continue;
    bool isKnown = isComplete;
    const auto isAllowed = [&](Trace&& trace) {
      runsLeft -= std::min<size_t>(runsLeft, 1);
      isKnown &= trace.status != Trace::Unknown;
      if (any_of(allowed, [&](const Trace& theirs) { return showsALocalForPoison(trace, theirs); })) {
        isKnown = false;
        return true;
      }
      const auto allows = [&](const Trace& theirs) {
        return std::ranges::equal(trace.observations, theirs.observations, refinesObservation);
      };
      if (trace.status == Trace::Undefined || (trace.status == Trace::Fine && none_of(allowed, allows)))
        comparison.fault = describe(scenario, allowed[0], trace);
      return !comparison.fault;
    };
    if (isComplete && !target.explore(scenario, mostRuns, isAllowed)) comparison.wasCutShort = true;
    comparison.wasCutShort |= !isKnown;
    comparison.informative += isKnown;
  }
  return comparison;
}

} // namespace verifold::testing
