#include "proofs/report/printable.h"
#include "proofs/report/text.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

namespace {

std::string line(size_t depth, const std::string& text) {
  return std::string(2 * depth, ' ') + printable(text) + '\n';
}

std::string lines(const std::vector<NamedValue>& values) {
  std::string text;
  for (const NamedValue& value : values) text += line(2, value.type + " " + value.name + " = " + value.value);
  return text;
}

std::string describe(const char* side, const Execution& execution) {
  std::string text = line(1, side + (": " + execution.result));
  if (execution.path.size() > 1) text += line(2, "path: " + llvm::join(execution.path, " -> "));
  text += lines(execution.trace);
  for (const std::string& call : execution.calls) text += line(2, call);
  return text;
}

} // namespace

std::string renderCounterexample(const Counterexample& counterexample) {
  std::string text;
  if (counterexample.needs != Needs::Defined)
    text += line(1, "this needs an input that is " + std::string(nameOf(counterexample.needs)));
  if (!counterexample.inputs.empty()) text += line(1, "inputs:") + lines(counterexample.inputs);
  if (!counterexample.memory.empty()) text += line(1, "memory:") + lines(counterexample.memory);
  return text + describe("source", counterexample.source) + describe("target", counterexample.target);
}

} // namespace verifold
