#include "encoder/semantics/library/search.h"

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

class Searcher {
public:
  Searcher(const LibraryCall& call, const Search& search)
      : call(call), memory(call.memory), search(search),
        limit(search.limit ? search.limit : call.graph().ones(lengthWidth)) {}

  Stop run() {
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
    const bool readsAll = search.goal == Search::Difference || search.goal == Search::ElementBackward;
    for (const Scalar& array : search.arrays) memory.read(array, toBytes(readsAll ? limit : visited));
    if (search.goal != Search::Difference)
      call.site.undefinedIf(last.isFaulty, "a library function tests poison or undef in memory");
    return {found, ite(found, position, limit), visited, last.elements, last.isFaulty};
  }

private:
  Term toBytes(Term elements) const { return elements * call.bytes(search.elementBytes); }

  Step look(Term position) {
    Graph& graph = call.graph();
    llvm::Type* type = llvm::IntegerType::get(call.call.getContext(), 8 * search.elementBytes);
    const Term offset = toBytes(search.goal == Search::ElementBackward ? limit + ~position : position);
    Step step{graph.truth(false), {}, graph.truth(false)};
    for (const Scalar& array : search.arrays) {
      const Term lane = memory.peek(memory.advance(array, offset), type);
      const bool tolerant = search.goal == Search::Difference;
      const Scalar element = tolerant ? reader(lane) : fixed(lane);
      step.elements.push_back(element.bits);
      step.isFaulty |= tolerant ? element.poison : isIllDefined(lane);
    }
    for (const Term wanted : search.wanted) step.stops |= eq(step.elements[0], wanted);
    if (search.arrays.size() == 2) step.stops |= ne(step.elements[0], step.elements[1]);
    if (search.goal == Search::StringDifference)
      step.stops |= eq(step.elements[0], 0) | eq(step.elements[1], 0);
    return step;
  }

  /// Whether the steps cover every execution that is defined.
  bool walk() {
    uint64_t room = UINT64_MAX;
    for (const Scalar& array : search.arrays) room = std::min(room, memory.sizeBound(array).value_or(room));
    size_t open = 0, kept = 0;
    while (open <= mostOpenSteps && steps.size() < mostSteps) {
      const Term position = call.bytes(steps.size());
      if (steps.size() >= room / search.elementBytes || memory.normal(ult(position, limit)).isZero())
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
    std::string name = "search." + std::to_string(search.goal) + "." + std::to_string(search.elementBytes);
    Terms arguments = search.wanted;
    if (search.goal == Search::ElementBackward) arguments.push_back(limit);
    for (const Scalar& array : search.arrays) {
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
    const unsigned width = lengthWidth - llvm::bit_width(search.elementBytes);
    const Term guess = zext(call.graph().apply({name, width}, arguments), lengthWidth);
    return ite(ult(guess, walked), walked, guess);
  }

  const LibraryCall& call;
  MemorySite& memory;
  const Search& search;
  const Term limit;
  Reader reader;
  std::vector<Step> steps;
};

} // namespace

Stop find(const LibraryCall& call, const Search& search) { return Searcher(call, search).run(); }

Stop findTerminator(const LibraryCall& call, const Scalar& string, Term limit, unsigned elementBytes) {
  return find(call, {Search::Element, {string}, {call.graph().zero(8 * elementBytes)}, limit, elementBytes});
}

} // namespace verifold
