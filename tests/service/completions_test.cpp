// Each shell loads its script and completes some command lines.

#include "tests/service/support/fixture.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold::tests {
namespace {

struct Shell {
  const char* name;
  /// Prints the candidates for the command line in LINE, each at the start of a line.
  const char* completer;
};

constexpr Shell bash{"bash", R"(
  source _verifold
  read -ra COMP_WORDS <<<"$LINE."
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
  _verifold verifold "${COMP_WORDS[-1]%.}" "${COMP_WORDS[-2]}"
  printf '%s\n' "${COMPREPLY[@]}")"};

// Zsh completes only at a terminal. Its `compadd` is told to list what it would add.
constexpr Shell zsh{"zsh", R"(
  zmodload zsh/zpty
  print -r '
    fpath=($PWD $fpath); autoload compinit; compinit -u -D
    compadd() {
      if (( ${@[(I)-[ODA]]} )); then builtin compadd "$@"; return; fi
      local -a found; builtin compadd -O found "$@"; print -rl -- $found >>.found; builtin compadd "$@"
    }
    finish() { zle complete-word; exit }; zle -N finish; bindkey "^I" finish' >.zshrc
  : >.found
  zpty shell ZDOTDIR=$PWD zsh -d -i
  zpty -n -w shell "$LINE"$'\t'
  zpty -r shell >/dev/null
  cat .found)"};

constexpr Shell fish{"fish", "source _verifold; complete -C $LINE"};

struct Completions : InScratch, testing::WithParamInterface<Shell> {
  void SetUp() override {
    write("_verifold", verifold({"completions", GetParam().name}).out);
    write("pair.ll", "");
  }

  std::set<std::string> complete(const std::string& line) const {
    Ran ran = run({GetParam().name, "-c", GetParam().completer}, "",
                  {"LINE=verifold " + line, "HOME=" + path.string(), "TERM=vt100"});
    EXPECT_EQ(ran.err, "");
    std::set<std::string> candidates;
    for (llvm::StringRef row : llvm::split(ran.out, '\n'))
      if (!row.empty()) candidates.insert(row.split('\t').first.str());
    return candidates;
  }
};

TEST_P(Completions, OfferCommandsAndTheirOwnFlags) {
  EXPECT_THAT(complete("lo"), ElementsAre("lookup", "loops"));
  EXPECT_THAT(complete("check --no-"),
              testing::IsSupersetOf({"--no-cache", "--no-poison-inputs", "--no-undef-inputs"}));
  EXPECT_THAT(complete("serve --"), AllOf(Contains("--port"), Not(Contains("--timeout"))));
  EXPECT_THAT(complete("alive-tv --smt-t"), Contains("--smt-to"));
}

TEST_P(Completions, OfferValuesAndFilesWhereTheyFit) {
  EXPECT_THAT(complete("check --engine "), ElementsAre("auto", "z3"));
  EXPECT_THAT(complete("completions "), ElementsAre("bash", "fish", "zsh"));
  EXPECT_THAT(complete("check --json pa"), ElementsAre("pair.ll"));
  EXPECT_THAT(complete("fold -o pa"), ElementsAre("pair.ll"));
  EXPECT_THAT(complete("check --timeout pa"), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(, Completions, testing::Values(bash, zsh, fish),
                         [](const auto& shell) { return shell.param.name; });

using CommandLine = InScratch;

TEST_F(CommandLine, TheVersionNamesLlvmAndZ3) {
  for (const Words& arguments : {Words{"--version"}, Words{"alive-tv", "-version"}})
    EXPECT_THAT(verifold(arguments).out,
                testing::MatchesRegex("verifold [0-9.]+ \\(LLVM 22[0-9.]+, Z3 [0-9.]+\\)\n"));
}

TEST_F(CommandLine, AnUnknownShellIsBadUsage) { EXPECT_EQ(verifold({"completions", "csh"}).status, 2); }

} // namespace
} // namespace verifold::tests
