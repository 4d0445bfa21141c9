#pragma once

#include <string>
#include <vector>

namespace verifold {

/// The least exotic kind of input that shows the fault.
enum class Needs { Defined, Poison, Undef };

/// An input, a computed value or a memory object, printed for people.
struct NamedValue {
  std::string name;
  std::string type;
  std::string value;
};

/// What one side does on the counterexample's inputs.
struct Execution {
  std::string result;             ///< A value, "poison", "void" or "undefined behaviour".
  std::vector<NamedValue> trace;  ///< The values computed, in order.
  std::vector<std::string> path;  ///< The blocks entered, in order.
  std::vector<std::string> calls; ///< Calls and other observable events, in order.
};

struct Counterexample {
  Needs needs = Needs::Defined;
  std::vector<NamedValue> inputs;
  std::vector<NamedValue> memory; ///< The bytes that matter, as they are on entry.
  Execution source;
  Execution target;
};

} // namespace verifold
