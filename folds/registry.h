#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace llvm {
class Instruction;
}

namespace verifold {

namespace folds {
class Site;
struct Rewrite;
} // namespace folds

/// When a legal rewrite is worth making. `--ignore-cost` makes every one.
enum class Profit {
  NoLarger,   ///< It adds no more instructions than it removes.
  TargetCost, ///< What it adds costs the target no more than what it removes.
  Always,     ///< The fold decides for itself. Only such a fold may edit the function in place.
};

struct Fold {
  std::string_view name; ///< FAMILY.NAME
  std::string_view identity;
  std::string_view conditions;
  Profit profit = Profit::NoLarger;
  /// Names of the special cases that this fold covers, separated by spaces. Each selects the fold.
  std::string_view covers;
  /// Tries the fold with the given instruction as the root of its pattern.
  folds::Rewrite (*rewrite)(llvm::Instruction& root, folds::Site& site) = nullptr;

  std::string_view family() const { return name.substr(0, name.find('.')); }
  std::vector<std::string_view> aliases() const;
  /// Whether this is the fold's name, its family or one of its aliases.
  bool answersTo(std::string_view selector) const;
  /// The IR of folds/FAMILY/examples/NAME.ll: functions that the fold rewrites.
  std::string_view example() const;
};

/// Every built-in fold, in the order in which the driver tries them.
std::span<const Fold> allFolds();

/// An error message for the first selector that no fold answers to, if there is one.
std::optional<std::string> unknownFold(std::span<const std::string> selectors);

} // namespace verifold
