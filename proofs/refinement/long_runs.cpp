// Bugs that show only after many iterations are out of the solver's reach, and cheap to run into. With its
// integer arguments fixed, a function mostly follows one path, so it can be unrolled very far.

#include "proofs/refinement/attempt.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include <random>

namespace verifold {
namespace {

constexpr unsigned longBound = 1100;

class FixedArguments final : public Unroller {
public:
  FixedArguments(const llvm::Function& function, std::vector<int64_t> numbers, Model& model,
                 Clock::time_point until)
      : Unroller(longBound), function(function), numbers(std::move(numbers)), model(model), until(until) {}

  Value argument(unsigned index, Value any) override {
    if (!function.getArg(index)->getType()->isIntegerTy()) return any;
    Term variable = any[0][Bits].is(Op::Pick) ? any[0][Bits][1] : any[0][Bits];
    const llvm::APInt value(variable.width(), numbers[index], /*isSigned=*/true, /*implicitTrunc=*/true);
    model.set(variable.symbol().name, {}, value);
    return {makeLane(variable.graph().constant(value))};
  }

  Term value(Term lane, Term, const llvm::Instruction&) override {
    ++values;
    if (values % 256 == 0 && (values > 60'000 || Clock::now() > until))
      throw LimitReached("the run is too long");
    return lane;
  }

private:
  const llvm::Function& function;
  std::vector<int64_t> numbers;
  Model& model;
  Clock::time_point until;
  unsigned values = 0;
};

std::vector<int64_t> numbersToTry(const Pair& pair) {
  std::vector<int64_t> numbers{100, 255, 1000, 37, 7, 0, 1, -1, -100};
  for (const llvm::Function* function : {&pair.source, &pair.target})
    for (const llvm::Instruction& instruction : llvm::instructions(*function))
      for (const llvm::Value* operand : instruction.operand_values())
        if (const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(operand);
            constant && constant->getValue().ugt(4) && constant->getValue().ult(longBound))
          for (const int64_t step : {0, 1, 2}) numbers.push_back(int64_t(constant->getZExtValue()) + step);
  return numbers;
}

} // namespace

std::optional<Outcome> Attempt::runLongInputs(Clock::time_point until) {
  const std::vector<int64_t> pool = numbersToTry(pair);
  const bool hasIntegers = llvm::any_of(
      pair.source.args(), [](const llvm::Argument& argument) { return argument.getType()->isIntegerTy(); });
  std::mt19937 random(1);
  for (unsigned trial = 0; trial < (hasIntegers ? 40 : 1) && Clock::now() < until; ++trial) {
    std::vector<int64_t> numbers(pair.source.arg_size());
    for (int64_t& number : numbers) number = pool[trial < 3 ? trial : random() % pool.size()];
    try {
      Graph own({.deadline = Clock::now() + (until - Clock::now()) / 2});
      Setting within(pair, own, setting.kinds, setting.vscale);
      Decider checker(solver, own, {});
      Model arguments;
      FixedArguments director(pair.source, numbers, arguments, until);
      const Encoding source = encode(within, Side::Source, director),
                     target = encode(within, Side::Target, director);
      if (source.beyondBound.empty() && !target.beyondBound.empty())
        if (std::optional<Outcome> outcome = refuteAsEndless(arguments, longBound, until)) return outcome;
      Finding finding = ExactSearch(within, checker, source, target, false).sample();
      finding.model.merge(arguments);
      if (finding.status != Answer::Sat) continue;
      if (std::optional<Outcome> outcome = replay(finding.model, longBound)) {
        outcome->method = "concrete";
        return outcome;
      }
    } catch (const LimitReached&) {
      continue;
    }
  }
  return std::nullopt;
}

} // namespace verifold
