#include "cli/commands.h"
#include "cli/files.h"
#include "cli/workers.h"
#include "server/jobs/kinds.h"
#include "server/jobs/versions.h"

#include <CLI/CLI.hpp>
#include <llvm/Support/Path.h>

namespace verifold {

namespace {

std::vector<std::unique_ptr<Command>> allCommands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const JobKind& kind : jobKinds()) commands.push_back(makeJobCommand(kind));
  commands.push_back(makeFoldsCommand());
  commands.push_back(makeLoopsCommand());
  commands.push_back(makeShowCommand());
  commands.push_back(makeLookupCommand());
  commands.push_back(makePruneCommand());
  commands.push_back(makeServeCommand());
  commands.push_back(makeWorkerCommand());
  commands.push_back(makeAliveTvCommand());
  return commands;
}

void addFlag(CLI::App& app, const Option& option) {
  std::string names = (option.name.size() == 1 ? "-" : "--") + option.name;
  std::visit(
      [&]<class Type>(Type* variable) {
        if constexpr (std::is_same_v<Type, bool>) {
          app.add_flag(names, *variable, option.help);
        } else {
          CLI::Option* flag = app.add_option(names, *variable, option.help)->type_name(option.valueName);
          if constexpr (std::is_same_v<Type, std::vector<std::string>>)
            flag->allow_extra_args(false);
          else
            flag->capture_default_str()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
          if (!option.choices.empty()) flag->check(CLI::IsMember(option.choices));
          flag->required(option.traits & Option::Required);
        }
      },
      option.variable);
}

std::string versionText() {
  auto of = versions();
  return "verifold " + of["verifold"] + " (LLVM " + of["llvm"] + ", Z3 " + of["z3"] + ")";
}

/// A link named alive-tv means that command, whose flags may have one dash or two.
std::vector<std::string> normalized(std::vector<std::string> arguments) {
  if (llvm::sys::path::filename(arguments.front()) == aliveTvName)
    arguments.insert(arguments.begin() + 1, aliveTvName);
  arguments.erase(arguments.begin());
  if (!arguments.empty() && arguments.front() == aliveTvName)
    for (std::string& argument : arguments)
      if (argument.size() > 2 && argument[0] == '-' && argument[1] != '-') argument.insert(0, "-");
  return arguments;
}

int runCommandLine(const std::vector<std::string>& arguments) {
  CLI::App app("Verifold proves that rewritten LLVM IR refines the original.", "verifold");
  app.set_version_flag("--version", versionText);
  app.require_subcommand(0, 1);
  auto commands = allCommands();
  Command* chosen = nullptr;
  std::vector<std::string> operands;
  for (const auto& command : commands) {
    Command::Usage usage = command->usage();
    CLI::App* subcommand = app.add_subcommand(usage.name, usage.summary);
    // Declaring every command's flags would take as long as a small proof.
    if (arguments.empty() || usage.name != arguments.front()) continue;
    chosen = command.get();
    if (usage.mostOperands)
      subcommand->add_option(usage.operands, operands)
          ->expected(1, static_cast<int>(usage.mostOperands))
          ->required(usage.leastOperands > 0);
    for (const Option& flag : command->flags()) addFlag(*subcommand, flag);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& problem) {
    throw Error("usage", problem.what() + std::string("; see --help"));
  }
  if (!chosen) {
    std::cerr << app.help();
    return status::badInput;
  }
  return chosen->run(operands);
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
    return runCommandLine(arguments);
  } catch (const std::exception& exception) {
    Error error = Error::from(exception);
    if (wantsJson(arguments)) std::cout << dumpJson(errorToJson(error), 2) << '\n';
    std::cerr << error.describe() << '\n';
    return error.isBadInput() ? status::badInput : status::internalError;
  }
}

} // namespace

} // namespace verifold

int main(int argc, char** argv) {
  using namespace verifold;
  if (argc == 2 && argv[1] == std::string_view(workerCommand)) runWorkerLoop(sessionOpener());
  int status = runAndReport(normalized({argv, argv + argc}));
  std::cout.flush();
  // The libraries' destructors would only free memory.
  std::_Exit(status);
}
