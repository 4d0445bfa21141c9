#include "proofs/refinement/course.h"

#include <llvm/IR/Instructions.h>
#include <llvm/Support/Regex.h>

namespace verifold {

using llvm::dyn_cast;

Course::Course(Narrator& narrator, Side side)
    : narrator(narrator), side(side), function(narrator.replay.setting.pair.function(side)),
      slots(function.getParent(), false) {
  slots.incorporateFunction(function);
  const Encoding& encoding = narrator.replay.encoding(side);
  for (const auto [argument, lanes] : llvm::zip_equal(function.args(), encoding.arguments)) {
    executions[&argument] = {&storage.emplace_back(Moment{.side = side, .what = &argument, .lanes = lanes})};
    arguments.push_back(&storage.back());
  }
  run(encoding);
  for (const Access& access : encoding.accesses)
    if (Moment* by = narrator.holds(access.guard) ? during(access.step, access.by) : nullptr) {
      by->accesses.push_back(&access);
      if (access.writes)
        writes.push_back({narrator.spot(access.at), narrator.evaluate(access.length).getLimitedValue(), by});
    }
  for (const Event& event : encoding.events)
    if (Moment* at = narrator.holds(event.guard) ? during(event.step, event.at) : nullptr) {
      // A call that unwinds or halts is one moment with two events.
      if (at->event) at = &storage.emplace_back(*at);
      at->event = &event;
      events.push_back(at);
    }
  undefined = firstUndefined(encoding);
  if (undefined) {
    Moment* at = during(undefined->step, undefined->at);
    if (at) at->lanes.clear();
    stopAfter(at ? at->position : 1);
  } else if (!events.empty() && events.back()->event->kind != Event::Call) {
    stopAfter(events.back()->position);
  }
}

void Course::run(const Encoding& encoding) {
  llvm::DenseMap<const llvm::Cycle*, unsigned> iterations;
  for (const auto [index, step] : llvm::enumerate(encoding.steps)) {
    if (!narrator.holds(step.guard)) continue;
    const auto* block = dyn_cast<llvm::BasicBlock>(step.what);
    if (!block) {
      executions[step.what].back()->lanes = step.value;
      continue;
    }
    const llvm::Cycle* cycle = narrator.replay.setting.pair.cycles(side).getCycle(block);
    if (cycle && !cycle->contains(path.back())) iterations[cycle] = 0;
    if (cycle && (cycle->getHeader() == block || iterations[cycle] == 0)) ++iterations[cycle];
    runBlock(*block, index, iterations.lookup(cycle));
  }
}

void Course::runBlock(const llvm::BasicBlock& block, size_t visit, unsigned iteration) {
  if (!moments.empty()) moments.back()->next = &block;
  // Phis all read before any of them is written.
  llvm::SmallVector<const Moment*> incoming;
  for (const llvm::PHINode& phi : block.phis())
    incoming.push_back(operand(phi.getIncomingValueForBlock(path.back())));
  for (const auto [index, instruction] : llvm::enumerate(block)) {
    Moment moment{side, &instruction, moments.size() + 1, visit, iteration};
    if (index < incoming.size())
      moment.operands = {incoming[index]};
    else
      for (const llvm::Value* value : instruction.operand_values()) moment.operands.push_back(operand(value));
    moments.push_back(&storage.emplace_back(std::move(moment)));
    executions[&instruction].push_back(moments.back());
  }
  path.push_back(&block);
}

const Moment* Course::operand(const llvm::Value* value) {
  std::vector<Moment*>& all = executions[value];
  if (all.empty() && llvm::isa<llvm::Constant>(value)) all = {&storage.emplace_back(Moment{side, value})};
  return all.empty() ? nullptr : all.back();
}

llvm::ArrayRef<Moment*> Course::executionsOf(const llvm::Value* instruction) const {
  const auto found = executions.find(instruction);
  if (found == executions.end()) return {};
  return llvm::ArrayRef(found->second).take_while([&](const Moment* one) {
    return one->position <= moments.size();
  });
}

size_t Course::turnOf(const Moment& moment) const {
  const llvm::ArrayRef<Moment*> all = executionsOf(moment.what);
  return std::ranges::lower_bound(all, moment.position, {}, &Moment::position) - all.begin();
}

Moment* Course::during(size_t step, const llvm::Instruction* at) const {
  const auto found = executions.find(at);
  if (found == executions.end()) return nullptr;
  const auto after =
      llvm::partition_point(found->second, [&](const Moment* one) { return one->visit < step; });
  return after == found->second.begin() ? nullptr : *std::prev(after);
}

const Condition* Course::firstUndefined(const Encoding& encoding) {
  const Goal* fault = narrator.replay.fault;
  if (side == Side::Source || !fault || fault->kind != Goal::Defined) return nullptr;
  const Condition* named = nullptr;
  for (const Condition& check : encoding.undefined) {
    if (!narrator.holds(check.guard)) continue;
    if (narrator.mayHold(check.holds)) return &check;
    // The solver may have found picks that trying did not.
    if (!named && makeLane(check.holds) == fault->target) named = &check;
  }
  return named;
}

void Course::stopAfter(size_t position) {
  moments.resize(position);
  path.resize(1 + llvm::count_if(llvm::drop_end(moments), std::mem_fn(&Moment::next)));
  std::erase_if(events, [&](const Moment* event) {
    return event->position > position ||
           (undefined && event->position == position && event->event->step >= undefined->step &&
            event->event->kind != Event::Call);
  });
  std::erase_if(writes, [&](const Write& write) { return write.by->position > position; });
}

const std::vector<std::string>& Course::lanesOf(const Moment& moment) {
  const auto [entry, isNew] = texts.try_emplace(&moment);
  if (isNew) {
    const auto* constant = dyn_cast<llvm::Constant>(moment.what);
    entry->second =
        constant ? narrator.lanes(*constant) : narrator.lanes(moment.lanes, moment.what->getType());
    if (constant && entry->second.empty()) entry->second = {nameOf(*constant)};
  }
  return entry->second;
}

std::string Course::valueOf(const Moment& moment) {
  llvm::ArrayRef<std::string> lanes = lanesOf(moment);
  return narrator.assemble(lanes, moment.what->getType());
}

std::string Course::nameOf(const llvm::Value& value) {
  std::string name;
  llvm::raw_string_ostream stream(name);
  value.printAsOperand(stream, false, slots);
  return name;
}

std::string Course::lineOf(const llvm::Instruction& instruction) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  instruction.print(stream, slots);
  llvm::SmallVector<llvm::StringRef> lines;
  for (llvm::StringRef line : llvm::split(text, '\n')) lines.push_back(line.trim());
  return llvm::Regex("( #[0-9]+)?(, ![-a-zA-Z0-9._]+ ![0-9]+)*$").sub("", llvm::join(lines, " "));
}

