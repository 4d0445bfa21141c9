#include "cli/commands.h"
#include "cli/files.h"
#include "server/jobs/fold_list.h"

#include <llvm/Support/FormatVariadic.h>

namespace verifold {

namespace {

class FoldsCommand final : public Command {
public:
  Usage usage() const override { return {"folds", "List the built-in folds"}; }
  std::vector<Option> flags() override { return {jsonFlag(json)}; }

  int run(const std::vector<std::string>&) override {
    writeOutput("-", json ? dumpJson(listFolds(), 2) + '\n' : table());
    return status::success;
  }

private:
  static std::string table() {
    std::string text;
    for (const Fold& fold : allFolds()) {
      text += llvm::formatv("{0,-34} {1}\n", fold.name, fold.identity);
      if (!fold.conditions.empty()) text += llvm::formatv("{0,-34}   {1}\n", "", fold.conditions);
    }
    return text;
  }

  bool json = false;
};

} // namespace

std::unique_ptr<Command> makeFoldsCommand() { return std::make_unique<FoldsCommand>(); }

} // namespace verifold
