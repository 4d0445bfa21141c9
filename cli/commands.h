#pragma once

#include "cli/command.h"

namespace verifold {

struct JobKind;

/// The command that runs one kind of job on files: `check`, `fold` or `opt`.
std::unique_ptr<Command> makeJobCommand(const JobKind& kind);
std::unique_ptr<Command> makeFoldsCommand();

} // namespace verifold
