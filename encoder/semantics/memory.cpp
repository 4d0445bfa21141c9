// Making states of memory, and forwarding their stores to loads.

#include "encoder/semantics/memory.h"

#include "encoder/semantics/provenance.h"

#include <llvm/ADT/DenseSet.h>

namespace verifold {

Term Scope::contains(Term object) const {
  Terms named{outside};
  for (Term member : objects) named.push_back(eq(object, member));
  return ite(isLocal(object), maskBit(locals, localIndex(object)), anyOf(object.graph(), named));
}

// The undef byte marks every load that may reach it as varying.
Term uninitialisedMemory(Graph& graph) { return graph.make(Op::Table, 1, undefLane(graph, 8)); }

Term unknownMemory(Term version, Term escapedLocals, Term escapedTags) {
  return version.graph().make(Op::Unknown, 1, {version, escapedLocals, escapedTags});
}

Term arbitraryMemory(Graph& graph, unsigned number) {
  return graph.make(Op::Unknown, 1, graph.constant(32, number));
}

Term tableMemory(Term start, llvm::ArrayRef<Term> bytes) {
  Terms args{start};
  args.append(bytes.begin(), bytes.end());
  return start.graph().make(Op::Table, 1, args);
}

Term writeMemory(Term before, Location at, Term lane, LaneLayout layout) {
  return before.graph().make(Op::Write, 1, {before, at.object, at.key, lane}, layout.encode());
}

Term fillMemory(Term before, Location at, Term length, Term byte) {
  return length.isZero() ? before
                         : before.graph().make(Op::Fill, 1, {before, at.object, at.key, length, byte});
}

Term copyMemory(Term before, Location at, Term length, Term from, Location source) {
  if (length.isZero()) return before;
  return before.graph().make(Op::Copy, 1,
                             {before, at.object, at.key, length, from, source.object, source.key});
}

Term havocMemory(Term before, Term unknown, const Scope& scope) {
  if (scope.isEmpty()) return before;
  Terms args{before, unknown, scope.locals, scope.outside};
  args.append(scope.objects);
  return before.graph().make(Op::Havoc, 1, args);
}

Scope scopeOfHavoc(Term havoc) { return {havoc[2], havoc[3], Terms(havoc.args().drop_front(4))}; }

Term mergeMemory(Term condition, Term a, Term b) {
  if (a == b || condition.isConstant()) return condition.isZero() ? b : a;
  if (condition.is(Op::Not)) return mergeMemory(condition[0], b, a);
  return a.graph().make(Op::Merge, 1, {condition, a, b});
}

Term undefLane(Graph& graph, unsigned width, bool pointer) {
  return makeLane(graph.make(Op::Undef, width, {}), pointer ? graph.zero(provenanceWidth) : Term());
}

Term objectAt(Term key) {
  const Term raw = typicalInput(key.graph(), "object.at", objectWidth, FirstUnnamed, key);
  return ite(eq(topBits(raw, 2), 3), number(raw, NullObject), raw);
}

Term MemoryReader::lengthOf(Term update) {
  if (!update.is(Op::Write)) return update[3];
  return number(update[2], LaneLayout::decode(update[3].width(), update.aux()).bytes());
}

MemoryReader::Overlap MemoryReader::overlap(Location at, unsigned bytes, Location start, Term length) {
  const Term sameObject = eq(normal(at.object), normal(start.object));
  if (sameObject.isZero()) return {.none = true};
  const Term distance = normal(at.key) - normal(start.key);
  const std::optional<int64_t> offset =
      distance.isConstant() ? distance.value().trySExtValue() : std::nullopt;
  if (!offset) return {};
  // No object is longer than half of the address space, so a run cannot wrap round to the bytes before it.
  const Term size = normal(length);
  if (*offset <= -int64_t(bytes) || (*offset >= 0 && size.isConstant() && size.value().ule(*offset)))
    return {.none = true};
  return {.offset = sameObject.isOnes() && size.isConstant() ? offset : std::nullopt};
}

Term MemoryReader::loadInTwo(Term memory, Location at, LaneLayout layout, unsigned firstBytes) {
  LaneLayout first = layout, second = layout;
  first.width = 8 * firstBytes;
  second.width -= first.width;
  Reader reader;
  Scalar low = reader(load(memory, at, first)), high = reader(load(memory, at + firstBytes, second));
  if (layout.bigEndian) std::swap(low, high);
  return makeLane({concat({high.bits, low.bits}), low.poison | high.poison});
}

Term MemoryReader::forwardWithin(Term update, int64_t offset, LaneLayout layout) {
  if (update.is(Op::Copy)) return load(update[4], Location{update[5], update[6]} + offset, layout);
  if (update.is(Op::Fill)) {
    Graph& graph = update.graph();
    if (layout.rawByte) return {};
    if (update[4] == undefLane(graph, 8)) return undefLane(graph, layout.width, layout.pointer);
    if (layout.pointer)
      return update[4] == makeLane(graph.zero(8))
                 ? makeLane(graph.zero(layout.width), graph.zero(provenanceWidth))
                 : Term();
    Terms bytes;
    for (unsigned index = 0; index < layout.bytes(); ++index) bytes.push_back(read(update[4], index).bits);
    Terms poisons;
    for (unsigned index = 0; index < layout.bytes(); ++index)
      poisons.push_back(read(update[4], index).poison);
    return makeLane({extract(concat(bytes), layout.shift, layout.width), anyOf(graph, poisons)});
  }
  const Term stored = update[3];
  const LaneLayout written = LaneLayout::decode(stored.width(), update.aux());
  if (offset == 0 && written.width == layout.width && update.aux() == layout.encode()) return stored;
  if ((layout.pointer && !layout.rawByte) || !written.wholeBytes()) return {};
  const unsigned below = written.bigEndian ? written.bytes() - layout.bytes() - offset : offset;
  const Scalar whole = read(stored);
  const Term provenance = offset == 0 && whole.provenance
                              ? whole.provenance
                              : update.graph().constant(provenanceWidth, NotAPointer);
  return makeLane({extract(whole.bits, (8 * below) + layout.shift, layout.width), whole.poison,
                   layout.pointer ? provenance : Term()});
}

Term MemoryReader::forward(Term memory, Location at, LaneLayout layout, llvm::DenseMap<Term, Term>& seen) {
  Graph& graph = memory.graph();
  constexpr size_t maxJoins = 12;
  const bool divisible = !layout.pointer && layout.wholeBytes();
  while (true) {
    if (memory.is(Op::Merge)) {
      if (const Term known = seen.lookup(memory)) return known;
      // Or each load would walk through all the joins before it.
      if (seen.size() >= maxJoins && !normal(at.object).isConstant()) break;
      seen[memory] = Term();
      const Term a = forward(memory[1], at, layout, seen), b = forward(memory[2], at, layout, seen);
      return seen[memory] = selectLane(memory[0], a, b);
    }
    if (isUninitialised(memory)) return undefLane(graph, layout.width, layout.pointer);
    if (memory.is(Op::Table) && (normal(at.key) - normal(memory[0])).isConstant())
      return expand(graph.make(Op::Load, layout.width, {memory, at.object, at.key}, layout.encode()),
                    nullptr);
    if (memory.is(Op::Table) || memory.is(Op::Unknown)) break;
    if (memory.is(Op::Havoc)) {
      const Term affected = normal(scopeOfHavoc(memory).contains(at.object));
      if (!affected.isConstant()) break;
      memory = memory[affected.isZero() ? 0 : 1];
      continue;
    }
    const Overlap shared = overlap(at, layout.bytes(), {memory[1], memory[2]}, lengthOf(memory));
    if (shared.none) {
      memory = memory[0];
      continue;
    }
    if (!shared.offset) break;
    const int64_t remaining =
        int64_t(normal(lengthOf(memory)).value().getLimitedValue(INT32_MAX)) - *shared.offset;
    if (*shared.offset >= 0 && remaining >= layout.bytes()) {
      if (const Term lane = forwardWithin(memory, *shared.offset, layout)) return lane;
    } else if (divisible && remaining > 0) {
      return loadInTwo(memory, at, layout, *shared.offset < 0 ? -*shared.offset : remaining);
    }
    break;
  }
  return graph.make(Op::Load, layout.width, {memory, at.object, at.key}, layout.encode());
}

Term MemoryReader::load(Term memory, Location at, LaneLayout layout) {
  llvm::DenseMap<Term, Term> seen;
  if (layout.bytes() == 1) layout.bigEndian = false;
  return forward(memory, at, layout, seen);
}

void MemoryReader::findVaryingCells(Term memory, Location byte,
                                    std::vector<std::pair<Location, LaneLayout>>& cells) {
  llvm::SmallDenseSet<Term, 16> seen;
  for (Terms open{memory}; !open.empty();) {
    const Term state = open.pop_back_val();
    if (state.is(Op::Table) || state.is(Op::Unknown) || !seen.insert(state).second) continue;
    if (state.is(Op::Merge)) {
      open.append({state[1], state[2]});
      continue;
    }
    if (state.is(Op::Havoc)) {
      if (!normal(scopeOfHavoc(state).contains(byte.object)).isOnes()) open.push_back(state[0]);
      continue;
    }
    const Location start{state[1], state[2]};
    const Overlap shared = overlap(byte, 1, start, lengthOf(state));
    const LaneLayout layout =
        state.is(Op::Write) ? LaneLayout::decode(state[3].width(), state.aux()) : LaneLayout{8};
    if (!shared.offset || !layout.wholeBytes()) open.push_back(state[0]);
    if (shared.none) continue;
    if (state.is(Op::Write) && state[3].has(Varies)) cells.emplace_back(start, layout);
    if (!state.is(Op::Copy)) continue;
    state.graph().checkDeadline();
    const size_t first = cells.size();
    findVaryingCells(state[4], {state[5], state[6] + (byte.key - start.key)}, cells);
    for (auto& cell : llvm::drop_begin(cells, first))
      cell.first = {start.object, start.key + (cell.first.key - state[6])};
  }
}

Term MemoryReader::restrict(Term memory, const Scope& scope) {
  llvm::DenseMap<Term, Term> done;
  const Term locals = normal(scope.locals);
  const std::function<Term(Term)> visit = [&](Term state) {
    if (state.is(Op::Table) || state.is(Op::Unknown)) return state;
    if (const Term known = done.lookup(state)) return known;
    Term result;
    Terms args(state.args());
    if (state.is(Op::Merge)) {
      const Term a = visit(state[1]), b = visit(state[2]);
      result = mergeMemory(state[0], a, b);
    } else if (state.is(Op::Havoc) && state[3].isOnes() && (locals & ~normal(state[2])).isZero()) {
      result = state[1];
    } else if (!state.is(Op::Havoc) && normal(scope.contains(state[1])).isZero()) {
      result = visit(state[0]);
    } else {
      args[0] = visit(state[0]);
      result = state.graph().remake(state, args);
    }
    return done[state] = result;
  };
  return visit(memory);
}

} // namespace verifold
