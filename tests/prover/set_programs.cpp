#include "tests/prover/set_programs.h"

#include <llvm/Support/FormatVariadic.h>

#include <algorithm>
#include <bit>
#include <set>

namespace verifold::testing {
namespace {

/// A bit for each member, or one of the two values below.
using Set = unsigned;
constexpr Set poison = 0, undefinedBehaviour = ~0U;

Set everything(unsigned width) { return (1U << (1U << width)) - 1; }
bool isDefined(Set set) { return std::has_single_bit(set); }

std::vector<unsigned> membersOf(Set set) {
  std::vector<unsigned> members;
  for (; set != 0; set &= set - 1) members.push_back(std::countr_zero(set));
  return members;
}

Set arithmetic(const Step& step, Set left, Set right, unsigned width) {
  const bool divides = step.kind == Step::UDiv || step.kind == Step::URem;
  if (divides && (right == poison || (right & 1) != 0)) return undefinedBehaviour;
  const unsigned size = 1U << width;
  Set results = poison;
  for (const unsigned a : membersOf(left))
    for (const unsigned b : membersOf(right)) {
      const unsigned divisor = std::max(b, 1U);
      const unsigned exact =
          std::array{a + b, a - b, a * b, a << b, a & b, a | b, a ^ b, a / divisor, a % divisor}[step.kind];
      if ((step.kind == Step::Shl && b >= width) || (step.noUnsignedWrap && exact >= size)) return poison;
      results |= 1U << (exact % size);
    }
  return results;
}

Set conditional(const Step& step, const std::array<Set, 4>& in) {
  bool mayHold = false, mayFail = false;
  for (const unsigned a : membersOf(in[0]))
    for (const unsigned b : membersOf(in[1])) (a < b ? mayHold : mayFail) = true;
  if (mayHold != mayFail) return mayHold ? in[2] : in[3];
  if (step.kind == Step::Branch) return undefinedBehaviour;
  return !mayHold || in[2] == poison || in[3] == poison ? poison : in[2] | in[3];
}

/// Runs the steps that have no value yet, once for each way that the freezes can go.
void runRest(const SetProgram& program, std::vector<Set>& values, std::set<Set>& outcomes) {
  const Set last = values.back();
  if (last == undefinedBehaviour || values.size() == program.steps.size() + 2) {
    outcomes.insert(program.noundef[2] && !isDefined(last) ? undefinedBehaviour : last);
    return;
  }
  const Step& step = program.steps[values.size() - 2];
  std::array<Set, 4> in{};
  std::ranges::transform(step.operands, in.begin(), [&](const Operand& operand) {
    if (operand.kind == Operand::Value) return values[operand.number];
    if (operand.kind == Operand::Constant) return 1U << operand.number;
    return operand.kind == Operand::Undef ? everything(program.width) : poison;
  });
  const auto goOn = [&](Set value) {
    values.push_back(value);
    runRest(program, values, outcomes);
    values.pop_back();
  };
  if (step.kind == Step::Freeze)
    for (const unsigned member : membersOf(in[0] == poison ? everything(program.width) : in[0]))
      goOn(1U << member);
  else
    goOn(step.kind >= Step::Select ? conditional(step, in) : arithmetic(step, in[0], in[1], program.width));
}

std::set<Set> outcomesOf(const SetProgram& program, Set x, Set y) {
  if ((program.noundef[0] && !isDefined(x)) || (program.noundef[1] && !isDefined(y)))
    return {undefinedBehaviour};
  std::vector<Set> values{x, y};
  std::set<Set> outcomes;
  runRest(program, values, outcomes);
  return outcomes;
}

bool refinesOn(const SetProgram& source, const SetProgram& target, Set x, Set y) {
  const std::set<Set> allowed = outcomesOf(source, x, y);
  if (allowed.contains(undefinedBehaviour)) return true;
  return std::ranges::all_of(outcomesOf(target, x, y), [&](Set have) {
    return have != undefinedBehaviour && std::ranges::any_of(allowed, [&](Set had) {
             return had == poison || (have != poison && (have & ~had) == 0);
           });
  });
}

Operand randomOperand(unsigned width, unsigned values, std::mt19937& random) {
  const unsigned dice = random() % 32;
  if (dice < 3) return {dice < 2 ? Operand::Undef : Operand::Poison};
  if (dice < 9) return {Operand::Constant, unsigned(random() % (1U << width))};
  return {Operand::Value, dice < 18 ? values - 1 : unsigned(random() % values)};
}

Step randomStep(unsigned width, unsigned values, std::mt19937& random) {
  Step step{random() % 8 == 0 ? Step::Freeze : Step::Kind(random() % Step::KindCount)};
  for (Operand& operand : step.operands) operand = randomOperand(width, values, random);
  step.noUnsignedWrap = step.kind <= Step::Shl && random() % 3 == 0;
  return step;
}

/// Gives the operand that names the new step's value.
Operand insertStep(SetProgram& program, size_t position, const Step& inserted) {
  for (Step& step : program.steps)
    for (Operand& operand : step.operands)
      if (operand.kind == Operand::Value && operand.number >= position + 2) ++operand.number;
  program.steps.insert(program.steps.begin() + std::ptrdiff_t(position), inserted);
  return {Operand::Value, unsigned(position + 2)};
}

} // namespace

std::optional<Needs> findFault(const SetProgram& source, const SetProgram& target) {
  const auto kindOf = [](Set set) {
    return isDefined(set) ? Needs::Defined : set == poison ? Needs::Poison : Needs::Undef;
  };
  for (const Needs kind : {Needs::Defined, Needs::Poison, Needs::Undef})
    for (Set x = 0; x <= everything(source.width); ++x)
      for (Set y = 0; y <= everything(source.width); ++y)
        if (std::max(kindOf(x), kindOf(y)) == kind && !refinesOn(source, target, x, y)) return kind;
  return std::nullopt;
}

SetProgram randomProgram(unsigned width, std::mt19937& random) {
  // Two sets at i3 are too many to go through.
  SetProgram program{width, {}, {random() % 8 == 0, width == 3 || random() % 8 == 0, random() % 8 == 0}};
  for (unsigned count = 1 + (random() % 4); count > 0; --count)
    program.steps.push_back(randomStep(width, program.steps.size() + 2, random));
  return program;
}

SetProgram mutated(SetProgram program, std::mt19937& random) {
  const size_t position = random() % program.steps.size(), slot = random() % 2;
  Step& step = program.steps[position];
  const Operand used = step.operands[slot], other = randomOperand(program.width, position + 2, random);
  const auto replaceUse = [&](std::initializer_list<Step::Kind> kinds) {
    Operand value = used;
    size_t next = position;
    for (const Step::Kind kind : kinds)
      value = insertStep(program, next++, {kind, {value, other, used, used}});
    program.steps[next].operands[slot] = value;
  };
  switch (random() % 11) {
  case 0: step = randomStep(program.width, position + 2, random); break;
  case 1: step.operands[slot] = other; break;
  case 2: step.noUnsignedWrap = step.kind <= Step::Shl && !step.noUnsignedWrap; break;
  case 3: step = {Step::Or, {used, Operand{Operand::Constant}}}; break;
  case 4: program.noundef[2 * slot] = !program.noundef[2 * slot]; break;
  case 5: replaceUse({Step::Freeze}); break;
  case 6: replaceUse({Step::Add, Step::Sub}); break;
  case 7: replaceUse({Step::Xor, Step::Xor}); break;
  case 8: replaceUse({Step::Select}); break;
  case 9: replaceUse({Step::Branch}); break;
  default: {
    const Operand twice = insertStep(program, position, {random() % 2 ? Step::And : Step::Or, {used, used}});
    program.steps[position + 1].operands[slot] = twice;
  }
  }
  return program;
}

std::string SetProgram::text(const std::string& name, unsigned padding) const {
  using llvm::formatv;
  const std::string type = "i" + std::to_string(width);
  const auto promise = [&](unsigned index) { return noundef[index] ? "noundef " : ""; };
  std::string text;
  llvm::raw_string_ostream out(text);
  out << formatv("define {0}[2 x {1}] @{2}({1} {3}%v0, {1} {4}%v1, {1} noundef %p0) {{\n", promise(2), type,
                 name, promise(0), promise(1));
  for (unsigned index = 0; index < padding; ++index)
    out << formatv("  %p{0} = {1} {2} %p{3}, %p0\n", index + 1, index % 2 ? "add" : "or", type, index);
  unsigned number = 1;
  for (const Step& step : steps) {
    ++number;
    std::array<std::string, 4> in;
    std::ranges::transform(step.operands, in.begin(), [](const Operand& operand) {
      const std::string digits = std::to_string(operand.number);
      return std::array<std::string, 4>{"%v" + digits, digits, "undef", "poison"}[operand.kind];
    });
    if (step.kind >= Step::Select)
      out << formatv("  %c{0} = icmp ult {1} {2}, {3}\n", number, type, in[0], in[1]);
    if (step.kind == Step::Select)
      out << formatv("  %v{0} = select i1 %c{0}, {1} {2}, {1} {3}\n", number, type, in[2], in[3]);
    else if (step.kind == Step::Branch)
      out << formatv(
          "  br i1 %c{0}, label %a{0}, label %b{0}\na{0}:\n  br label %j{0}\nb{0}:\n  br label %j{0}\n"
          "j{0}:\n  %v{0} = phi {1} [ {2}, %a{0} ], [ {3}, %b{0} ]\n",
          number, type, in[2], in[3]);
    else if (step.kind == Step::Freeze)
      out << formatv("  %v{0} = freeze {1} {2}\n", number, type, in[0]);
    else
      out << formatv("  %v{0} = {1}{2} {3} {4}, {5}\n", number,
                     std::array{"add", "sub", "mul", "shl", "and", "or", "xor", "udiv", "urem"}[step.kind],
                     step.noUnsignedWrap ? " nuw" : "", type, in[0], in[1]);
  }
  out << formatv("  %one = insertvalue [2 x {0}] poison, {0} %v{1}, 0\n  %both = insertvalue [2 x {0}] %one, "
                 "{0} %p{2}, 1\n"
                 "  ret [2 x {0}] %both\n",
                 type, number, padding)
      << "}\n";
  return text;
}

} // namespace verifold::testing
