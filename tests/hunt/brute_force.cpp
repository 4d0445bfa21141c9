#include "tests/hunt/brute_force.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace verifold::testing {
namespace {

using namespace llvm;

constexpr unsigned mostCalls = 40;

unsigned laneCount(const Type* type) {
  return type->isVectorTy() ? cast<FixedVectorType>(type)->getNumElements() : 1;
}

/// How many values one lane of an argument can have.
double optionsFor(const Argument& argument) {
  const double defined = std::exp2(argument.getType()->getScalarSizeInBits());
  return argument.hasAttribute(Attribute::NoUndef) ? defined : std::exp2(defined);
}

bool refines(const Set& target, const Set& source) {
  return source.isPoison() ||
         (!target.isPoison() && (source.object == NoObject || source.object == target.object) &&
          std::ranges::includes(source.members, target.members));
}

bool refinesByte(const Byte& target, const Byte& source) {
  if (source.width == 0) return target.width == 0 || !target.set.isPoison();
  if (source.set.isPoison()) return true;
  if (target.width == 0) return source.set == everything(8);
  return target.width == source.width && target.part == source.part && refines(target.set, source.set);
}

bool refinesObservation(const Observation& target, const Observation& source) {
  const auto refinesObject = [](const auto& both) {
    const auto& [have, had] = both;
    return !had.isAlive || (have.isAlive && std::ranges::equal(have.bytes, had.bytes, refinesByte));
  };
  return target.kind == source.kind && target.callee == source.callee &&
         std::ranges::equal(target.values, source.values, refines) &&
         all_of(zip(target.memory, source.memory), refinesObject);
}

void print(raw_ostream& out, const Set& set) {
  if (set.isPoison()) out << "poison";
  interleave(set.members, out, [&](uint64_t member) { out << format_hex(member, 0); }, "|");
  out << ' ';
}

void print(raw_ostream& out, ArrayRef<Object> objects) {
  for (const Object& object : objects) {
    out << (!object.isAlive ? "dead[ " : object.isWritable ? "[ " : "constant[ ");
    for (const Byte& byte : object.bytes)
      if (byte.width == 0 || byte.set.members.size() == 256)
        out << "undef ";
      else if (byte.part == 0)
        print(out, byte.set);
    out << "] ";
  }
}

std::string describe(const Scenario& scenario, const Trace& source, const Trace& target) {
  std::string text;
  raw_string_ostream out(text);
  out << "inputs: ";
  for (const Sets& argument : scenario.arguments)
    for (const Set& lane : argument) print(out, lane);
  print(out, scenario.objects);
  for (const Trace* trace : {&source, &target}) {
    out << (trace == &source ? "\nsource:" : "\ntarget:");
    for (const Observation& seen : trace->observations) {
      out << "\n  "
          << (seen.callee ? seen.callee->getName()
                          : std::array{"", "returns", "unwinds", "never ends"}[seen.kind])
          << ' ';
      for (const Set& lane : seen.values) print(out, lane);
      print(out, seen.memory);
    }
    if (trace->status == Trace::Undefined) out << " undefined behaviour";
  }
  return text;
}

} // namespace

Scenarios::Scenarios(const FunctionPair& pair, size_t most, ArrayRef<std::string> hints)
    : source(*pair.source) {
  for (const Function* function : {pair.source, pair.target})
    for (const Instruction& instruction : instructions(*function)) {
      usesMemory |= isa<CallInst>(instruction) && !isa<IntrinsicInst>(instruction);
      for (const Value* operand : instruction.operand_values()) {
        if (const auto* integer = dyn_cast<ConstantInt>(operand))
          numbers.push_back(integer->getValue().sextOrTrunc(64).getZExtValue());
        if (const auto* real = dyn_cast<ConstantFP>(operand)) reals.push_back(real->getValue());
        usesMemory |= isa<Constant>(operand) && !isa<Function>(operand) && operand->getType()->isPointerTy();
      }
    }
  numbers.push_back(0);
  for (const double special :
       {0.0, 1.0, 2.0, 0.5, 3.0, 65504.0, 0x1p-24, 0x1p-14, double(INFINITY), double(NAN)})
    reals.emplace_back(special);
  // Hints make up half of what is drawn.
  const size_t copies = 1 + ((numbers.size() + reals.size()) / std::max<size_t>(hints.size(), 1));
  for (const StringRef hint : hints) {
    if (int64_t number = 0; !hint.getAsInteger(0, number)) numbers.append(copies, number);
    if (double real = 0; !hint.getAsDouble(real)) reals.insert(reals.end(), copies, APFloat(real));
  }
  double all = 1;
  for (const Argument& argument : source.args()) {
    usesMemory |= argument.getType()->isPointerTy();
    all *= std::pow(optionsFor(argument), laneCount(argument.getType()));
  }
  exhaustive = !usesMemory && all <= double(most);
  count = exhaustive ? size_t(all) : most;
}

uint64_t Scenarios::randomBits(Type* type, Dice& dice) const {
  const unsigned width = type->getScalarSizeInBits();
  uint64_t bits = dice.bits();
  const uint64_t sign = uint64_t(1) << (width - 1);
  if (const unsigned way = width <= 4 ? 0 : dice.below(8); way >= 4 && type->isFloatingPointTy()) {
    APFloat real = dice.among(reals);
    bool isInexact = false;
    real.convert(type->getFltSemantics(), RoundingMode::NearestTiesToEven, &isInexact);
    bits =
        real.bitcastToAPInt().getZExtValue() + (way == 4 ? dice.below(3) - uint64_t(1) : 0) + (bits & sign);
  } else if (way >= 3) {
    bits = dice.among(numbers) + (way == 4 ? dice.below(3) - uint64_t(1) : 0);
  } else if (way >= 1) {
    bits = (way == 1 ? bits & sign : 0) + dice.below(way == 1 ? 4 : 10) - 2;
  }
  return bits & maskTrailingOnes<uint64_t>(width);
}

