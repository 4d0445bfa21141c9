#pragma once

#include "cli/command.h"

namespace verifold {

struct JobKind;

/// The command that runs one kind of job on files: `check`, `fold` or `opt`.
std::unique_ptr<Command> makeJobCommand(const JobKind& kind);
std::unique_ptr<Command> makeFoldsCommand();
std::unique_ptr<Command> makeLoopsCommand();
std::unique_ptr<Command> makeReduceCommand();
std::unique_ptr<Command> makeFuzzCommand();
std::unique_ptr<Command> makeShowCommand();
std::unique_ptr<Command> makeLookupCommand();
std::unique_ptr<Command> makePruneCommand();
std::unique_ptr<Command> makeServeCommand();
std::unique_ptr<Command> makeWorkerCommand();
std::unique_ptr<Command> makeAliveTvCommand();
std::unique_ptr<Command> makeCompletionsCommand(Commands (*allCommands)());

constexpr const char* aliveTvName = "alive-tv";

} // namespace verifold
