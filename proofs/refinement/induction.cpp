#include "proofs/refinement/induction.h"

namespace verifold {

bool proveByInduction(Setting&, Decider&, const std::array<llvm::CycleInfo, 2>&, Clock::time_point) {
  return false;
}

} // namespace verifold