Set Scenarios::randomSet(Type* type, bool isDefined, Dice& dice) const {
  const unsigned kind = isDefined ? 0 : dice.below(8);
  if (kind == 7) return {};
  Set set;
  if (type->isPointerTy())
    set.object = dice.oneIn(16) ? uint8_t(NoObject)
                                : dice.among<uint8_t>({FirstBuffer, FirstBuffer, FirstBuffer, SecondBuffer,
                                                       SecondBuffer, Variable, Table});
  for (unsigned members = kind < 4 ? 1 : kind < 6 ? 2 : 3; members > 0; --members)
    set.members.push_back(!type->isPointerTy() ? randomBits(type, dice)
                          : set.object == NoObject
                              ? 0
                              : addressOf(set.object) + (dice.oneIn(2)   ? 0
                                                         : dice.oneIn(2) ? dice.below(4) * 2
                                                                         : dice.below(14) - uint64_t(3)));
  set.tidy();
  return set;
}

std::vector<Object> Scenarios::randomObjects(bool areDefined, Dice& dice) const {
  std::vector<Object> objects(OutsideObjects);
  LLVMContext& context = source.getContext();
  for (const uint8_t number : {FirstBuffer, SecondBuffer, Variable}) {
    const bool isBuffer = number != Variable;
    for (unsigned size = !isBuffer ? 4 : dice.oneIn(4) ? dice.below(17) : 10; size > 0; --size)
      objects[number].bytes.push_back(
          {randomSet(Type::getInt8Ty(context), areDefined || !dice.oneIn(2), dice)});
    objects[number].isWritable = !isBuffer || !dice.oneIn(12);
  }
  objects[Table] = {{{{{1}}}, {{{2}}}, {{{0}}}, {{{255}}}}, false};
  const Set pointer = randomSet(PointerType::getUnqual(context), areDefined, dice);
  for (uint8_t part = 0; part < 8; ++part) objects[PointerVariable].bytes.push_back({pointer, 64, part});
  return objects;
}

Scenario Scenarios::operator()(size_t number) const {
  Dice dice(number);
  const bool isDefined = !dice.oneIn(3);
  Scenario scenario;
  for (const Argument& argument : source.args()) {
    Sets& lanes = scenario.arguments.emplace_back(laneCount(argument.getType()));
    const bool isPromised = argument.hasAttribute(Attribute::NoUndef);
    for (Set& lane : lanes) {
      if (!exhaustive) {
        const Argument& first = *source.getArg(0);
        const bool repeats =
            &argument != &first && argument.getType() == first.getType() && !isPromised && dice.oneIn(8);
        lane = repeats ? scenario.arguments[0][&lane - lanes.data()]
                       : randomSet(argument.getType()->getScalarType(), isDefined || isPromised, dice);
        continue;
      }
      const auto options = size_t(optionsFor(argument)),
                 option = std::exchange(number, number / options) % options;
      for (uint64_t bit = 0; !isPromised && option >> bit != 0; ++bit)
        if ((option >> bit & 1) != 0) lane.members.push_back(bit);
      if (isPromised) lane.members = {option};
    }
  }
  if (usesMemory) scenario.objects = randomObjects(isDefined, dice);
  scenario.answer = [this, isDefined, seed = dice.bits()](unsigned call) {
    Dice own(seed, call);
    Type* byte = Type::getInt8Ty(source.getContext());
    return Answer{call < mostCalls && !own.oneIn(seed % 2 != 0 ? 4 : 40)
                      ? Answer::Returns
                      : own.among({Answer::Unwinds, Answer::Hangs}),
                  randomSet(byte, isDefined, own), randomSet(byte, isDefined, own), own.bits()};
  };
  return scenario;
}

Comparison compare(const FunctionPair& pair, size_t count, function_ref<Scenario(size_t)> scenarios,
                   unsigned mostRuns) {
  Interpreter source(*pair.source), target(*pair.target);
  Comparison comparison;
  // Inputs that cost many runs count for more, so that a pair with many choices takes no longer.
  size_t runsLeft = (4 * count) + (4 * size_t(mostRuns));
  for (size_t number = 0; number < count && !comparison.fault; ++number) {
    if (runsLeft == 0) return {.wasCutShort = true, .informative = comparison.informative};
    const Scenario scenario = scenarios(number);
    std::vector<Trace> allowed;
    const bool isComplete = source.explore(scenario, mostRuns, [&](Trace&& trace) {
      return allowed.emplace_back(std::move(trace)).status == Trace::Fine;
    });
    runsLeft -= std::min(runsLeft, allowed.size());
    if (allowed.back().status == Trace::Undefined) continue;
    bool isKnown = isComplete;
    const auto isAllowed = [&](Trace&& trace) {
      runsLeft -= std::min<size_t>(runsLeft, 1);
      isKnown &= trace.status != Trace::Unknown;
      const auto allows = [&](const Trace& theirs) {
        return std::ranges::equal(trace.observations, theirs.observations, refinesObservation);
      };
      if (trace.status == Trace::Undefined || (trace.status == Trace::Fine && none_of(allowed, allows)))
        comparison.fault = describe(scenario, allowed[0], trace);
      return !comparison.fault;
    };
    if (isComplete && !target.explore(scenario, mostRuns, isAllowed)) comparison.wasCutShort = true;
    comparison.wasCutShort |= !isKnown;
    comparison.informative += isKnown;
  }

  return comparison;
}

} // namespace verifold::testing
