#pragma once

#include <map>
#include <string>

namespace verifold {

/// Of Verifold, LLVM and Z3, and as "build" a digest of the sources that verdicts depend on.
std::map<std::string, std::string> versions();

} // namespace verifold
