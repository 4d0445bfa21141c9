#pragma once

// `check --widths`. A worker retypes the pair, and each width is then an ordinary `check` of two small
// modules.

#include "server/jobs/job.h"

#include <set>

namespace llvm {
class Function;
}

namespace verifold {

/// Reads a list such as "8,16,32-64". Throws an Error that names the option and the bad part.
std::set<unsigned> parseWidths(std::string_view list, const std::string& option = "widths");

/// Gives each result the outcome of its narrowest worst width.
void checkWidths(Job& job, std::vector<Result>& results);

/// The worker's half: {"types", and "source" and "target", or "obstacle"}.
Json retypePair(const llvm::Function& source, const llvm::Function& target, unsigned width);

} // namespace verifold
