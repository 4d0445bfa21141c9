#pragma once

#include <string>

namespace verifold::tests {

/// A function from i32 %x to i32 %r, such as define("f", "add i32 %x, 1").
std::string define(const std::string& name, const std::string& instruction);

/// @srcSUFFIX and @tgtSUFFIX. Each `seed` makes a pair that the cache has not seen.
std::string rightPair(const std::string& suffix = "", unsigned seed = 1);
std::string wrongPair(const std::string& suffix = "", unsigned seed = 1);
/// Deciding this one means factoring a number of 192 bits.
std::string endlessPair(const std::string& suffix = "");

/// A function @f that binop.select-zext-cond rewrites to `select i1 %c, i32 65, i32 1`.
std::string foldable();

std::string replaced(std::string text, const std::string& from, const std::string& to);

} // namespace verifold::tests
