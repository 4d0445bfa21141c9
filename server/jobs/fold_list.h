#pragma once

#include "folds/driver.h"
#include "proofs/report/json.h"

namespace verifold {

/// The built-in folds, as `verifold folds --json` and GET /v1/folds give them.
Json listFolds(const FoldOptions& options = {});

} // namespace verifold
