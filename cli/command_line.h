#pragma once

#include "cli/command.h"

namespace verifold {

struct Invocation {
  Command* command = nullptr; ///< With its flags set. Null if the arguments only ask for `answer`.
  std::vector<std::string> operands;
  std::string answer; ///< The help or the version.
};

/// The words after the program's name. A link named alive-tv means that command.
std::vector<std::string> argumentsOf(std::vector<std::string> argv);

/// Throws an Error for wrong usage.
Invocation parseCommandLine(const Commands& commands, std::vector<std::string> arguments);

/// Such as "--timeout" or "-o".
std::string spelling(const Option& flag);

} // namespace verifold
