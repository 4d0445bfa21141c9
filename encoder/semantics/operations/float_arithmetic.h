#pragma once

// IEEE 754 arithmetic. Signs and NaNs are decided in plain logic, and only magnitudes reach the operators.

#include "encoder/semantics/operations/float_lane.h"

namespace verifold {

Number sumOf(Float a, Float b);
Number productOf(Float a, Float b);
Number quotientOf(Float a, Float b);
Number squareRootOf(Float a);
Float roundToIntegral(Float a, llvm::RoundingMode mode);

} // namespace verifold
