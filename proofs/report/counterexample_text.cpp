#include "proofs/report/printable.h"
#include "proofs/report/text.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

namespace {

constexpr size_t mostValues = 12, mostBlocks = 12, mostCalls = 10;

std::string omitted(size_t count, const char* what) { return "... " + std::to_string(count) + " " + what; }

/// Keeps the start and the end of a long list.
std::vector<std::string> abridged(std::vector<std::string> items, size_t most, const char* what) {
  if (items.size() <= most + 1) return items;
  const size_t dropped = items.size() - most;
  items.insert(items.erase(items.begin() + most / 2, items.end() - most / 2), omitted(dropped, what));
  return items;
}

class CounterexamplePrinter {
public:
  CounterexamplePrinter(const Counterexample& example, Palette paint) : example(example), paint(paint) {
    if (!example.summary.empty())
      line(1, paint.strong(printable(example.summary)));
    else if (example.needs != Needs::Defined)
      line(1, "this needs an input that is " + std::string(nameOf(example.needs)));
    if (example.divergence) printDivergence(*example.divergence);
    if (!example.repairs.empty())
      heading(example.repairs.size() == 1 ? "proved repair:" : "proved repairs, any one of:");
    for (const std::string& repair : example.repairs) line(2, paint.good(printable(repair)));
    printValues("inputs:", example.inputs);
    printValues("memory:", example.memory);
    printExecution("source", example.source);
    printExecution("target", example.target);
  }

  std::string text;

private:
  void line(size_t depth, const std::string& content) {
    text += std::string(2 * depth, ' ') + content + '\n';
  }

  void heading(const std::string& title) {
    if (!example.summary.empty()) text += '\n';
    line(1, title);
  }

  void printDivergence(const Divergence& at) {
    const Execution& run = at.side == "source" ? example.source : example.target;
    heading("the sides part at this instruction of the " + printable(at.side) +
            (run.path.size() > 1 ? ", in " + printable(at.block) : "") +
            (at.iteration ? ", on iteration " + std::to_string(at.iteration) : "") + ":");
    line(2, paint.bad(printable(at.instruction)));
    line(2, printable(at.detail));
    if (!at.cause.empty()) line(2, printable(at.cause));
  }

  std::string valueLine(const NamedValue& value) const {
    const std::string note = value.irrelevant  ? "does not matter"
                             : value.iteration ? "iteration " + std::to_string(value.iteration)
                                               : "";
    return printable(value.type + " " + value.name + " = " + value.value) +
           (note.empty() ? "" : paint.faint("  (" + note + ")"));
  }

  void printValues(const char* title, std::vector<NamedValue> values) {
    std::erase_if(values, std::mem_fn(&NamedValue::dead));
    if (!values.empty()) heading(title);
    for (const NamedValue& value : values) line(2, valueLine(value));
  }

  void printExecution(const std::string& side, const Execution& run) {
    heading(side + ": " + printable(run.result));
    if (run.path.size() > 1)
      line(2, "path: " + printable(llvm::join(abridged(run.path, mostBlocks, "blocks"), " -> ")));
    printTrace(side, run.trace);
    if (!run.calls.empty()) line(2, "calls:");
    std::vector<std::string> calls;
    calls.reserve(run.calls.size());
    for (const std::string& call : run.calls)
      calls.push_back(std::to_string(calls.size() + 1) + ". " + printable(call));
    for (const std::string& call : abridged(calls, mostCalls, "calls")) line(3, call);
  }

  /// The values that lead to the fault; of many, those around the parting.
  void printTrace(const std::string& side, std::vector<NamedValue> trace) {
    // An alloca's value is its own name.
    std::erase_if(trace, [](const NamedValue& value) { return value.dead || value.name == value.value; });
    const auto isParting = [&](const NamedValue& value) {
      const std::optional<Divergence>& at = example.divergence;
      return at && at->name == value.name && at->iteration == value.iteration;
    };
    // An inner loop counts its iterations anew each time that it is entered.
    auto found = llvm::find_if(trace, [&](const NamedValue& value) {
      return isParting(value) &&
             example.divergence->detail.find("gives " + value.value + ",") != std::string::npos;
    });
    if (found == trace.end()) found = llvm::find_if(trace, isParting);
    const size_t parting = found - trace.begin(),
                 end = std::min(trace.size(), std::max(parting + mostValues / 3, mostValues)),
                 first = end - std::min(end, mostValues);
    if (first != 0) line(2, paint.faint(omitted(first, first == 1 ? "earlier value" : "earlier values")));
    for (size_t index = first; index < end; ++index)
      line(2, valueLine(trace[index]) + (index == parting && example.divergence->side == side
                                             ? paint.bad("  <- the sides part here")
                                             : ""));
    if (end != trace.size())
      line(2, paint.faint(
                  omitted(trace.size() - end, end + 1 == trace.size() ? "later value" : "later values")));
  }

  const Counterexample& example;
  Palette paint;
};

} // namespace

std::string renderCounterexample(const Counterexample& counterexample, Palette paint) {
  return CounterexamplePrinter(counterexample, paint).text;
}

} // namespace verifold
