#include "proofs/reduce/evidence.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

std::string spelling(const Value& value) {
  std::string text;
  raw_string_ostream out(text);
  if (value.hasName()) value.printAsOperand(out, /*PrintType=*/false);
  return text;
}

/// Lane by lane. A source with undef or NaN in it had other options than the one that is shown.
bool allows(StringRef source, StringRef target) {
  if (source == target || source.contains("undef") || source.contains("NaN")) return true;
  if (target.contains("undef")) return source.contains("poison");
  SmallVector<StringRef> allowed, given;
  source.split(allowed, ", ");
  target.split(given, ", ");
  return all_of(zip(allowed, given), [](const auto& lanes) {
    return std::get<0>(lanes).contains("poison") || std::get<0>(lanes) == std::get<1>(lanes);
  });
}

} // namespace

Evidence::Evidence(const Counterexample& counterexample, const Draft& draft)
    : targetName(draft.isPair() ? draft.sides[1]->getName() : "") {
  for (auto [known, run] : zip(values, std::array{&counterexample.source, &counterexample.target})) {
    for (const NamedValue& value : run->trace) known[value.name].push_back(value.value);
    for (const std::string& block : run->path) known[block].emplace_back();
  }
  for (const NamedValue& value : counterexample.target.trace) targetOrder.push_back(value.name);
  for (auto [known, side] : zip(values, draft.sides))
    for (auto [input, argument] : zip(counterexample.inputs, side->args()))
      known[spelling(argument)] = {input.value};
}

ArrayRef<std::string> Evidence::valuesOf(const Value& value) const {
  const Function* function = isa<Argument>(value)     ? cast<Argument>(value).getParent()
                             : isa<BasicBlock>(value) ? cast<BasicBlock>(value).getParent()
                                                      : cast<Instruction>(value).getFunction();
  const auto& known = values[function->getName() == targetName];
  const auto found = known.find(spelling(value));
  return found == known.end() ? ArrayRef<std::string>() : found->second;
}

Constant* Evidence::constantOf(const Row<>& row) const {
  SmallVector<StringRef> held;
  for (const Value* value : row) append_range(held, valuesOf(*value));
  if (held.empty() || !all_equal(held) || !row[0]->getType()->isIntegerTy()) return nullptr;
  Type* type = row[0]->getType();
  if (held[0] == "true" || held[0] == "false") return ConstantInt::get(type, held[0] == "true");
  int64_t number = 0;
  return to_integer(held[0], number, 10) ? ConstantInt::get(type, number, true, true) : nullptr;
}

bool Evidence::differ(const Value& source, const Value& target) const {
  return any_of(zip(valuesOf(source), valuesOf(target)),
                [](const auto& both) { return !allows(std::get<0>(both), std::get<1>(both)); });
}

std::vector<std::string> Evidence::divergences(const Draft& draft) const {
  if (!draft.isPair()) return {};
  StringMap<StringRef> differing;
  for (const Row<Instruction>& twins : draft.twins<Instruction>())
    if (differ(*twins[0], *twins[1])) differing[spelling(*twins[1])] = twins[1]->getName();
  std::vector<std::string> names;
  for (const std::string& spelt : targetOrder)
    if (const auto found = differing.find(spelt); found != differing.end()) {
      names.push_back(found->second.str());
      differing.erase(found);
    }
  return names;
}

} // namespace verifold::reduce
