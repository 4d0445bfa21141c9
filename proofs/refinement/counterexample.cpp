// From a replay to words and values for people.

#include "proofs/refinement/counterexample.h"

#include "encoder/semantics/provenance.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/ModuleSlotTracker.h>

#include <set>

namespace verifold {
namespace {

constexpr size_t maxSteps = 400;

template <typename T>
std::string spelled(const T& item) {
  std::string text;
  llvm::raw_string_ostream(text) << item;
  return text;
}

class Narrator {
public:
  Narrator(Setting& setting, ExactSearch& search, const Model& choices)
      : setting(setting), search(search), choices(choices), valueOf(choices) {}

  llvm::APInt evaluate(Term term) { return valueOf(search.question->unfolder.plain(term)); }
  bool holds(Term condition) { return evaluate(condition).isOne(); }

  std::string objectName(uint64_t number) {
    const auto known = setting.objects.find(number);
    if (known == setting.objects.end())
      return "object" + std::to_string(unnamed.try_emplace(number, unnamed.size() + 1).first->second);
    return known->second.name.substr(0, number >= FirstLocal ? known->second.name.rfind('#')
                                                             : std::string::npos);
  }

  std::string place(const llvm::APInt& object, const llvm::APInt& key) {
    const uint64_t number = object.getZExtValue();
    const std::string address = "0x" + llvm::toString(key, 16, false, false, false);
    if (number == NullObject || number >= AnyObject) return key.isZero() ? "null" : address;
    const auto known = setting.objects.find(number);
    if (known == setting.objects.end()) return address + " in " + objectName(number);
    const llvm::APInt offset = key.zextOrTrunc(setting.pair.keyWidth) - evaluate(known->second.base);
    return objectName(number) +
           (offset.isZero() ? "" : (offset.isNegative() ? "" : "+") + llvm::toString(offset, 10, true));
  }

  std::string scalar(const llvm::APInt& bits, const std::optional<llvm::APInt>& provenance,
                     llvm::Type* type) {
    if (provenance) return place(provenance->trunc(objectWidth), bits);
    if (!type || !type->isFloatingPointTy())
      return bits.getBitWidth() == 1 ? (bits.isOne() ? "true" : "false") : llvm::toString(bits, 10, true);
    const llvm::APFloat number(type->getFltSemantics(), bits);
    llvm::SmallString<32> text;
    number.toString(text);
    return text.str().str() + (number.isNaN() ? " (0x" + llvm::toString(bits, 16, false) + ")" : "");
  }

  /// Tries each member of the sets in the lane, to show the values that it can have.
  std::string lane(Term lane, llvm::Type* type) {
    const Scalar one = fixed(lane);
    const auto shown = [&](Valuation& in, const Terms& fields) {
      if (in.holds(fields[Poison])) return std::string("poison");
      return scalar(in(fields[Bits]), one.provenance ? std::optional(in(fields[Provenance])) : std::nullopt,
                    type);
    };
    const Scalar any = read(lane);
    Terms fields{any.bits, any.poison};
    if (any.provenance) fields.push_back(any.provenance);
    if (lane.is(Op::Lane) && lane[Bits].is(Op::Undef)) return "undef";
    Unfolder& unfolder = search.question->unfolder;

    std::vector<std::string> members{
        shown(valueOf, llvm::map_to_vector<4>(fields, [&](Term field) { return unfolder.plain(field); }))};
    if (lane.has(Varies) && budget > 0) {
      --budget;
      fields = unfolder.target(fields);
      Terms picks;
      for (Term field : fields)
        llvm::copy_if(applicationsIn(field), std::back_inserter(picks),
                      [&](Term part) { return unfolder.targetPicks.contains(part); });
      for (unsigned trial = 1; trial < 32 && !picks.empty(); ++trial) {
        Model model = choices;
        for (Term pick : picks) {
          const uint64_t mixed = llvm::hash_combine(trial, pick.id());
          model.set(pick.symbol().name, {},
                    llvm::APInt(pick.width(), trial == 1 ? ~uint64_t(0) : mixed, true, true));
        }
        Valuation in(model);
        if (const std::string member = shown(in, fields); !llvm::is_contained(members, member))
          members.push_back(member);
      }
    }
    if (llvm::is_contained(members, "poison")) return "poison";
    if (members.size() == 1) return members[0];
    if (members.size() > 4) members.resize(4), members.emplace_back("...");
    return "undef {" + llvm::join(members, ", ") + "}";
  }

