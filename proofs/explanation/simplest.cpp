// The solver's model is any that works. Here each of its numbers is tried at plainer values, by replay.

#include "proofs/explanation/simplest.h"

#include "proofs/explanation/objects.h"

#include <llvm/Support/Regex.h>

namespace verifold {

using llvm::APInt;

namespace {

/// In values computed, so that the result does not depend on the machine's speed.
constexpr size_t effort = 40'000, costOfReplay = 60;

struct Entry {
  std::string name;
  Model::Point point;
  const llvm::fltSemantics* format; ///< For a float.
};

std::vector<APInt> plainValues(const Entry& entry, unsigned width) {
  std::vector<APInt> values;
  if (entry.format) {
    using llvm::APFloat;
    for (const char* text :
         {"0", "1", "-1", "2", "-0", "0.5", "-2", "3", "1.5", "inf", "-inf", "nan", "-nan", "0.1"})
      values.push_back(APFloat(*entry.format, text).bitcastToAPInt());
    values.push_back(APFloat::getLargest(*entry.format).bitcastToAPInt());
    return values;
  }
  for (const int value : {0, 1, -1, 2, -2, 3, 4, 8}) values.emplace_back(width, value, true, true);
  values.push_back(APInt::getSignedMaxValue(width));
  values.push_back(APInt::getSignedMinValue(width));
  return values;
}

class Simplifier {
public:
  Simplifier(Scene& first, Clock::time_point until)
      : witness(first.replay.witness), first(first), until(until),
        replaysLeft(effort / (costOfReplay + first.source.moments.size() + first.target.moments.size())) {
    blocks.insert_range(llvm::concat<const llvm::BasicBlock* const>(first.source.path, first.target.path));
  }

  void run() {
    witness = withSeparateObjects(first, [&](const Witness& trial) { return showsSameFault(trial); });
    std::vector<Entry> flags, numbers;
    const llvm::Regex number(R"(\.[0-9]+i[0-9]+(\.set@[0-9]+)?$|^memory$)");
    for (const auto& [name, table] : witness.inputs.all())
      for (const auto& [point, value] : table) {
        if (name.ends_with(".poison") || name.ends_with(".undef")) flags.push_back({name, point});
        if (number.match(name)) numbers.push_back({name, point, formatOf(name)});
      }
    zeroAllThatCan(flags);
    zeroAllThatCan(numbers);
    std::erase_if(numbers, [&](const Entry& entry) { return valueOf(entry).isZero(); });
    // One number may make room for another, so a second round often gets further.
    for (unsigned round = 0; round < 2; ++round)
      for (const Entry& entry : numbers) {
        if (replaysLeft == 0) return;
        std::vector<Entry> equals;
        llvm::copy_if(numbers, std::back_inserter(equals), [&](const Entry& other) {
          return APInt::isSameValue(valueOf(other), valueOf(entry)) &&
                 valueOf(other).getBitWidth() == valueOf(entry).getBitWidth();
        });
        if (makePlain(entry) || (equals.size() > 1 && makePlain(equals))) continue;
        if (round == 0) shrink(entry);
      }
  }

  Witness witness;

private:
  const llvm::fltSemantics* formatOf(llvm::StringRef name) const {
    unsigned index = 0;
    if (name.contains('@') || !name.consume_front("arg") || name.consumeInteger(10, index)) return nullptr;
    llvm::Type* type = first.pair.source.getArg(index)->getType()->getScalarType();
    return type->isFloatingPointTy() ? &type->getFltSemantics() : nullptr;
  }

  APInt valueOf(const Entry& entry) const { return witness.inputs.entries(entry.name).at(entry.point); }

  /// A witness has been checked for approximations only on its own path, so no other block may be entered.
  bool showsSameFault(const Witness& trial) {
    if (replaysLeft == 0) return false;
    --replaysLeft;
    Replay replay(first.pair, first.solver, trial, until);
    const Goal *now = replay.fault, *before = first.replay.fault;
    if (!now || now->kind != before->kind || now->at != before->at ||
        llvm::StringRef(now->why) != before->why || replay.isApproximate())
      return false;
    Narrator narrator(replay);
    if (narrator.holds(fixed(now->target).poison) != first.narrator.holds(fixed(before->target).poison))
      return false;
    return llvm::all_of(
        llvm::concat<const Visit>(replay.encoding(Side::Source).steps, replay.encoding(Side::Target).steps),
        [&](const Visit& step) {
          const auto* block = llvm::dyn_cast<llvm::BasicBlock>(step.what);
          return !block || blocks.contains(block) || !narrator.holds(step.guard) ||
                 (first.target.undefined && block->getParent() == &first.pair.target);
        });
  }

