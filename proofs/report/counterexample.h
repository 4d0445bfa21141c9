#pragma once

#include <optional>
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
  unsigned iteration = 0;  ///< Of the innermost loop, from 1.
  bool dead = false;       ///< A computed value that does not lead to the fault.
  bool irrelevant = false; ///< An input whose every value shows a fault.
};

/// What one side does on the counterexample's inputs.
struct Execution {
  std::string result;             ///< A value, "poison", "void" or "undefined behaviour".
  std::vector<NamedValue> trace;  ///< The values computed, in order.
  std::vector<std::string> path;  ///< The blocks entered, in order.
  std::vector<std::string> calls; ///< Calls and other observable events, in order.
};

/// The first instruction, on the way to the fault, at which the two sides part.
struct Divergence {
  std::string side; ///< Its texts name only this side's values.
  std::string instruction;
  std::string name;
  std::string block;
  unsigned position = 0; ///< In the block, from 1.
  unsigned iteration = 0;
  std::string detail;
  std::string cause; ///< The flag or rule that made poison, undef or undefined behaviour.
};

struct Counterexample {
  Needs needs = Needs::Defined;
  std::vector<NamedValue> inputs;
  std::vector<NamedValue> memory; ///< What the functions read from outside, and where the objects lie.
  Execution source;
  Execution target;
  std::string summary; ///< One sentence. It names only the source's values.
  std::optional<Divergence> divergence;
  std::vector<std::string> repairs; ///< Each alone makes the pair proved. They name the target's values.
  std::string repro;                ///< On request, a program for lli.
  std::string noRepro;              ///< Or why there is none.
};

} // namespace verifold
