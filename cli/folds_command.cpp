#include "cli/commands.h"
#include "cli/files.h"
#include "cli/fold_matrix.h"
#include "server/jobs/fold_list.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace verifold {

namespace {

std::string renderList(const std::vector<const Fold*>& folds, bool withExamples) {
  std::string text;
  for (const Fold* fold : folds) {
    text += llvm::formatv("{0}\n  {1}\n  {2}\n", fold->name, fold->identity, fold->conditions);
    if (!fold->covers.empty())
      text += llvm::formatv("  Also named {0}.\n", llvm::join(fold->aliases(), ", "));
    if (withExamples) text += llvm::formatv("\n{0}\n", fold->example());
  }
  return withExamples ? text
                      : text + "\n`verifold folds NAME` adds the example of a fold, or those of a family.\n";
}

/// The catalogue in docs/folds.md.
std::string renderMarkdown(const std::vector<const Fold*>& folds) {
  constexpr const char* profits[] = {"if no larger", "by the cost model", "as stated"};
  auto cell = [](llvm::StringRef text) { return llvm::join(llvm::split(text, '|'), "\\|"); };
  std::string text;
  std::string_view family;
  for (const Fold* fold : folds) {
    if (std::exchange(family, fold->family()) != fold->family())
      text += llvm::formatv("\n### {0}\n\n| Fold | Identity | Conditions | Applied |\n|---|---|---|---|\n",
                            family);
    const std::string aliases =
        fold->covers.empty() ? "" : " Also named " + llvm::join(fold->aliases(), ", ") + ".";
    text += llvm::formatv("| [{0}](../folds/{1}/examples/{2}.ll) | `{3}` | {4}{5} | {6} |\n", fold->name,
                          family, fold->name.substr(family.size() + 1), cell(fold->identity),
                          cell(fold->conditions), aliases, profits[size_t(fold->profit)]);
  }
  return text;
}

class FoldsCommand final : public Command {
public:
  Usage usage() const override {
    return {"folds", "List the built-in folds, or prove them on their examples", "NAME", 0,
            unsigned(allFolds().size())};
  }

  std::vector<Option> flags() override {
    std::vector<Option> flags{jsonFlag(json),
                              {"prove", &prove, "", "Prove each fold on its examples, at every width"}};
    flags.push_back({"markdown", &markdown, "", "Print the list as the tables of the manual"});
    llvm::append_range(flags, matrix.flags());
    return flags;
  }

  int run(const std::vector<std::string>& names) override {
    if (auto problem = unknownFold(names)) throw Error("unknown_fold", *problem);
    const std::vector<const Fold*> folds = FoldOptions{.only = names}.select();
    if (prove) return matrix.run(folds, json);
    if (json)
      writeOutput("-", dumpJson(listFolds({.only = names}), 2) + '\n');
    else
      writeOutput("-", markdown ? renderMarkdown(folds) : renderList(folds, !names.empty()));
    return status::success;
  }

private:
  bool json = false;
  bool markdown = false;
  bool prove = false;
  FoldMatrix matrix;
};

} // namespace

std::unique_ptr<Command> makeFoldsCommand() { return std::make_unique<FoldsCommand>(); }

} // namespace verifold
