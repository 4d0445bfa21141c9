#pragma once

#include "folds/driver.h"
#include "proofs/report/report.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace verifold {

/// A named setting, bound to the variable that holds it. The variable's first value is the default.
struct Option {
  enum Trait : unsigned {
    /// Cannot change a function's verdict, so the cache key leaves it out. Any other option is in the key.
    Neutral = 1,
    /// Names a file or a program, so a server does not take it from a client.
    Local = 2,
    Required = 4,
  };

  std::string name; ///< The flag without its dashes. One letter makes a short flag.
  std::variant<bool*, unsigned*, double*, std::string*, std::vector<std::string>*> variable;
  std::string valueName;
  std::string help;
  unsigned traits = 0;
  std::vector<std::string> choices;
  std::string bodyField; ///< Its name, if an HTTP body has it outside `options` too.

  /// The name in JSON.
  std::string key() const;
  OptionValue value() const;
};

/// What a request may ask for, from the command line or over HTTP.
struct Options {
  double timeout = 10;
  double totalTimeout = 0;
  unsigned memoryLimit = 2048;
  std::vector<std::string> functions;
  std::string sourcePrefix = "src";
  std::string targetPrefix = "tgt";
  std::string widths;
  bool noUndefInputs = false;
  bool noPoisonInputs = false;
  std::string engine = "auto";
  std::string emitSmt;
  bool noCache = false;
  bool noRepairs = false;
  bool repro = false;
  bool suggestFlags = false;
  FoldOptions fold;
  bool stats = false;
  std::string passes;
  std::string optProgram;
};

/// The options of one kind of job. Flags, help, JSON, OpenAPI and the cache key all come from here.
std::vector<Option> optionTable(std::string_view kind, Options& options);

/// The options in force, by key, without empty ones and those that have any of the traits `omit`.
std::map<std::string, OptionValue> optionValues(std::string_view kind, Options options, unsigned omit = 0);

/// Throws an Error that names the option whose value makes no sense.
void validate(std::string_view kind, Options options);

} // namespace verifold
