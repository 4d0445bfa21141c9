#pragma once

#include "folds/registry.h"

/// Each file of folds ends with the list of those that it defines.
namespace verifold::folds {

std::vector<Fold> binopSelectFolds();
std::vector<Fold> binopAlgebraFolds();

} // namespace verifold::folds
