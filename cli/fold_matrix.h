#pragma once

#include "cli/report_flags.h"
#include "cli/workers.h"

namespace verifold {

/// `verifold folds --prove`: runs `fold` on the variants of each fold's examples, and prints the verdicts.
class FoldMatrix {
public:
  std::vector<Option> flags();
  /// Returns the exit status.
  int run(const std::vector<const Fold*>& folds, bool json);

private:
  std::vector<unsigned> chosenWidths() const;

  std::vector<std::string> widths;
  Options options;
  FailOnFlag failOn;
  WorkerFlags workers;
};

} // namespace verifold
