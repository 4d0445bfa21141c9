#include "cli/fold_matrix.h"

#include "cli/files.h"
#include "folds/variants/variants.h"
#include "proofs/report/text.h"
#include "server/jobs/kinds.h"
#include "server/jobs/widths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace verifold {

namespace {

constexpr const char* legend =
    "+ proved   X refuted   ? undecided   . the fold does not apply   blank: no such variant\n";

/// The variants of one fold with one variation and one width.
struct Cell {
  unsigned variants = 0;
  unsigned applied = 0;
  Verdict worst = Verdict::Proved;

  char symbol() const {
    if (!applied) return variants ? '.' : ' ';
    return worst == Verdict::Proved ? '+' : worst == Verdict::Refuted ? 'X' : '?';
  }
};

/// What became of the variants of one fold.
struct Block {
  std::map<Variation, std::map<unsigned, Cell>> rows;
  std::vector<Result> failures;

  void add(Variant variant, const Result& result) {
    Cell& cell = rows[variant.variation][variant.width];
    const bool proved = result.outcome.verdict == Verdict::Proved;
    ++cell.variants;
    cell.applied += !result.steps.empty() || !proved;
    cell.worst = std::min(cell.worst, result.outcome.verdict);
    if (!proved) failures.push_back(result);
  }
};

/// Each width is written downwards over its column.
std::string renderHeading(std::span<const unsigned> widths) {
  std::string text;
  for (unsigned place = 1; place <= *std::ranges::max_element(widths); place *= 10) {
    std::string line = llvm::formatv("{0,-11}", place == 1 ? "width" : "");
    for (unsigned width : widths) line += width < place ? ' ' : char('0' + width / place % 10);
    text.insert(0, line + '\n');
  }
  return text;
}

std::string renderBlock(const Fold& fold, Block& block, std::span<const unsigned> widths) {
  std::string text = std::string(fold.name) + '\n';
  for (auto& [variation, cells] : block.rows) {
    text += llvm::formatv("  {0,-9}", variationNames[size_t(variation)]);
    for (unsigned width : widths) text += cells[width].symbol();
    text += '\n';
  }
  // One cause usually fails at many widths, so the worst failure stands for the rest.
  const auto worst = std::ranges::min_element(block.failures, {},
                                              [](const Result& result) { return result.outcome.verdict; });
  if (worst == block.failures.end()) return text;
  text += llvm::formatv("  @{0}: {1}: {2}\n", worst->function, nameOf(worst->outcome.verdict),
                        explainVerdict(*worst));
  return worst->outcome.counterexample ? text + renderCounterexample(*worst->outcome.counterexample) : text;
}

Json blockToJson(const Fold& fold, const Block& block) {
  Json cells = Json::array();
  for (const auto& [variation, row] : block.rows)
    for (const auto& [width, cell] : row) {
      cells.push_back({{"variation", variationNames[size_t(variation)]},
                       {"width", width},
                       {"variants", cell.variants},
                       {"applied", cell.applied}});
      if (cell.applied) cells.back()["verdict"] = nameOf(cell.worst);
    }
  return {{"name", fold.name}, {"cells", std::move(cells)}, {"failures", block.failures}};
}

} // namespace

std::vector<Option> FoldMatrix::flags() {
  std::vector<Option> flags = optionsNamed({"timeout", "memory-limit", "engine"}, options);
  flags.push_back({"width", &widths, "LIST", "With --prove, only these widths, such as 8,32-64; repeatable"});
  flags.push_back(failOn.flag());
  flags.push_back(workers.flag());
  return flags;
}

std::vector<unsigned> FoldMatrix::chosenWidths() const {
  const std::set<unsigned> chosen =
      parseWidths(widths.empty() ? "1-64,128" : llvm::join(widths, ","), "width");
  return {chosen.begin(), chosen.end()};
}

int FoldMatrix::run(const std::vector<const Fold*>& folds, bool json) {
  const std::vector<unsigned> columns = chosenWidths();
  validate("fold", options);
  failOn.validate();
  WorkerPool pool = workers.makePool();
  if (!json) writeOutput("-", renderHeading(columns));
  Json blocks = Json::array();
  Report applied;
  for (const Fold* fold : folds) {
    Variants variants = variantsOf(*fold, columns);
    Request request{
        .kind = "fold", .files = {{std::string(fold->name), std::move(variants.ir)}}, .options = options};
    request.options.fold = {.only = {std::string(fold->name)}, .ignoreCost = true};
    std::vector<Result> results;
    if (!variants.functions.empty()) results = runJob(request, {.workers = pool}).report.results;
    Block block;
    for (auto [variant, result] : llvm::zip_equal(variants.functions, results)) {
      block.add(variant, result);
      if (result.steps.empty() && result.outcome.verdict == Verdict::Proved) continue;
      applied.results.push_back({.outcome = {.verdict = result.outcome.verdict}});
    }
    if (json)
      blocks.push_back(blockToJson(*fold, block));
    else
      writeOutput("-", renderBlock(*fold, block, columns));
  }
  if (applied.results.empty())
    throw Error("nothing_to_compare", "no fold applies to its examples at these widths");
  applied.verdict = worstVerdict(applied.results);
  writeOutput("-",
              json ? dumpJson({{"verdict", nameOf(applied.verdict)}, {"folds", std::move(blocks)}}, 2) + '\n'
                   : legend + summarize(applied) + '\n');
  return failOn.statusOf(applied);
}

} // namespace verifold
