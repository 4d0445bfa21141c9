#pragma once

#include "server/jobs/options.h"

#include <memory>
#include <set>

namespace verifold {

namespace status {
constexpr int success = 0;
constexpr int refuted = 1;
constexpr int badInput = 2;
constexpr int undecided = 3;
constexpr int internalError = 4;
} // namespace status

/// A subcommand. To add one, derive from this in a new file, and list it in commands.h and main.cpp.
class Command {
public:
  struct Usage {
    std::string name;
    std::string summary;
    std::string operands; ///< Such as "FILE".
    unsigned leastOperands = 0;
    unsigned mostOperands = 0;
  };

  virtual ~Command() = default;

  virtual Usage usage() const = 0;
  /// The flags, bound to this object's members.
  virtual std::vector<Option> flags() = 0;
  /// Returns the exit status. May throw an Error.
  virtual int run(const std::vector<std::string>& operands) = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Every command that prints a result takes this flag. With it, errors are JSON too.
inline Option jsonFlag(bool& json) { return {"json", &json, "", "Print JSON and nothing else"}; }

/// Some of the options of a kind of job, or of every kind, for a command that is not one.
inline std::vector<Option> optionsNamed(const std::set<std::string>& names, Options& options,
                                        std::string_view kind = "") {
  std::vector<Option> table = optionTable(kind, options);
  std::erase_if(table, [&](const Option& option) { return !names.contains(option.name); });
  return table;
}

} // namespace verifold
