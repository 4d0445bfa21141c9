#include "cli/commands.h"
#include "cli/files.h"
#include "cli/workers.h"
#include "server/jobs/kinds.h"
#include "server/jobs/versions.h"

#include <CLI/CLI.hpp>

namespace verifold {

namespace {

std::vector<std::unique_ptr<Command>> allCommands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const JobKind& kind : jobKinds()) commands.push_back(makeJobCommand(kind));
  commands.push_back(makeFoldsCommand());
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

int runCommandLine(int argc, char** argv) {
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
    if (argc < 2 || usage.name != argv[1]) continue;
    chosen = command.get();
    if (usage.mostOperands)
      subcommand->add_option(usage.operands, operands)
          ->expected(1, static_cast<int>(usage.mostOperands))
          ->required(usage.leastOperands > 0);
    for (const Option& flag : command->flags()) addFlag(*subcommand, flag);
  }
  try {
    app.parse(argc, argv);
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
bool wantsJson(const std::vector<std::string_view>& arguments) {
  for (size_t i = 1; i < arguments.size(); ++i)
    if (arguments[i] == "--json" || arguments[i] == "--format=json" ||
        (arguments[i - 1] == "--format" && arguments[i] == "json"))
      return true;
  return false;
}

int runAndReport(int argc, char** argv) {
  try {
    return runCommandLine(argc, argv);
  } catch (const std::exception& exception) {
    Error error = Error::from(exception);
    if (wantsJson({argv, argv + argc})) std::cout << dumpJson(errorToJson(error), 2) << '\n';
    std::cerr << error.describe() << '\n';
    return error.isBadInput() ? status::badInput : status::internalError;
  }
}

} // namespace

} // namespace verifold

int main(int argc, char** argv) {
  using namespace verifold;
  if (argc == 2 && argv[1] == std::string_view(workerCommand)) runWorkerLoop(sessionOpener());
  int status = runAndReport(argc, argv);
  std::cout.flush();
  // The libraries' destructors would only free memory.
  std::_Exit(status);
}
