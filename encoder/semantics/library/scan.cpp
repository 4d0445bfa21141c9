#include "encoder/semantics/library/scan.h"

#include "encoder/semantics/provenance.h"

#include <llvm/IR/DerivedTypes.h>

namespace verifold {
namespace {

/// Steps whose outcome is not a constant cost the solver, and the others only cost time here.
constexpr unsigned mostOpenSteps = 64, openStepsBeforeGuess = 4, mostSteps = 4096;

struct Step {
  Term stops;
  Terms elements;
  Term isFaulty;
};

class Scanner {
public:
  Scanner(const LibraryCall& call, const Scan& scan)
      : call(call), memory(call.memory), scan(scan),
        limit(scan.limit ? scan.limit : call.graph().ones(lengthWidth)) {}

  ScanEnd run() {
    const bool ends = walk();
    const Term walked = call.bytes(steps.size());
    // A search that ends here has stopped, met its limit, or left its object, which reading will find out.
    Term position = ends ? walked : guessRest(walked);
    Step last = ends && !steps.empty() ? steps.back() : look(position);
    last.isFaulty &= ends ? call.graph().truth(false) : ult(position, limit);
    for (const size_t index : llvm::reverse(llvm::seq(steps.size()))) {
      const Step& step = steps[index];
      position = ite(step.stops, call.bytes(index), position);
      for (auto [later, here] : llvm::zip_equal(last.elements, step.elements))
        later = ite(step.stops, here, later);
      last.isFaulty = ult(call.bytes(index), limit) & (step.isFaulty | (~step.stops & last.isFaulty));
    }
    const Term found = ult(position, limit);
    const Term visited = ite(found, position + 1, limit);
    const bool readsAll = scan.goal == Scan::Difference || scan.goal == Scan::ElementBackward;
    for (const Scalar& array : scan.arrays) memory.read(array, toBytes(readsAll ? limit : visited));
    if (scan.goal != Scan::Difference)
      call.site.undefinedIf(last.isFaulty, "a library function tests poison or undef in memory");
    return {found, ite(found, position, limit), visited, last.elements, last.isFaulty};
  }

private:
  Term toBytes(Term elements) const { return elements * call.bytes(scan.elementBytes); }

  Step look(Term position) {
    Graph& graph = call.graph();
    llvm::Type* type = llvm::IntegerType::get(call.call.getContext(), 8 * scan.elementBytes);
    const Term offset = toBytes(scan.goal == Scan::ElementBackward ? limit + ~position : position);
    Step step{graph.truth(false), {}, graph.truth(false)};
    for (const Scalar& array : scan.arrays) {
      const Term lane = memory.peek(memory.advance(array, offset), type);
      const bool tolerant = scan.goal == Scan::Difference;
      const Scalar element = tolerant ? reader(lane) : fixed(lane);
      step.elements.push_back(element.bits);
      step.isFaulty |= tolerant ? element.poison : isIllDefined(lane);
    }
    for (const Term wanted : scan.wanted) step.stops |= eq(step.elements[0], wanted);
    if (scan.arrays.size() == 2) step.stops |= ne(step.elements[0], step.elements[1]);
    if (scan.goal == Scan::StringDifference) step.stops |= eq(step.elements[0], 0) | eq(step.elements[1], 0);
    return step;
  }

  /// Whether the steps cover every execution that is defined.
  bool walk() {
    uint64_t room = UINT64_MAX;
    for (const Scalar& array : scan.arrays) room = std::min(room, memory.sizeBound(array).value_or(room));
    // With no bound in sight, only a constant that comes soon is worth looking for.
    const bool isBounded =
        room != UINT64_MAX || memory.normal(limit).known().getMaxValue().ule(mostOpenSteps);
    size_t open = 0, kept = 0;
    while (open <= (isBounded ? mostOpenSteps : mostOpenSteps / 4) && steps.size() < mostSteps) {
      const Term position = call.bytes(steps.size());
      if (steps.size() >= room / scan.elementBytes || memory.normal(ult(position, limit)).isZero())
        return true;
      Step& step = steps.emplace_back(look(position));
      // One member of a set that varies says nothing about the others.
      const Term outcome = step.stops.has(Varies) ? step.stops : memory.normal(step.stops);
      if (outcome.isConstant()) step.stops = outcome;
      if (outcome.isOnes()) return true;
      open += !outcome.isConstant();
      if (open <= openStepsBeforeGuess) kept = steps.size();
    }
    steps.resize(kept);
    return false;
  }

  /// The first position that stops the search or is faulty, given that it is not among those walked.
  Term guessRest(Term walked) {
    if (memory.isCalledAlike()) throw NotModelled();
    std::string name = "search." + std::to_string(scan.goal) + "." + std::to_string(scan.elementBytes);
    Terms arguments = scan.wanted;
    if (scan.goal == Scan::ElementBackward) arguments.push_back(limit);
    for (const Scalar& array : scan.arrays) {
      const std::optional<std::string> contents = memory.nameOfContents(array);
      if (!contents) throw NotModelled();
      name += "." + *contents;
      arguments.append({array.bits, objectOf(array.provenance)});
    }
    for (const Term argument : arguments) name += "/" + std::to_string(argument.width());

    Term goesOn = ult(walked, limit);
    for (const Step& step : steps) goesOn &= ~step.stops;
    call.site.approximateIf(goesOn, "a library function reads further than the model follows");
    // No object fills half of the address space.
    const unsigned width = lengthWidth - llvm::bit_width(scan.elementBytes);
    const Term guess = zext(call.graph().apply({name, width}, arguments), lengthWidth);
    return ite(ult(guess, walked), walked, guess);
  }

  const LibraryCall& call;
  MemorySite& memory;
  const Scan& scan;
  const Term limit;
  Reader reader;
  std::vector<Step> steps;
};

} // namespace

ScanEnd find(const LibraryCall& call, const Scan& scan) { return Scanner(call, scan).run(); }

ScanEnd findTerminator(const LibraryCall& call, const Scalar& string, Term limit, unsigned elementBytes) {
  return find(call, {Scan::Element, {string}, {call.graph().zero(8 * elementBytes)}, limit, elementBytes});
}

} // namespace verifold
