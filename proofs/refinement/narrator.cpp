#include "proofs/refinement/narrator.h"

#include "encoder/semantics/provenance.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Instructions.h>

namespace verifold {
namespace {

std::string hex(const llvm::APInt& bits) { return "0x" + llvm::toString(bits, 16, false, false, false); }

/// With the fewest digits that give the number back.
std::string floatText(const llvm::APFloat& number) {
  if (number.isNaN()) return "NaN (" + hex(number.bitcastToAPInt()) + ")";
  llvm::SmallString<48> text;
  for (unsigned digits = 1; digits <= 40; ++digits) {
    text.clear();
    number.toString(text, digits, /*FormatMaxPadding=*/6);
    if (number.isInfinity() || llvm::APFloat(number.getSemantics(), text).bitwiseIsEqual(number)) break;
  }
  if (number.isFinite() && text.find_first_of(".E") == llvm::StringRef::npos) text += ".0";
  return text.str().str();
}

std::string numberText(const llvm::APInt& bits, llvm::Type* type) {
  if (type && type->isFloatingPointTy()) return floatText({type->getFltSemantics(), bits});
  if (bits.getBitWidth() == 1) return bits.isOne() ? "true" : "false";
  return llvm::toString(bits, 10, true);
}

} // namespace

Narrator::Narrator(Replay& replay) : replay(replay), valueOf(replay.choices) {
  // So that objects are numbered by the arguments that point to them, and start there.
  for (const Value& argument : replay.encoding(Side::Source).arguments)
    for (Term one : argument)
      if (isPointerLane(one)) lane(one, nullptr);
}

Spot Narrator::spot(const Location& location) {
  return {evaluate(location.object).getZExtValue(), evaluate(location.key).getLimitedValue()};
}

std::string Narrator::place(Spot spot) {
  const Setting& setting = replay.setting;
  if (spot.object == NullObject || spot.object >= AnyObject)
    return spot.key == 0 ? "null" : hex({64, spot.key});
  std::string name;
  uint64_t origin = 0;
  if (const auto known = setting.objects.find(spot.object); known != setting.objects.end()) {
    const std::string& full = known->second.name;
    name = spot.object >= FirstLocal ? full.substr(0, full.rfind('#')) : full;
    origin = evaluate(known->second.base).getLimitedValue();
  } else {
    const size_t index = std::ranges::find(unnamed, spot.object, &Spot::object) - unnamed.begin();
    if (index == unnamed.size()) unnamed.push_back(spot);
    name = "object" + std::to_string(index + 1);
    origin = unnamed[index].key;
  }
  const int64_t offset = llvm::SignExtend64(spot.key - origin, std::min(setting.pair.keyWidth, 64U));
  return name + (offset == 0 ? "" : (offset < 0 ? "" : "+") + std::to_string(offset));
}

void Narrator::tryPicks(Terms fields, llvm::function_ref<void(Valuation&, const Terms&)> look) {
  Unfolder& unfolder = replay.unfolder();
  look(valueOf, llvm::map_to_vector<4>(fields, [&](Term field) { return unfolder.plain(field); }));
  const uint8_t varying = replay.needs() == Needs::Undef ? Varies : VariesAlways;
  if (unfoldings == 0 || llvm::none_of(fields, [&](Term field) { return field.has(varying); })) return;
  --unfoldings;
  try {
    fields = unfolder.target(fields);
  } catch (const LimitReached&) {
    unfoldings = 0;
    return;
  }
  llvm::SetVector<Term> picks;
  for (Term field : fields)
    for (Term part : applicationsIn(field))
      if (unfolder.targetPicks.contains(part)) picks.insert(part);
  std::mt19937_64 random(1);
  for (unsigned trial = 0; trial < 48 && !picks.empty(); ++trial) {
    Model model = replay.choices;
    // Small values come first, since the first few are the ones shown.
    for (Term pick : picks) {
      const unsigned width = pick.width();
      llvm::APInt value(width,
                        trial == 0   ? 1
                        : trial == 1 ? ~uint64_t(0)
                        : trial < 16 ? random() % 4
                                     : random(),
                        true, true);
      if (trial >= 40)
        value = random() % 2 ? llvm::APInt::getSignedMinValue(width) : llvm::APInt::getSignedMaxValue(width);
      model.set(pick.symbol().name, {}, value);
    }
    Valuation in(model);
    look(in, fields);
  }
}

bool Narrator::mayHold(Term condition) {
  bool does = false;
  tryPicks({condition}, [&](Valuation& in, const Terms& fields) { does = does || in.holds(fields[0]); });
  return does;
}

std::string Narrator::lane(Term lane, llvm::Type* type) {
  constexpr size_t mostShown = 4;
  if (lane.is(Op::Lane) && lane[Bits].is(Op::Undef)) return "undef";
  const Scalar any = read(lane);
  Terms all{any.bits, any.poison};
  if (any.provenance) all.push_back(any.provenance);
  std::vector<std::string> members;
  bool isPoison = false;
  tryPicks(all, [&](Valuation& in, const Terms& fields) {
    isPoison = isPoison || in.holds(fields[Poison]);
    if (isPoison || members.size() > mostShown) return;
    const std::string member = any.provenance
                                   ? place({in(fields[Provenance]).trunc(objectWidth).getZExtValue(),
                                            in(fields[Bits]).getLimitedValue()})
                                   : numberText(in(fields[Bits]), type);
    if (!llvm::is_contained(members, member)) members.push_back(member);
  });
  if (isPoison) return "poison";
  if (members.size() == 1) return members[0];
  if (members.size() > mostShown) members.resize(mostShown - 1), members.emplace_back("...");
  return "undef {" + llvm::join(members, ", ") + "}";
}

uint64_t Narrator::partsOf(llvm::Type* type) const {
  if (const auto* vector = llvm::dyn_cast<llvm::VectorType>(type))
    return vector->getElementCount().getKnownMinValue() * (type->isScalableTy() ? replay.setting.vscale : 1);
  return type->isArrayTy() ? std::min<uint64_t>(type->getArrayNumElements(), 1 << 16)
                           : type->getStructNumElements();
}

llvm::SmallVector<llvm::Type*> Narrator::laneTypes(llvm::Type* type) const {
  if (type->isVoidTy() || type->isMetadataTy()) return {};
  if (!type->isVectorTy() && !type->isAggregateType()) return {type};
  llvm::SmallVector<llvm::Type*> types;
  for (const uint64_t index : llvm::seq(partsOf(type)))
    types.append(laneTypes(type->getContainedType(type->isStructTy() ? index : 0)));
  return types;
}

std::vector<std::string> Narrator::lanes(llvm::ArrayRef<Term> lanes, llvm::Type* type) {
  std::vector<std::string> texts;
  for (const auto [one, scalar] : llvm::zip(lanes, laneTypes(type))) texts.push_back(lane(one, scalar));
  return texts;
}

std::vector<std::string> Narrator::lanes(const llvm::Constant& constant) const {
  llvm::Type* type = constant.getType();
  if (llvm::isa<llvm::UndefValue>(constant))
    return {laneTypes(type).size(), llvm::isa<llvm::PoisonValue>(constant) ? "poison" : "undef"};
  if (llvm::isa<llvm::ConstantPointerNull>(constant)) return {"null"};
  if (!type->isVectorTy() && !type->isAggregateType()) {
    if (const auto* real = llvm::dyn_cast<llvm::ConstantFP>(&constant)) return {floatText(real->getValue())};
    const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(&constant);
    return integer ? std::vector{numberText(integer->getValue(), type)} : std::vector<std::string>();
  }
  std::vector<std::string> texts;
  for (const uint64_t index : llvm::seq(partsOf(type))) {
    const llvm::Constant* part =
        type->isScalableTy() ? constant.getSplatValue() : constant.getAggregateElement(index);
    if (part) llvm::append_range(texts, lanes(*part));
  }
  if (texts.size() != laneTypes(type).size()) texts.clear();
  return texts;
}

std::string Narrator::assemble(llvm::ArrayRef<std::string>& lanes, llvm::Type* type) const {
  if (type->isVoidTy()) return "void";
  if (!type->isVectorTy() && !type->isAggregateType()) return lanes.empty() ? "?" : lanes.consume_front();
  std::vector<std::string> parts;
  for (const uint64_t index : llvm::seq(partsOf(type)))
    parts.push_back(assemble(lanes, type->getContainedType(type->isStructTy() ? index : 0)));
  if (type->isVectorTy() && parts.size() > 4 && llvm::all_equal(parts)) return "splat (" + parts[0] + ")";
  const char* brackets = type->isVectorTy() ? "<>" : type->isArrayTy() ? "[]" : "{}";
  return brackets[0] + llvm::join(parts, ", ") + brackets[1];
}

std::string Narrator::value(llvm::ArrayRef<Term>& all, llvm::Type* type) {
  const std::vector<std::string> texts = lanes(all, type);
  all = all.drop_front(texts.size());
  llvm::ArrayRef<std::string> rest = texts;
  return assemble(rest, type);
}

std::string Narrator::call(const Event& event) {
  const auto* site = llvm::dyn_cast<llvm::CallBase>(event.at);
  llvm::ArrayRef<Term> operands = event.operands;
  std::vector<std::string> arguments;
  std::string name = site && site->getCalledFunction() ? "@" + site->getCalledFunction()->getName().str()
                                                       : event.at->getOpcodeName();
  if (site && event.signature.starts_with("cc")) {
    const Term callee = site->isInlineAsm() ? Term() : operands.consume_front();
    if (event.callee)
      name = replay.setting.objects.at(event.callee).name;
    else
      name = callee ? "(*" + lane(callee, nullptr) + ")" : "asm";
    for (const llvm::Use& argument : site->args()) arguments.push_back(value(operands, argument->getType()));
  }
  for (Term rest : operands) arguments.push_back(lane(rest, nullptr));
  return (event.at->isVolatile() ? "volatile " : "") + name + "(" + llvm::join(arguments, ", ") + ")";
}

} // namespace verifold
