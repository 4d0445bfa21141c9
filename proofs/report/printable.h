#pragma once

#include <string>
#include <string_view>

namespace verifold {

/// Valid UTF-8 on one line: control characters and stray bytes become \XX, as in LLVM's names.
std::string printable(std::string_view text);

/// The same, but line feeds stay.
std::string printableLines(std::string_view text);

} // namespace verifold