  /// Keeps the values, if they still show the fault.
  bool trySetting(llvm::ArrayRef<Entry> entries, llvm::function_ref<APInt(const APInt&)> change) {
    if (replaysLeft == 0) return false;
    Witness trial = witness;
    bool isSame = true;
    for (const Entry& entry : entries) {
      const APInt old = valueOf(entry);
      isSame = isSame && change(old) == old;
      trial.inputs.set(entry.name, entry.point, change(old));
    }
    if (isSame) return true;
    if (!showsSameFault(trial)) return false;
    witness = std::move(trial);
    return true;
  }

  void zeroAllThatCan(llvm::ArrayRef<Entry> entries) {
    if (trySetting(entries, [](const APInt& old) { return APInt::getZero(old.getBitWidth()); }) ||
        entries.size() == 1)
      return;
    zeroAllThatCan(entries.drop_front(entries.size() / 2));
    zeroAllThatCan(entries.take_front(entries.size() / 2));
  }

  bool makePlain(llvm::ArrayRef<Entry> entries) {
    return llvm::any_of(plainValues(entries[0], valueOf(entries[0]).getBitWidth()), [&](const APInt& plain) {
      return trySetting(entries, [&](const APInt&) { return plain; });
    });
  }

  /// Clears runs of bits, long ones first. A negative integer is brought nearer to zero by setting them.
  void shrink(const Entry& entry) {
    const unsigned width = valueOf(entry).getBitWidth();
    const auto clear = [&](unsigned low, unsigned length) {
      const APInt run = APInt::getBitsSet(width, low, std::min(low + length, width));
      trySetting(entry, [&](const APInt& old) {
        return !entry.format && old.isNegative() && low + length < width ? old | run : old & ~run;
      });
    };
    for (unsigned length = llvm::PowerOf2Ceil(width) / 2; length > 0; length /= 2)
      for (unsigned index = llvm::divideCeil(width, length); index-- > 0;) clear(index * length, length);
  }

  Scene& first;
  Clock::time_point until;
  size_t replaysLeft;
  llvm::DenseSet<const llvm::BasicBlock*> blocks;
};

} // namespace

Witness simplest(const Pair& pair, Solver& solver, Witness witness, Clock::time_point until) {
  if (witness.isEndless) return witness;
  std::optional<Scene> first;
  std::optional<Simplifier> simplifier;
  try {
    first.emplace(pair, solver, witness, until);
    // The objects' addresses suit only the numbers that the solver chose with them.
    if (!first->replay.fault || first->observesAddresses()) return witness;
    simplifier.emplace(*first, until).run();
  } catch (const LimitReached&) {
    if (!simplifier) return witness;
  }
  return std::move(simplifier->witness);
}

std::vector<bool> irrelevantArguments(Scene& scene, Clock::time_point until) {
  Slice used;
  for (const Moment* moment : llvm::concat<Moment* const>(scene.source.moments, scene.target.moments))
    used.insert_range(moment->operands);
  std::vector<bool> irrelevant;
  std::vector<unsigned> open;
  for (const auto [index, had] : llvm::enumerate(scene.source.arguments)) {
    const bool isUnused = !used.contains(had) && !used.contains(scene.target.arguments[index]) &&
                          !scene.pair.source.getAttributes().hasParamAttrs(index) &&
                          !scene.pair.target.getAttributes().hasParamAttrs(index);
    irrelevant.push_back(isUnused);
    if (isUnused || scene.replay.witness.isEndless || llvm::any_of(had->lanes, isPointerLane) ||
        llvm::any_of(scene.source.lanesOf(*had), isIllDefinedText))
      continue;
    open.push_back(index);
    try {
      Replay replay(scene.pair, scene.solver, scene.replay.witness,
                    std::min(until, Clock::now() + std::chrono::milliseconds(100)), open);
      irrelevant.back() = replay.fault != nullptr;
    } catch (const LimitReached&) {
      irrelevant.back() = false;
    }
    if (!irrelevant.back()) open.pop_back();
  }
  return irrelevant;
}

} // namespace verifold
