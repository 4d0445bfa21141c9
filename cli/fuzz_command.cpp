#include "cli/backend.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"
#include "server/http/body.h"
#include "server/ir/tidy.h"
#include "server/jobs/fuzz.h"

#include <llvm/Support/FormatVariadic.h>

#include <regex>

namespace verifold {

namespace {

constexpr unsigned defaultCount = 10000;

/// Named in a pipeline, instcombine aborts when a second run would do more, which is no fault.
std::string withoutFixpointChecks(const std::string& passes) {
  return std::regex_replace(passes, std::regex("(^|[(,])instcombine(?=$|[),])"),
                            "$1instcombine<no-verify-fixpoint>");
}

class FuzzCommand final : public Command {
public:
  /// Most checks take a millisecond, and a hard one is better spent on other mutants.
  FuzzCommand() { request.options.timeout = 0.2; }

  Usage usage() const override {
    return {fuzzKind, "Mutate functions, run LLVM's passes, and keep the miscompilations", "FILE", 1,
            1U << 20};
  }

  std::vector<Option> flags() override {
    std::vector<Option> flags = optionsNamed(
        {"passes", "function", "memory-limit", "no-undef-inputs", "no-poison-inputs", "engine", "no-cache"},
        request.options, fuzzKind);
    flags.insert(
        flags.end(),
        {{"seed", &campaign.seed, "N", "The same seed and files give the same mutants"},
         {"count", &campaign.count, "N", "How many mutants to try; with no limit given, 10000"},
         {"total-timeout", &request.options.totalTimeout, "SECONDS", "Start no mutant after this long"},
         {"timeout", &request.options.timeout, "SECONDS", "Wall time for the proof of one mutant"},
         {"o", &findsFolder, "DIR", "Write each find to this folder"},
         {"emit-mutants", &mutantsFolder, "DIR", "Write each mutant that is checked to this folder"},
         {"label", &labels, "K=V", "Tag the stored finds; repeatable"},
         jsonFlag(json)});
    llvm::append_range(flags, backend.flags());
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    const auto start = Clock::now();
    request.labels = parseLabels(labels);
    request.files = readInputs(paths);
    request.options.passes = withoutFixpointChecks(request.options.passes);
    if (!campaign.count && !request.options.totalTimeout) campaign.count = defaultCount;
    for (const std::string& folder : {findsFolder, mutantsFolder})
      if (!folder.empty()) makeOutputFolder(folder);

    WorkerPool pool = backend.workerFlags().makePool(/*silent=*/true);
    FuzzListener listener{.onNewFind = std::bind_front(&FuzzCommand::keep, this),
                          .onProgress = std::bind_front(&FuzzCommand::showProgress, this)};
    if (!mutantsFolder.empty())
      listener.onMutant = [&](size_t number, const std::string& ir) {
        writeOutput(mutantsFolder + "/" + std::to_string(number) + ".ll", ir);
      };
    const FuzzCounts counts = runFuzz(request, campaign, pool, listener);
    progress.reset();
    writeOutput("-", json ? dumpJson(toJson(counts, secondsSince(start)), 2) + '\n'
                          : summary(counts, secondsSince(start)));
    return finds.empty() ? status::success : status::refuted;
  }

private:
  void showProgress(const FuzzCounts& counts) {
    if (!progress) progress.emplace();
    progress->show((std::to_string(finds.size()) + " found; mutants").c_str(), counts.mutants,
                   campaign.count);
  }

  std::optional<Report> storedEarlier(const Labels& tags) {
    try {
      const Json items = backend.counterexamples({.labels = tags, .limit = 1})["items"];
      if (!items.empty()) return backend.report(items[0]["id"]);
    } catch (const Error& error) {
      if (error.code != "not_found") throw;
    }
    return std::nullopt;
  }

  /// A find is kept as the report of `opt` on it, which also names the pass at fault.
  void keep(const Find& find) {
    progress.reset();
    Request replay{.kind = "opt",
                   .files = {{find.key + ".ll", find.ir}},
                   .options = request.options,
                   .labels = request.labels};
    replay.labels[fuzzKind] = find.key;
    replay.options.timeout = std::max(replay.options.timeout, find.failure.empty() ? Options().timeout : 0);
    // The campaign waits for this, and `opt` would try again for each pass that hangs.
    replay.options.totalTimeout = replay.options.timeout + 2 * fuzzStageSeconds;
    replay.options.functions.clear();
    if (!findsFolder.empty()) writeOutput(findsFolder + "/" + replay.files[0].name, find.ir);
    const std::optional<Report> earlier =
        request.options.noCache ? std::nullopt : storedEarlier(replay.labels);
    const Report report = earlier ? *earlier : backend.run(replay);
    finds.push_back({{"key", find.key},
                     {"mutant", find.mutant},
                     {"file", find.file},
                     {"function", find.function},
                     {"known", earlier.has_value()},
                     {"ir", find.ir},
                     {"report", report}});
    if (!find.failure.empty()) finds.back()["failure"] = find.failure;
    if (!json) writeOutput("-", describe(find, report, earlier.has_value()));
  }

  static std::string describe(const Find& find, const Report& report, bool isKnown) {
    std::string text = llvm::formatv("Find {0}: mutant {1}, of @{2} in {3}", find.key, find.mutant,
                                     printable(find.function), printable(find.file));
    if (!find.failure.empty()) text += ", stopped the passes: " + printable(find.failure);
    if (!report.id.empty())
      text += (isKnown ? " (known as report " : " (report ") + printable(report.id) + ")";
    if (isKnown) return text + "\n\n";
    text += "\n\n" + printableLines(find.ir);
    if (find.failure.empty()) text += "\nbecomes\n\n" + printableLines(tidied(report.ir));
    return text + '\n' + renderResult(report.results.at(0)) + '\n';
  }

  static size_t checksIn(const FuzzCounts& counts) {
    return counts.mutants - counts.unchanged - counts.passFailures;
  }

  std::string summary(const FuzzCounts& counts, double seconds) const {
    std::string text =
        llvm::formatv("{0} mutants in {1:f1} s: {2} unchanged", counts.mutants, seconds, counts.unchanged);
    if (counts.passFailures) text += llvm::formatv(", {0} stopped the passes", counts.passFailures);
    if (checksIn(counts))
      text += llvm::formatv(", {0} ({1:f0} checks a second)", counts.checks.describe(),
                            checksIn(counts) / seconds);
    return text +
           llvm::formatv("; {0} distinct {1}\n", finds.size(), finds.size() == 1 ? "find" : "finds").str();
  }

  Json toJson(const FuzzCounts& counts, double seconds) {
    Json verdicts;
    for (auto [index, name] : llvm::enumerate(verdictNames)) verdicts[name] = counts.checks[Verdict(index)];
    for (Json& find : finds) find["hits"] = counts.hits.at(find["key"]);
    return {{"seed", campaign.seed},
            {"passes", request.options.passes},
            {"seconds", seconds},
            {"mutants", counts.mutants},
            {"unchanged", counts.unchanged},
            {"pass_failures", counts.passFailures},
            {"checks", checksIn(counts)},
            {"verdicts", std::move(verdicts)},
            {"finds", finds}};
  }

  Request request{.kind = fuzzKind};
  Campaign campaign;
  std::string findsFolder;
  std::string mutantsFolder;
  std::vector<std::string> labels;
  bool json = false;
  Backend backend;
  std::optional<ProgressLine> progress;
  Json finds = Json::array();
};

} // namespace

std::unique_ptr<Command> makeFuzzCommand() { return std::make_unique<FuzzCommand>(); }

} // namespace verifold
