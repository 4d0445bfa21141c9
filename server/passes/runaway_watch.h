#pragma once

#include "server/pool/clock.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <optional>

namespace verifold {

/// Tells a pipeline that goes round for ever from one that is only long. A sound one comes to each function
/// with each pass a number of times that the sizes of the module and the pipeline bound, however slow it is.
/// Only those visits are progress, and there are finitely many.
class RunawayWatch {
public:
  /// `bytes` is the size of the module and the pipeline together. The pipeline may go on for `patience`
  /// seconds without progress.
  RunawayWatch(llvm::StringSet<> functions, size_t bytes, double patience)
      : functions(std::move(functions)), mostVisits(leastVisits + bytes / bytesAVisit), patience(patience) {}

  /// Takes note that the pass has come to the function, or changed it. Returns false if it is time to stop.
  bool allows(llvm::StringRef pass, llvm::StringRef function, Clock::time_point now = Clock::now()) {
    if (isProgress(pass, function)) {
      stalledSince.reset();
      return true;
    }
    if (!stalledSince) stalledSince = now;
    return std::chrono::duration<double>(now - *stalledSince).count() <= patience;
  }

private:
  static constexpr size_t leastVisits = 1000;
  /// A loop, a function or a pass's name takes several times this, even in bitcode.
  static constexpr size_t bytesAVisit = 8;
  static constexpr size_t mostPasses = 1000;

  /// Passes can make up functions without end, so those share one count.
  bool isProgress(llvm::StringRef pass, llvm::StringRef function) {
    if (visits.size() == mostPasses && !visits.contains(pass)) return false;
    return ++visits[pass][functions.contains(function) ? function : ""] <= mostVisits;
  }

  const llvm::StringSet<> functions;
  const size_t mostVisits;
  const double patience;
  llvm::StringMap<llvm::StringMap<size_t>> visits; ///< By pass, then by function.
  std::optional<Clock::time_point> stalledSince;
};

} // namespace verifold
