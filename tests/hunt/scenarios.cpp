#include "tests/hunt/scenarios.h"

#include <llvm/ADT/StringExtras.h>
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

/// The set that a counterexample shows for a scalar, as far as the oracle has its objects.
std::optional<Set> setIn(StringRef text, const Type& type) {
  Set set;
  if (text == "poison") return set;
  if (text.consume_front("undef {")) text.consume_back("}");
  for (StringRef member : split(text, ", ")) {
    if (type.isPointerTy()) {
      const StringRef name = member.take_front(member.find_first_of("+-"));
      const std::array names{"null", "object1", "object2", "@variable", "@table", "@pointer"};
      if (!is_contained(names, name)) return std::nullopt;
      set.object = find(names, name) - names.begin();
      member = member.drop_front(name.size()).ltrim('+');
    }
    int64_t number = 0;
    if (type.isFloatingPointTy() && !member.consume_front("NaN ("))
      number = APFloat(type.getFltSemantics(), member.contains("...") ? "0" : member)
                   .bitcastToAPInt()
                   .getSExtValue();
    else if (!member.empty() && member.rtrim(')').getAsInteger(0, number))
      return std::nullopt;
    set.members.push_back(type.isPointerTy()
                              ? addressOf(set.object) + number
                              : number & maskTrailingOnes<uint64_t>(type.getScalarSizeInBits()));
  }
  set.tidy();
  return set;
}

std::vector<std::optional<Set>> lanesIn(StringRef text, const Type& type) {
  std::vector<std::optional<Set>> lanes;
  for (text = text.trim("<>"); lanes.size() < laneCount(&type);) {
    const StringRef lane = text.take_front(text.find(", ", text.starts_with("undef {") ? text.find('}') : 0));
    lanes.push_back(setIn(lane, *type.getScalarType()));
    text = text.drop_front(lane.size()).ltrim(", ");
  }
  return lanes;
}

} // namespace

Scenarios::Scenarios(const FunctionPair& pair, size_t most, const Counterexample* example)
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
  SmallVector<StringRef> hints;
  if (example) {
    for (const NamedValue& named :
         concat<const NamedValue>(example->inputs, example->memory, example->source.trace))
      SplitString(named.value, hints, " ,<>(){}[]");
    for (const auto [argument, named] : zip_equal(source.args(), example->inputs))
      suggested.push_back(lanesIn(named.value, *argument.getType()));
  }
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
  if (type->isPointerTy() && !dice.oneIn(16))
    set.object = dice.among<uint8_t>({FirstBuffer, FirstBuffer, FirstBuffer, FirstBuffer, SecondBuffer,
                                      SecondBuffer, SecondBuffer, Variable, Table, PointerVariable});
  const auto offset = [&]() -> uint64_t {
    // So that adding a constant of the function comes back into the object.
    if (dice.oneIn(16)) return (dice.below(4) - (dice.among(numbers) * dice.among<uint64_t>({1, 1, 2})));
    return dice.oneIn(2) ? 0 : dice.oneIn(2) ? dice.below(4) * 2 : dice.below(14) - uint64_t(3);
  };
  for (unsigned members = kind < 4 ? 1 : kind < 6 ? 2 : 3; members > 0; --members)
    set.members.push_back(!type->isPointerTy()     ? randomBits(type, dice)
                          : set.object == NoObject ? 0
                                                   : addressOf(set.object) + offset());
  set.tidy();
  return set;
}

std::vector<Object> Scenarios::randomObjects(bool areDefined, Dice& dice) const {
  std::vector<Object> objects(OutsideObjects);
  LLVMContext& context = source.getContext();
  for (const uint8_t number : {FirstBuffer, SecondBuffer, Variable}) {
    const bool isBuffer = number != Variable;
    const bool isLong = !suggested.empty() && dice.oneIn(16);
    for (unsigned size = !isBuffer ? 4 : isLong ? 520 : dice.oneIn(4) ? dice.below(17) : 10; size > 0; --size)
      objects[number].bytes.push_back(
          {randomSet(Type::getInt8Ty(context), areDefined || !dice.oneIn(2), dice)});
    objects[number].isWritable = !isBuffer || !dice.oneIn(12);
  }
  objects[Table] = {{{{{1}}}, {{{2}}}, {{{0}}}, {{{255}}}}, false};
  const Set pointer = randomSet(PointerType::getUnqual(context), areDefined, dice);
  for (uint8_t part = 0; part < 8; ++part) objects[PointerVariable].bytes.push_back({pointer, 64, part});
  if (!areDefined && dice.oneIn(4))
    objects[PointerVariable].bytes[1 + dice.below(7)] = {randomSet(Type::getInt8Ty(context), false, dice)};
  return objects;
}

Scenario Scenarios::operator()(size_t number) const {
  Dice dice(number);
  const bool isDefined = !dice.oneIn(3), follows = !exhaustive && !suggested.empty() && dice.oneIn(2);
  Scenario scenario;
  for (const Argument& argument : source.args()) {
    Sets& lanes = scenario.arguments.emplace_back(laneCount(argument.getType()));
    const bool isPromised = argument.hasAttribute(Attribute::NoUndef),
               followsHere = follows && !dice.oneIn(4);
    for (Set& lane : lanes) {
      if (const auto given =
              followsHere ? suggested[argument.getArgNo()][&lane - lanes.data()] : std::nullopt) {
        lane = *given;
        continue;
      }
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

} // namespace verifold::testing
