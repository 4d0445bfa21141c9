// `show`, `lookup` and `prune`.

#include "cli/backend.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/report_flags.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"
#include "server/http/body.h"

namespace verifold {

namespace {

/// A command that prints what is stored. Its status says whether it was found, and not what it says.
class Reader : public Command {
public:
  std::vector<Option> flags() override {
    std::vector<Option> flags = format.flags();
    llvm::append_range(flags, backend.flags());
    return flags;
  }

protected:
  int print(const Report& report) const {
    writeOutput("-", format.render(report));
    return status::success;
  }

  FormatFlags format;
  Backend backend;
};

class ShowCommand final : public Reader {
public:
  Usage usage() const override { return {"show", "Print a stored report", "ID", 1, 1}; }

  std::vector<Option> flags() override {
    std::vector<Option> flags = Reader::flags();
    flags.push_back({"input", &input, "N", "Print the report's first or second input file instead"});
    return flags;
  }

  int run(const std::vector<std::string>& ids) override {
    if (!input) return print(backend.report(ids[0]));
    std::vector<InputFile> files = backend.filesOf(ids[0]);
    if (input > files.size())
      throw Error("not_found", "the report has no input file " + std::to_string(input));
    writeOutput("-", files[input - 1].bytes);
    return status::success;
  }

private:
  unsigned input = 0;
};

class LookupCommand final : public Reader {
public:
  Usage usage() const override {
    return {"lookup", "Find the stored report on some IR, or search the counterexamples", "FILE", 0, 2};
  }

  std::vector<Option> flags() override {
    std::vector<Option> flags = {
        {"label", &labels, "K=V", "Only counterexamples with this label; repeatable"},
        {"fold", &search.step, "NAME", "Only counterexamples to this fold or pass"},
        {"function", &search.function, "NAME", "Only this function"},
        {"limit", &search.limit, "N", "The most counterexamples to list"},
        {"cursor", &search.cursor, "TEXT", "Go on from where an earlier list ended"},
    };
    llvm::append_range(flags,
                       optionsNamed({"source-prefix", "target-prefix"}, request.options, request.kind));
    llvm::copy_if(optionTable(request.kind, request.options), std::back_inserter(flags),
                  [](const Option& option) { return !(option.traits & Option::Neutral); });
    llvm::append_range(flags, Reader::flags());
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    if (paths.empty()) return list();
    if (!labels.empty() || !search.step.empty())
      throw Error("usage", "give either files, or --label and --fold");
    request.files = readInputs(paths);
    if (!search.function.empty()) request.options.functions = {search.function};
    return print(backend.lookUp(request));
  }

private:
  int list() {
    if (!format.isText() && !format.isJson())
      throw Error("usage", "a list of counterexamples is text or JSON");
    search.labels = parseLabels(labels);
    Json page = backend.counterexamples(search);
    while (page["items"].empty() && page.contains("next")) {
      search.cursor = page["next"];
      page = backend.counterexamples(search);
    }
    writeOutput("-", format.isJson() ? dumpJson(page, 2) + '\n' : describe(page));
    return status::success;
  }

  static std::string describe(const Json& page) {
    std::string text;
    for (const Json& item : page.at("items")) {
      std::string heading = "report " + item.value("id", "") + ", " + item.value("created", "");
      for (const auto& label : item.at("labels").items())
        heading += ", " + label.key() + "=" + label.value().get<std::string>();
      text += printable(heading) + '\n' + renderResult(item, terminalPalette());
    }
    if (page.contains("next"))
      text += "There may be more: add --cursor " + printable(page.value("next", "")) + '\n';
    return text.empty() ? "No stored counterexample matches.\n" : text;
  }

  Request request{.kind = "check"};
  Search search;
  std::vector<std::string> labels;
};

class PruneCommand final : public Command {
public:
  Usage usage() const override { return {"prune", "Delete old reports from the store"}; }

  std::vector<Option> flags() override {
    return {{"older-than", &days, "DAYS", "Delete reports made more than this long ago; 0 is all",
             Option::Required},
            store.flag(),
            jsonFlag(json)};
  }

  int run(const std::vector<std::string>&) override {
    constexpr double secondsADay = 86400, mostDays = 1e6;
    if (!(days >= 0 && days <= mostDays))
      throw Error("bad_option", "--older-than must be a number of days, 0 or more");
    size_t count = store.openExisting()->prune(time(nullptr) + 1 - static_cast<int64_t>(days * secondsADay));
    writeOutput("-",
                (json ? dumpJson({{"deleted", count}}) : "Reports deleted: " + std::to_string(count)) + '\n');
    return status::success;
  }

private:
  double days = 0;
  StoreFlag store;
  bool json = false;
};

} // namespace

std::unique_ptr<Command> makeShowCommand() { return std::make_unique<ShowCommand>(); }
std::unique_ptr<Command> makeLookupCommand() { return std::make_unique<LookupCommand>(); }
std::unique_ptr<Command> makePruneCommand() { return std::make_unique<PruneCommand>(); }

} // namespace verifold
