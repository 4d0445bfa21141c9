#pragma once

#include <string>

namespace verifold {

/// 64 random bits, in hexadecimal.
std::string newId();

} // namespace verifold
