#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/workers.h"
#include "server/jobs/kinds.h"

#include <iostream>

namespace verifold {

namespace {

Commands allCommands() {
  Commands commands;
  for (const JobKind& kind : jobKinds()) commands.push_back(makeJobCommand(kind));
  commands.push_back(makeFoldsCommand());
  commands.push_back(makeLoopsCommand());
  commands.push_back(makeReduceCommand());
  commands.push_back(makeFuzzCommand());
  commands.push_back(makeShowCommand());
  commands.push_back(makeLookupCommand());
  commands.push_back(makePruneCommand());
  commands.push_back(makeServeCommand());
  commands.push_back(makeWorkerCommand());
  commands.push_back(makeAliveTvCommand());
  commands.push_back(makeCompletionsCommand(allCommands));
  return commands;
}

/// Reads the raw arguments, because the error may be that they do not parse.
bool wantsJson(const std::vector<std::string>& arguments) {
  for (size_t i = 1; i < arguments.size(); ++i)
    if (arguments[i] == "--json" || arguments[i] == "--format=json" ||
        (arguments[i - 1] == "--format" && arguments[i] == "json"))
      return true;
  return false;
}

int runAndReport(const std::vector<std::string>& arguments) {
  try {
    Commands commands = allCommands();
    Invocation invocation = parseCommandLine(commands, arguments);
    if (invocation.command) return invocation.command->run(invocation.operands);
    (arguments.empty() ? std::cerr : std::cout) << invocation.answer;
    return arguments.empty() ? status::badInput : status::success;
  } catch (const std::exception& exception) {
    Error error = Error::from(exception);
    // Standard output is one document, even if a file cannot be written after the Report.
    if (wantsJson(arguments) && !hasWrittenToStandardOutput())
      std::cout << dumpJson(errorToJson(error), 2) << '\n';
    std::cerr << error.describe() << '\n';
    return error.isBadInput() ? status::badInput : status::internalError;
  }
}

} // namespace

} // namespace verifold

int main(int argc, char** argv) {
  using namespace verifold;
  if (argc == 2 && argv[1] == std::string_view(workerCommand)) runWorkerLoop(sessionOpener());
  int status = runAndReport(argumentsOf({argv, argv + argc}));
  std::cout.flush();
  // The libraries' destructors would only free memory.
  std::_Exit(status);
}
