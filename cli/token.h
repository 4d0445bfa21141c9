#pragma once

#include <string>

namespace verifold {

/// VERIFOLD_TOKEN. It is taken out of the environment, which worker processes inherit.
std::string takeToken();

} // namespace verifold
