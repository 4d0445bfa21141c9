#include "server/jobs/options.h"

#include "proofs/report/error.h"
#include "server/jobs/widths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace verifold {

std::vector<Option> optionTable(std::string_view kind, Options& options) {
  using enum Option::Trait;
  std::vector<Option> table;
  if (kind == "check")
    table = {
        {"source-prefix", &options.sourcePrefix, "TEXT", "In one file, how the sources' names start",
         Neutral},
        {"target-prefix", &options.targetPrefix, "TEXT", "In one file, how the targets' names start",
         Neutral},
        {"suggest-flags", &options.suggestFlags, "", "List further flags that a proved target could have"},
        {"widths", &options.widths, "LIST", "Check each pair retyped to these widths, such as 8,16,32-64",
         Neutral},
    };
  if (kind == "fold")
    table = {
        {"fold", &options.fold.only, "NAME", "Apply only this fold or family; repeatable", 0, {}, "folds"},
        {"skip", &options.fold.skip, "NAME", "Leave out this fold or family; repeatable"},
        {"ignore-cost", &options.fold.ignoreCost, "", "Apply every legal fold, profitable or not"},
        {"max-scan", &options.fold.maxScan, "N", "How many instructions a fold may scan"},
        {"stats", &options.stats, "", "Count the applications of each fold", Neutral},
    };
  if (kind == "opt" || kind == "fuzz")
    table = {
        {"passes",
         &options.passes,
         "PIPELINE",
         "The passes to run, as for opt -passes",
         Required | Neutral,
         {},
         "passes"},
        {"opt", &options.optProgram, "PATH", "Run the passes with this build of opt", Local | Neutral},
    };
  table.insert(
      table.end(),
      {
          {"function", &options.functions, "NAME", "Only this function; repeatable", Neutral},
          {"timeout", &options.timeout, "SECONDS", "Wall time for one function, all work included", Neutral},
          {"total-timeout", &options.totalTimeout, "SECONDS",
           "Wall time for the whole run, or 0 for no limit; functions not reached are unknown", Neutral},
          {"memory-limit", &options.memoryLimit, "MIB", "Memory for one worker, or 0 for no limit"},
          {"no-undef-inputs", &options.noUndefInputs, "", "Assume that no input is undef"},
          {"no-poison-inputs", &options.noPoisonInputs, "", "Assume that no input is poison"},
          {"no-repairs", &options.noRepairs, "", "Do not look for repairs of a refuted target"},
          {"repro", &options.repro, "", "Put a program for lli in each counterexample of the JSON report"},
          {"engine", &options.engine, "NAME", "z3 skips every shortcut, as an audit", 0, {"auto", "z3"}},
          {"emit-smt", &options.emitSmt, "DIR", "Write each solver query to this folder", Local | Neutral},
          {"no-cache", &options.noCache, "", "Neither read nor write the store", Neutral},
      });
  return table;
}

std::string Option::key() const {
  std::string key = name;
  std::replace(key.begin(), key.end(), '-', '_');
  return key;
}

OptionValue Option::value() const {
  return std::visit([](const auto* held) { return OptionValue(*held); }, variable);
}

namespace {

bool isEmpty(const OptionValue& value) {
  return value == OptionValue(std::string()) || value == OptionValue(std::vector<std::string>());
}

} // namespace

std::map<std::string, OptionValue> optionValues(std::string_view kind, Options options, unsigned omit) {
  std::map<std::string, OptionValue> values;
  for (const Option& option : optionTable(kind, options))
    if (OptionValue value = option.value(); !(option.traits & omit) && !isEmpty(value))
      values.emplace(option.key(), std::move(value));
  return values;
}

void validate(std::string_view kind, Options options) {
  // Beyond this a deadline would overflow the clock.
  constexpr double mostSeconds = 1e8;
  constexpr unsigned leastMemoryMiB = 64;
  auto require = [](bool holds, const std::string& name, const std::string& rule) {
    if (!holds) throw Error("bad_option", "the option " + name + " must be " + rule);
  };
  for (const Option& option : optionTable(kind, options)) {
    OptionValue value = option.value();
    if (option.traits & Option::Required) require(!isEmpty(value), option.name, "given");
    if (const double* seconds = std::get_if<double>(&value))
      require(*seconds >= 0 && *seconds <= mostSeconds, option.name, "a number of seconds from 0 to 1e8");
    if (!option.choices.empty())
      require(llvm::is_contained(option.choices, std::get<std::string>(value)), option.name,
              llvm::join(option.choices, " or "));
  }
  require(!options.sourcePrefix.empty() && !options.targetPrefix.empty() &&
              options.sourcePrefix != options.targetPrefix,
          "source-prefix", "different from target-prefix, and neither may be empty");
  for (const auto& selectors : {options.fold.only, options.fold.skip})
    if (auto problem = unknownFold(selectors)) throw Error("unknown_fold", *problem);
  if (!options.widths.empty()) parseWidths(options.widths);
  require(options.widths.empty() || !options.suggestFlags, "suggest-flags", "used without widths");
  require(options.timeout > 0, "timeout", "more than 0");
  require(!options.memoryLimit || options.memoryLimit >= leastMemoryMiB, "memory-limit",
          "0, or at least 64 MiB");
}

} // namespace verifold
