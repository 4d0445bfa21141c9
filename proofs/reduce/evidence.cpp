#include "proofs/reduce/evidence.h"

#include "proofs/refinement/course.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Constants.h>

using namespace llvm;

namespace verifold::reduce {

using llvm::Value;

namespace {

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

Evidence::Evidence(Replay& replay, const Draft& draft)
    : targetName(draft.isPair() ? draft.sides[1]->getName() : "") {
  Narrator narrator(replay);
  for (const size_t side : seq(draft.sides.size())) {
    Course course(narrator, Side(side));
    for (const BasicBlock* block : course.path) values[side][block->getName()].emplace_back();
    for (const Moment* moment : llvm::concat<Moment* const>(course.arguments, course.moments)) {
      if (moment->lanes.empty()) continue;
      auto& executions = values[side][moment->what->getName()];
      if (executions.empty() && course.side == Side::Target)
        targetOrder.push_back(moment->what->getName().str());
      executions.push_back(course.valueOf(*moment));
    }
  }
}

ArrayRef<std::string> Evidence::valuesOf(const Value& value) const {
  const Function* function = isa<Argument>(value)     ? cast<Argument>(value).getParent()
                             : isa<BasicBlock>(value) ? cast<BasicBlock>(value).getParent()
                                                      : cast<Instruction>(value).getFunction();
  const auto& known = values[function->getName() == targetName];
  const auto found = known.find(value.getName());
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
  StringSet<> differing;
  for (const Row<Instruction>& twins : draft.twins<Instruction>())
    if (differ(*twins[0], *twins[1])) differing.insert(twins[1]->getName());
  std::vector<std::string> names;
  copy_if(targetOrder, std::back_inserter(names),
          [&](const std::string& name) { return differing.contains(name); });
  return names;
}

} // namespace verifold::reduce
