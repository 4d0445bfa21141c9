#pragma once

#include "proofs/report/outcome.h"
#include "proofs/report/widths.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace verifold {

/// One application of a fold, or one pass's change to one function.
struct Step {
  std::string name;
  Outcome outcome;
  double seconds = 0;
  bool cached = false;
  bool interprocedural = false;
  /// Two modules that reproduce a refuted step under `verifold check`.
  std::string sourceIr;
  std::string targetIr;
};

struct Result {
  std::string function;
  std::string targetFunction; ///< Set where it differs from `function`.
  std::string file;
  unsigned line = 0; ///< Zero for bitcode.
  Outcome outcome;
  double seconds = 0;
  bool cached = false;
  std::vector<std::string> folds; ///< The steps that were kept.
  std::string blame;              ///< The first step at fault.
  std::vector<Step> steps;
  std::optional<WidthSurvey> widths;
};

using Labels = std::map<std::string, std::string>;
using OptionValue = std::variant<bool, unsigned, double, std::string, std::vector<std::string>>;

struct Report {
  static constexpr unsigned currentSchema = 1;

  unsigned schema = currentSchema;
  std::string id; ///< Set by the store.
  std::string created;
  std::string kind;
  Verdict verdict = Verdict::Proved;
  std::map<std::string, std::string> versions;
  std::map<std::string, OptionValue> options;
  Labels labels;
  std::string ir;
  std::map<std::string, unsigned> stats; ///< Applications of each fold, on request.
  std::vector<Result> results;
};

/// In the order of `Verdict`.
constexpr std::array<std::string_view, 5> verdictNames{"refuted", "unsupported", "unknown", "bounded",
                                                       "proved"};
/// In the order of `Needs`.
constexpr std::array<std::string_view, 3> needsNames{"defined", "poison", "undef"};

inline std::string_view nameOf(Verdict verdict) { return verdictNames[static_cast<size_t>(verdict)]; }
inline std::string_view nameOf(Needs needs) { return needsNames[static_cast<size_t>(needs)]; }

/// How many functions or steps have each verdict.
class Tally {
public:
  void add(Verdict verdict) { ++counts[static_cast<size_t>(verdict)]; }
  unsigned operator[](Verdict verdict) const { return counts[static_cast<size_t>(verdict)]; }
  /// Such as "1 refuted, 2 proved".
  std::string describe() const;

private:
  std::array<unsigned, verdictNames.size()> counts{};
};

Tally tallyResults(const Report& report);
std::map<std::string, Tally> tallySteps(const Report& report);

Verdict worstVerdict(const std::vector<Result>& results);

/// Gives a function the outcome of its first worst step, with all that the other steps assume.
void concludeFromSteps(Result& result);

} // namespace verifold
