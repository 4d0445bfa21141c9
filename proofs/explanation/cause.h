#pragma once

#include "proofs/explanation/divergence.h"

namespace verifold {

/// The flag or rule behind any poison, undef or undefined behaviour at the parting, in sentences.
std::string causeOf(Scene& scene, const Parting& parting, Clock::time_point until);

} // namespace verifold
