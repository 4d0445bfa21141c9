// `completions`: a script for each shell, written from the same definitions that parse the command line.

#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/files.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

namespace {

constexpr const char* shellOperand = "SHELL";
constexpr const char* shells = "bash zsh fish";

/// What may stand for a flag's value or an operand. With none of these, the shell offers nothing.
struct Candidates {
  explicit Candidates(llvm::StringRef valueName, const std::vector<std::string>& choices = {})
      : words(valueName == shellOperand ? shells : llvm::join(choices, " ")),
        files(valueName == "FILE" || valueName == "PATH"), folders(valueName == "DIR") {}
  explicit Candidates(const Option& flag) : Candidates(flag.valueName, flag.choices) {}

  std::string words;
  bool files, folders;
};

bool takesValue(const Option& flag) { return !std::holds_alternative<bool*>(flag.variable); }

/// In single quotes, as all three shells read them, with a backslash before each of `special`.
std::string singleQuoted(llvm::StringRef text, llvm::StringRef special = "") {
  std::string result = "'";
  for (char c : text) {
    if (special.contains(c)) result += '\\';
    result += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return result + "'";
}

std::string bashAction(const Candidates& candidates) {
  if (candidates.files) return "offer=(-f)";
  if (candidates.folders) return "offer=(-d)";
  return "offer=(-W " + singleQuoted(candidates.words) + ")";
}

void writeBash(const Commands& commands, llvm::raw_ostream& out) {
  out << R"(_verifold() {
  local word=$2 previous=$3 offer=(-W '') flags=
  # Bash splits --flag=value into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  case ${COMP_WORDS[1]} in
)";
  std::string names;
  for (const auto& command : commands) {
    Command::Usage usage = command->usage();
    names += usage.name + ' ';
    std::string flags = "--help";
    out << "    " << usage.name << ")\n      case $previous in\n";
    for (const Option& flag : command->flags()) {
      flags += ' ' + spelling(flag);
      if (takesValue(flag))
        out << "        " << spelling(flag) << ") " << bashAction(Candidates(flag)) << " ;;\n";
    }
    out << "        *) " << bashAction(Candidates(usage.operands)) << " flags=" << singleQuoted(flags)
        << " ;;\n      esac ;;\n";
  }
  out << "  esac\n  ((COMP_CWORD == 1)) && offer=(-W " << singleQuoted(names) << R"() flags='--help --version'
  [[ $word == -* ]] && offer=(-W "$flags")
  mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}
complete -o filenames -F _verifold verifold
)";
}

std::string zshAction(const Candidates& candidates) {
  if (candidates.files) return "_files";
  if (candidates.folders) return "_files -/";
  return candidates.words.empty() ? " " : "(" + candidates.words + ")";
}

std::string zshFlag(const Option& flag) {
  bool repeats = std::holds_alternative<std::vector<std::string>*>(flag.variable);
  std::string name = (repeats ? "*" : "") + spelling(flag) + (takesValue(flag) ? "=[" : "[");
  std::string value = takesValue(flag) ? "]:" + flag.valueName + ":" + zshAction(Candidates(flag)) : "]";
  return singleQuoted(name) + singleQuoted(flag.help, "[]:\\") + singleQuoted(value);
}

void writeZsh(const Commands& commands, llvm::raw_ostream& out) {
  out << "#compdef verifold\nif ((CURRENT == 2)); then\n  local -a names=(\n";
  for (const auto& command : commands)
    out << "    " << singleQuoted(command->usage().name + ":" + command->usage().summary) << '\n';
  out << R"(  )
  _describe command names || _arguments --help --version
  return
fi
shift words
((CURRENT--))
case $words[1] in
)";
  for (const auto& command : commands) {
    Command::Usage usage = command->usage();
    out << "  " << usage.name << ") _arguments --help";
    for (const Option& flag : command->flags()) out << " \\\n    " << zshFlag(flag);
    if (usage.mostOperands)
      out << " \\\n    " << singleQuoted("*:" + usage.operands + ":" + zshAction(Candidates(usage.operands)));
    out << " ;;\n";
  }
  out << "esac\n";
}

std::string fishAction(const Candidates& candidates) {
  if (candidates.files) return " -F";
  return " -f -a " + singleQuoted(candidates.folders ? "(__fish_complete_directories)" : candidates.words);
}

void writeFish(const Commands& commands, llvm::raw_ostream& out) {
  out << R"(function __verifold_runs
  set -l words (commandline -opc)
  test "$words[2]" = "$argv[1]"
end
complete -c verifold -f -l help
complete -c verifold -f -n __verifold_runs -l version
)";
  for (const auto& command : commands) {
    Command::Usage usage = command->usage();
    out << "complete -c verifold -f -n __verifold_runs -a " << usage.name << " -d "
        << singleQuoted(usage.summary, "\\") << '\n';
    std::string start = "complete -c verifold -n " + singleQuoted("__verifold_runs " + usage.name);
    out << start << fishAction(Candidates(usage.operands)) << '\n';
    for (const Option& flag : command->flags())
      out << start << (flag.name.size() == 1 ? " -s " : " -l ") << flag.name << " -d "
          << singleQuoted(flag.help, "\\") << (takesValue(flag) ? " -r" + fishAction(Candidates(flag)) : "")
          << '\n';
  }
}

class CompletionsCommand final : public Command {
public:
  explicit CompletionsCommand(Commands (*allCommands)()) : allCommands(allCommands) {}

  Usage usage() const override {
    return {"completions", "Print the completion script for bash, zsh or fish", shellOperand, 1, 1};
  }
  std::vector<Option> flags() override { return {}; }

  int run(const std::vector<std::string>& operands) override {
    const std::string& shell = operands.front();
    auto* write = shell == "bash"   ? writeBash
                  : shell == "zsh"  ? writeZsh
                  : shell == "fish" ? writeFish
                                    : nullptr;
    if (!write) throw Error("usage", "the shell must be bash, zsh or fish, not " + shell);
    std::string script;
    llvm::raw_string_ostream out(script);
    write(allCommands(), out);
    writeOutput("-", script);
    return status::success;
  }

private:
  Commands (*allCommands)();
};

} // namespace

std::unique_ptr<Command> makeCompletionsCommand(Commands (*allCommands)()) {
  return std::make_unique<CompletionsCommand>(allCommands);
}

} // namespace verifold