NamedValue Course::named(const Moment& moment) {
  return {nameOf(*moment.what), textOf(*moment.what->getType()), valueOf(moment), moment.iteration};
}

std::string Course::result() {
  // Accesses that overlap against their claims are undefined together, and at no one point.
  const Goal* fault = narrator.replay.fault;
  if (side == Side::Target && fault && fault->kind == Goal::Defined) return "undefined behaviour";
  const Event* last = events.empty() ? nullptr : events.back()->event;
  if (!last || last->kind == Event::Call || last->kind == Event::Diverge) return "does not return";
  llvm::ArrayRef<Term> lanes = last->operands;
  return last->kind == Event::Unwind ? "unwinds" : narrator.value(lanes, function.getReturnType());
}

const Moment* Course::writerOf(Spot byte, const Moment* end) {
  for (const Write& write : llvm::reverse(writes))
    if ((!end || write.by->position < end->position) && write.start.object == byte.object &&
        byte.key - write.start.key < write.length)
      return write.by;
  return nullptr;
}

llvm::SmallVector<const Moment*, 2> Course::writersOf(const Moment& reader) {
  constexpr uint64_t mostBytes = 64;
  llvm::SmallSetVector<const Moment*, 2> writers;
  for (const Access* access : reader.accesses) {
    if (access->writes) continue;
    const Spot start = narrator.spot(access->at);
    for (const uint64_t index : llvm::seq(narrator.evaluate(access->length).getLimitedValue(mostBytes)))
      if (const Moment* writer = writerOf({start.object, start.key + index}, &reader)) writers.insert(writer);
  }
  return writers.takeVector();
}

} // namespace verifold
