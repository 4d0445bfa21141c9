#pragma once

#include <span>

namespace verifold {

/// Script N takes a store from version N to N + 1. A script that has been released never changes.
std::span<const char* const> storeMigrations();

} // namespace verifold