  std::string value(llvm::ArrayRef<Term>& lanes, llvm::Type* type) {
    if (type->isVoidTy()) return "void";
    if (!type->isVectorTy() && !type->isAggregateType()) return lane(lanes.consume_front(), type);
    std::vector<std::string> parts;
    if (const auto* vector = llvm::dyn_cast<llvm::VectorType>(type))
      for (unsigned index =
               vector->getElementCount().getKnownMinValue() * (type->isScalableTy() ? setting.vscale : 1);
           index-- > 0;)
        parts.push_back(value(lanes, vector->getElementType()));
    else
      for (uint64_t index = 0;
           index < (type->isArrayTy() ? std::min<uint64_t>(type->getArrayNumElements(), 1 << 16)
                                      : type->getStructNumElements());
           ++index)
        parts.push_back(value(lanes, type->getContainedType(type->isArrayTy() ? 0 : index)));
    const char* brackets = type->isVectorTy() ? "<>" : type->isArrayTy() ? "[]" : "{}";
    return brackets[0] + llvm::join(parts, ", ") + brackets[1];
  }

  NamedValue named(const llvm::Value& what, llvm::ArrayRef<Term> lanes, llvm::ModuleSlotTracker& slots) {
    return {operandName(what, slots), spelled(*what.getType()), value(lanes, what.getType())};
  }

  static std::string operandName(const llvm::Value& what, llvm::ModuleSlotTracker& slots) {
    std::string name;
    llvm::raw_string_ostream stream(name);
    what.printAsOperand(stream, false, slots);
    return name;
  }

  std::string call(const Event& event) {
    const auto* site = llvm::dyn_cast<llvm::CallBase>(event.at);
    llvm::ArrayRef<Term> lanes = event.operands;
    std::vector<std::string> arguments;
    std::string name = site && site->getCalledFunction() ? "@" + site->getCalledFunction()->getName().str()
                                                         : event.at->getOpcodeName();
    if (site && event.signature.starts_with("cc")) {
      name = site->isInlineAsm() ? "asm" : lane(lanes.consume_front(), nullptr);
      if (event.callee || site->getCalledFunction()) name = "@" + site->getCalledOperand()->getName().str();
      for (const llvm::Use& argument : site->args()) arguments.push_back(value(lanes, argument->getType()));
    }
    for (Term rest : lanes) arguments.push_back(lane(rest, nullptr));
    return (event.at->isVolatile() ? "volatile " : "") + name + "(" + llvm::join(arguments, ", ") + ")";
  }

  Execution execution(const llvm::Function& function, const Encoding& encoding, const Goal* undefinedAt) {
    llvm::ModuleSlotTracker slots(function.getParent(), false);
    slots.incorporateFunction(function);
    Execution run{"does not return"};
    const auto isLast = [&](const llvm::Value* what, Term guard) {
      return undefinedAt && what == undefinedAt->at && guard && holds(guard);
    };
    for (const Visit& step : encoding.steps) {
      if (!holds(step.guard)) continue;
      if (isLast(step.what, step.guard) && step.guard == undefinedAt->guard) break;
      if (llvm::isa<llvm::BasicBlock>(step.what))
        run.path.push_back(operandName(*step.what, slots));
      else if (run.trace.size() < maxSteps)
        run.trace.push_back(named(*step.what, step.value, slots));
    }
    for (const Event& event : encoding.events) {
      if (!holds(event.guard)) continue;
      llvm::ArrayRef<Term> lanes = event.operands;
      if (event.kind == Event::Call)
        run.calls.push_back(call(event));
      else if (event.kind == Event::Return)
        run.result = value(lanes, function.getReturnType());
      else if (event.kind == Event::Unwind)
        run.result = "unwinds";
    }
    if (undefinedAt) run.result = "undefined behaviour";
    return run;
  }

