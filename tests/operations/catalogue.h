#pragma once

// The instructions that the oracles check, in the notation of Specimen, and inputs for them.

#include "tests/operations/specimen.h"

#include <random>

namespace verifold::testing {

using Texts = std::vector<std::string>;

Texts integerOperations(unsigned width);
Texts vectorOperations();
Texts floatOperations(const std::string& type);
Texts roundingOperations(const std::string& type);
Texts transcendentalOperations(const std::string& type);

/// Each pattern with each word for its `placeholder`.
Texts expand(const Texts& patterns, char placeholder, const Texts& words);

/// Every combination if there are at most `limit`, and otherwise that many. Integers of up to four bits
/// take every value, and other scalars take boundary values and a few random ones.
std::vector<Inputs> inputsFor(const Specimen& specimen, size_t limit, std::mt19937_64& random);

} // namespace verifold::testing
