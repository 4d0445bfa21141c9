#include "cli/command_line.h"

#include "cli/commands.h"
#include "proofs/report/error.h"
#include "server/jobs/versions.h"

#include <CLI/CLI.hpp>
#include <llvm/Support/Path.h>

namespace verifold {

namespace {

void addFlag(CLI::App& app, const Option& option) {
  std::visit(
      [&]<class Type>(Type* variable) {
        if constexpr (std::is_same_v<Type, bool>) {
          app.add_flag(spelling(option), *variable, option.help);
        } else {
          CLI::Option* flag =
              app.add_option(spelling(option), *variable, option.help)->type_name(option.valueName);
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

/// LLVM's programs take a long flag with one dash or two. Values, and all after "--", stay as they are.
void doubleTheDashes(std::vector<std::string>& arguments, const std::vector<Option>& flags) {
  for (auto word = arguments.begin(); word != arguments.end() && *word != "--"; ++word) {
    if (word->size() > 2 && (*word)[0] == '-' && (*word)[1] != '-') word->insert(0, "-");
    bool valueFollows = llvm::any_of(flags, [&](const Option& flag) {
      return *word == spelling(flag) && !std::holds_alternative<bool*>(flag.variable);
    });
    if (valueFollows && word + 1 != arguments.end()) ++word;
  }
}

} // namespace

std::string spelling(const Option& flag) { return (flag.name.size() == 1 ? "-" : "--") + flag.name; }

std::vector<std::string> argumentsOf(std::vector<std::string> argv) {
  if (!argv.empty() && llvm::sys::path::filename(argv.front()) == aliveTvName)
    argv.front() = aliveTvName;
  else if (!argv.empty())
    argv.erase(argv.begin());
  return argv;
}

Invocation parseCommandLine(const Commands& commands, std::vector<std::string> arguments) {
  CLI::App app("Verifold proves that rewritten LLVM IR refines the original.", "verifold");
  app.set_version_flag("--version", versionText);
  app.require_subcommand(0, 1);
  Invocation invocation;
  for (const auto& command : commands) {
    Command::Usage usage = command->usage();
    CLI::App* subcommand = app.add_subcommand(usage.name, usage.summary);
    // Declaring every command's flags would take as long as a small proof.
    if (arguments.empty() || usage.name != arguments.front()) continue;
    invocation.command = command.get();
    if (usage.mostOperands)
      subcommand->add_option(usage.operands, invocation.operands)
          ->expected(1, static_cast<int>(usage.mostOperands))
          ->required(usage.leastOperands > 0);
    std::vector<Option> flags = command->flags();
    for (const Option& flag : flags) addFlag(*subcommand, flag);
    if (usage.name != aliveTvName) continue;
    subcommand->set_version_flag("--version", versionText);
    doubleTheDashes(arguments, flags);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    return {.answer = answer.str()};
  } catch (const CLI::ParseError& problem) {
    throw Error("usage", problem.what() + std::string("; see --help"));
  }
  if (arguments.empty()) return {.answer = app.help()};
  if (!invocation.command) throw Error("usage", "the command must come first; see --help");
  return invocation;
}

} // namespace verifold