  /// The bytes of initial memory that the counterexample sets, in runs.
  std::vector<NamedValue> memory(const Model& inputs) {
    std::vector<NamedValue> runs;
    Model::Point next;
    for (const auto& [point, byte] : inputs.entries("memory")) {
      if (!point[0].isZero()) continue;
      if (point != next) runs.push_back({place(point[1], point[2]), "bytes"});
      const bool isPoison = inputs.get({"memory.poison", 1}, point).isOne();
      runs.back().value += (runs.back().value.empty() ? "" : " ") +
                           (isPoison ? "poison" : llvm::utohexstr(byte.getZExtValue(), true, 2));
      next = point;
      ++next[2];
    }
    return runs;
  }

private:
  Setting& setting;
  ExactSearch& search;
  const Model& choices;
  Valuation valueOf;
  std::map<uint64_t, size_t> unnamed;
  unsigned budget = 200; ///< Showing a set unfolds it, so only so many are shown.
};

Needs needsOf(const Model& inputs) {
  Needs needs = Needs::Defined;
  for (const auto& [name, entries] : inputs.all()) {
    if (llvm::none_of(entries, [](const auto& entry) { return entry.second.isOne(); })) continue;
    if (name.ends_with(".undef")) return Needs::Undef;
    if (name.ends_with(".poison")) needs = Needs::Poison;
  }
  return needs;
}

std::string reasonFor(const Goal& goal, Narrator& narrator) {
  if (goal.kind == Goal::Defined)
    return std::string("the target has undefined behaviour where the source does not: ") + goal.why;
  if (goal.kind == Goal::Happens) return goal.why;
  const std::string have = narrator.lane(goal.target, nullptr);
  const std::string fault = have == "poison"            ? " is poison where the source"
                            : have.starts_with("undef") ? " can be a value that the source"
                                                        : " differs from the source";
  const std::string ending = have == "poison" ? " is not" : have.starts_with("undef") ? " cannot" : "";
  if (goal.kind == Goal::Result)
    return have == "poison" || have.starts_with("undef")
               ? "the target" + fault + ending
               : "the target returns a value that the source does not";
  if (goal.kind == Goal::Operand)
    return "an operand of a call or access in the target" + fault + (ending.empty() ? "'s" : "'s" + ending);
  const auto byte = [&](Term lane) {
    return narrator.lane(makeLane({read(lane).bits, read(lane).poison}), nullptr);
  };
  const std::string at =
      narrator.place(narrator.evaluate(goal.byte.object), narrator.evaluate(goal.byte.key));
  if (byte(goal.target) == byte(goal.source))
    return "the target leaves a pointer with other provenance in memory at " + at;
  return "the target leaves the byte " + byte(goal.target) + " in memory at " + at +
         ", where the source leaves " + byte(goal.source);
}

} // namespace

Outcome describeFailure(Setting& setting, const Encoding& source, const Encoding& target, ExactSearch& search,
                        const Model& choices) {
  const Model& inputs = *setting.graph.options().inputs;
  const Goal& goal = *search.failed;
  Narrator narrator(setting, search, choices);

  Counterexample example{needsOf(inputs)};
  llvm::ModuleSlotTracker slots(setting.pair.source.getParent(), false);
  slots.incorporateFunction(setting.pair.source);
  for (const auto [argument, value] : llvm::zip_equal(setting.pair.source.args(), source.arguments))
    example.inputs.push_back(narrator.named(argument, value, slots));
  example.memory = narrator.memory(inputs);
  const std::string reason = reasonFor(goal, narrator);
  example.source = narrator.execution(setting.pair.source, source, nullptr);
  example.target =
      narrator.execution(setting.pair.target, target, goal.kind == Goal::Defined ? &goal : nullptr);
  return {.verdict = Verdict::Refuted, .reason = reason, .counterexample = std::move(example)};
}

} // namespace verifold
