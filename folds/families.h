#pragma once

#include "folds/registry.h"

/// Each file of folds ends with the list of those that it defines.
namespace verifold::folds {

std::vector<Fold> selectFolds();
std::vector<Fold> binopSelectFolds();
std::vector<Fold> binopAlgebraFolds();
std::vector<Fold> castChainFolds();
std::vector<Fold> castBitFolds();
std::vector<Fold> castTreeFolds();
std::vector<Fold> castBooleanFolds();
std::vector<Fold> castMergeFolds();
std::vector<Fold> vectorMemoryFolds();
std::vector<Fold> vectorReductionFolds();
std::vector<Fold> vectorScalarFolds();
std::vector<Fold> vectorShuffleFolds();
std::vector<Fold> vectorIdentityFolds();
std::vector<Fold> loopFolds();

} // namespace verifold::folds
