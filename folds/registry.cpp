#include "folds/registry.h"

#include "folds/families.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace verifold {
namespace {

constexpr std::pair<std::string_view, std::string_view> examples[] = {
#include "folds/examples.inc"
};

std::vector<Fold> collectFolds() {
  using namespace folds;
  std::vector<Fold> all;
  for (auto group : {selectFolds, binopSelectFolds, binopAlgebraFolds, castChainFolds, castBitFolds,
                     castTreeFolds, castBooleanFolds, castMergeFolds, vectorMemoryFolds, vectorReductionFolds,
                     vectorScalarFolds, vectorIdentityFolds, vectorShuffleFolds, loopFolds})
    llvm::append_range(all, group());
  return all;
}

} // namespace

std::vector<std::string_view> Fold::aliases() const {
  llvm::SmallVector<llvm::StringRef> names;
  llvm::SplitString(covers, names);
  return {names.begin(), names.end()};
}

bool Fold::answersTo(std::string_view selector) const {
  return selector == name || selector == family() || llvm::is_contained(aliases(), selector);
}

std::string_view Fold::example() const {
  for (auto [fold, ir] : examples)
    if (fold == name) return ir;
  return {};
}

std::span<const Fold> allFolds() {
  static const std::vector<Fold> all = collectFolds();
  return all;
}

std::optional<std::string> unknownFold(std::span<const std::string> selectors) {
  for (const std::string& selector : selectors)
    if (llvm::none_of(allFolds(), [&](const Fold& fold) { return fold.answersTo(selector); }))
      return "no fold or family is named '" + selector + "'; `verifold folds` lists them";
  return std::nullopt;
}

} // namespace verifold
