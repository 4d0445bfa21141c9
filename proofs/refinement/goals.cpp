#include "proofs/refinement/goals.h"

#include "encoder/semantics/provenance.h"
#include "encoder/terms/traversal.h"
#include "proofs/refinement/alias_goals.h"

namespace verifold {

Goal never(Goal::Kind kind, Term guard, Term bad, const char* why, const llvm::Instruction* at) {
  if (bad == ~guard || (guard & bad).isZero()) bad = guard.graph().truth(false);
  return {kind, guard, makeLane(bad), makeLane(guard.graph().truth(false)), why, at};
}

bool isTrivial(const Goal& goal) {
  if (goal.target == goal.source || goal.guard.isZero() || fixed(goal.source).poison.isOnes()) return true;
  const Scalar target = read(goal.target), source = read(goal.source);
  return !goal.target.has(Varies) && !goal.source.has(Varies) &&
         (goal.guard & differs(goal.kind, target, source)).isZero();
}

Term differs(Goal::Kind kind, const Scalar& target, const Scalar& source) {
  Term wrong = target.poison | ne(target.bits, source.bits);
  if (target.provenance && kind == Goal::Lemma) {
    wrong |= ne(target.provenance, source.provenance);
  } else if (target.provenance) {
    // A pointer that can access nothing is refined by any other, and one from an integer refines any other.
    const Term have = objectOf(target.provenance), had = objectOf(source.provenance);
    const Term isLooser = eq(had, NullObject) | eq(had, NotAPointer) | eq(have, AnyObject) |
                          (eq(had, AnyObject) & eq(have, NotAPointer));
    wrong |= ~isLooser & (kind == Goal::Operand ? ne(target.provenance, source.provenance) : ne(have, had));
  }
  return ~source.poison & wrong;
}

Goal keepsProvenance(const Goal& pointers) {
  // The rights of a pointer from an integer are the widest, and an undef one has none.
  const Term have = read(pointers.target).provenance;
  Goal goal = pointers;
  goal.kind = Goal::Lemma;
  goal.target = makeLane(ne(have, fixed(pointers.source).provenance) & ne(objectOf(have), AnyObject) &
                         ne(have, NotAPointer));
  goal.source = makeLane({have.graph().truth(false), isIllDefined(pointers.source)});
  return goal;
}

void addValidNullGoal(const Setting& setting, const Goal& pointers, std::vector<Goal>& goals) {
  if (!isPointerLane(pointers.target) || pointers.target == pointers.source ||
      setting.graph.options().inputs || !setting.pair.mayAccessNull)
    return;
  Goal goal = keepsProvenance(pointers);
  goal.guard &= eq(objectOf(fixed(pointers.source).provenance), NullObject) &
                ne(objectOf(fixed(pointers.target).provenance), NullObject);
  if (!isTrivial(goal)) goals.push_back(std::move(goal));
}

void distrustProvenance(const Goal& goal, const Scope& visible, std::vector<Condition>& approximations) {
  if (!isPointerLane(goal.target) || goal.target == goal.source) return;
  const Scalar target = fixed(goal.target), source = fixed(goal.source);
  const Term have = objectOf(target.provenance), had = objectOf(source.provenance);
  const Term guard = goal.guard & ~target.poison & ~source.poison, isSame = eq(target.bits, source.bits);
  const auto add = [&](Term condition, const char* why) {
    if (!condition.isZero()) approximations.push_back({guard, condition, why});
  };
  add(isSame & eq(target.provenance, NotAPointer) & ne(had, NotAPointer) & ne(had, NullObject),
      "whether a pointer's bytes keep its provenance when they are copied as an integer");
  // Such a pointer is based on those that the integer was computed from, and they are not tracked.
  add(isSame & eq(had, AnyObject) & ne(have, AnyObject) & ne(have, NullObject),
      "the provenance of a pointer made from an integer");
  if (goal.kind != Goal::Operand)
    add(isLocal(have) & isLocal(had) & ~visible.contains(have) & ~visible.contains(had),
        "the address in a pointer to a local that is gone");
}

bool mayMatch(const Event& target, const Event& source) {
  return target.kind == source.kind && target.signature == source.signature &&
         (target.callee == source.callee || !target.callee || !source.callee) &&
         !eq(target.before.clock, source.before.clock).isZero();
}

namespace {

/// Whether a freeze on the way to the lane takes another member than the one that stands for its set.
Term freezesAnotherMember(Term lane) {
  Terms ways;
  for (Term part : postOrder(lane, [](Term term) { return term.has(HasStructure) && !isMemory(term); }))
    if (part.is(Op::Freeze))
      ways.push_back(~fixed(part[0]).poison & ne(trunc(part, part[0].width()), fixed(part[0]).bits));
  return anyOf(lane.graph(), ways);
}

class Builder {
public:
  Builder(Setting& setting, const Encoding& source, const Encoding& target)
      : setting(setting), graph(setting.graph), source(source), target(target) {}

  Obligations build() {
    result.excluded = excludedBy(setting, source);
    for (const Condition& assumption : target.assumptions)
      result.excluded.push_back({assumption.guard, ~assumption.holds});
    if (setting.splitsBytes) refuseMixedOddSizes();
    addUndefinedBehaviour();
    llvm::DenseMap<std::pair<Term, Term>, const Event*> byPoint;
    for (const Event& event : source.events) byPoint[{event.guard, event.before.clock}] = &event;
    for (const Event& event : target.events)
      addEvent(event, event.partner ? event.partner : byPoint.lookup({event.guard, event.before.clock}));
    std::erase_if(result.goals, isTrivial);
    addAliasGoals(setting, source, target, result);
    addApproximations();
    return std::move(result);
  }

private:
  /// LLVM does not say how a value that is not whole bytes lies in memory, except to loads of its own type.
  void refuseMixedOddSizes() {
    const auto all = llvm::concat<const Access>(source.accesses, target.accesses);
    const auto bitsOf = [&](const Access& access) -> uint64_t {
      return llvm::isa<llvm::LoadInst, llvm::StoreInst>(access.by)
                 ? setting.pair.layout.getTypeSizeInBits(llvm::getLoadStoreType(access.by)).getKnownMinValue()
                 : 0;
    };
    for (const Access& odd : all) {
      if (bitsOf(odd) % 8 == 0) continue;
      for (const Access& other : all)
        if (bitsOf(other) != 0 && bitsOf(other) != bitsOf(odd) &&
            setting.normal(other.covers(odd.at)).isOnes())
          throw Unsupported("an access of " + std::to_string(bitsOf(odd)) +
                            " bits to memory that is also accessed as " + std::to_string(bitsOf(other)) +
                            " bits");
    }
  }

  void addUndefinedBehaviour() {
    llvm::DenseMap<Term, Terms> guardsOf;
    for (const Condition& check : source.undefined) guardsOf[check.holds].push_back(check.guard);
    llvm::DenseSet<std::pair<Term, Term>> seen;
    for (const Condition& check : target.undefined) {
      const Terms& guards = guardsOf[check.holds];
      if (llvm::is_contained(guards, check.guard) || !seen.insert({check.guard, check.holds}).second)
        continue;
      const Term uncovered = check.guard & ~anyOf(graph, guards);
      result.goals.push_back(
          never(Goal::Defined, guards.empty() ? check.guard : uncovered, check.holds, check.why, check.at));
    }
  }

  void addEvent(const Event& event, const Event* atSamePoint) {
    std::vector<const Event*> partners;
    if (atSamePoint && mayMatch(event, *atSamePoint))
      partners = {atSamePoint};
    else
      for (const Event& candidate : source.events)
        if (mayMatch(event, candidate) && !(event.guard & candidate.guard).isZero())
          partners.push_back(&candidate);

    Terms matches;
    for (const Event* partner : partners)
      matches.push_back(partner == event.partner
                            ? graph.truth(true)
                            : partner->guard & eq(event.before.clock, partner->before.clock));
    static constexpr const char* missing[] = {
        "the target makes a call or an access that the source does not make at that point",
        "the target returns where the source does not", "the target unwinds where the source does not",
        "the target never returns where the source does something else"};
    result.goals.push_back(
        never(Goal::Happens, event.guard, ~anyOf(graph, matches), missing[event.kind], event.at));

    for (auto [partner, match] : llvm::zip_equal(partners, matches)) {
      const Term guard = event.guard & match;
      const Goal::Kind kind = event.kind == Event::Call ? Goal::Operand : Goal::Result;
      for (auto [have, had] : llvm::zip_equal(event.operands, partner->operands)) {
        const Goal refines{kind, guard, have, had, "", event.at};
        result.goals.push_back(refines);
        addValidNullGoal(setting, refines, result.goals);
        distrustProvenance(refines, partner->visible, result.approximations);
      }
      const char* smaller = "an object is dead or of another size in the target";
      const Term visible = partner->visible.locals;
      result.goals.push_back(
          never(Goal::Happens, guard, ne(visible & event.before.dead, 0), smaller, event.at));
      for (auto [have, had] : llvm::zip_equal(event.sizes, partner->sizes))
        result.goals.push_back(never(Goal::Happens, guard,
                                     ne(fixed(had).bits, 0) & ne(fixed(have).bits, fixed(had).bits), smaller,
                                     event.at));
      if (!event.claims.followsFrom(partner->claims))
        result.accessesCovered.push_back(never(Goal::Lemma, guard, graph.truth(true)));
      if (event.before.memories[0] != partner->before.memories[0] && !partner->visible.isEmpty())
        result.memories.push_back({guard, event.before.memories[0], partner->before.memories[0],
                                   partner->visible, partner->before.lastFree, event.at});
    }
  }

  /// Whether two calls are written alike, so that knowing the callee's code could not tell them apart.
  template <typename Call>
  bool areAlike(const Call& a, const Call& b) {
    const auto *first = llvm::dyn_cast<llvm::CallBase>(a.at), *second = llvm::dyn_cast<llvm::CallBase>(b.at);
    const auto declared = [](const llvm::CallBase* call) {
      return call->getCalledFunction() ? call->getCalledFunction()->getAttributes() : llvm::AttributeList();
    };
    const auto sameBits = [&](Term x, Term y) {
      return x == y || setting.normal(fixed(x).bits) == setting.normal(fixed(y).bits);
    };
    if constexpr (std::is_same_v<Call, Event>)
      if (setting.normal(a.before.clock) != setting.normal(b.before.clock)) return false;
    return std::ranges::equal(a.operands, b.operands, sameBits) && a.at->getOpcode() == b.at->getOpcode() &&
           (!first ||
            (first->getAttributes() == second->getAttributes() && declared(first) == declared(second)));
  }

  template <typename Call>
  void distrustUnmatched(const std::vector<Call>& calls, const std::vector<Call>& others) {
    for (const Call& call : calls)
      if (call.standsForKnownCode &&
          llvm::none_of(others, [&](const Call& other) { return areAlike(call, other); }))
        result.approximations.push_back(
            {call.guard, graph.truth(true), "a call to a function whose meaning is not modelled", call.at});
  }

  void distrustPairingOfLocals() {
    const Locals& locals = setting.pair.locals;
    const char* why = "which of the source's locals each of the target's stands for";
    const auto isAmong = [&](Term lane, const llvm::APInt& mask) {
      const Term object = isPointerLane(lane) ? objectOf(fixed(lane).provenance) : graph.zero(objectWidth);
      return isLocal(object) & maskBit(graph.constant(mask), localIndex(object));
    };
    if (locals.isAmbiguous())
      for (const Event& event : llvm::concat<const Event>(source.events, target.events)) {
        Term showsLocal = ne(event.visible.locals, 0);
        for (Term lane : event.operands)
          showsLocal |= isAmong(lane, llvm::APInt::getAllOnes(locals.maskWidth()));
        result.approximations.push_back({event.guard, showsLocal, why});
      }
    // One local may stand for two, if no callee keeps their addresses.
    const llvm::APInt gone =
        locals.mask([](const Local& local) { return !local.inTarget && !local.privateMemory; });
    if (gone.isZero() ||
        locals.mask([](const Local& local) { return local.inTarget && !local.privateMemory; }).isZero())
      return;
    const auto keepsAddress = [](const llvm::CallBase& call) {
      return llvm::any_of(call.args(), [&](const llvm::Use& use) {
        return use->getType()->isPointerTy() && !call.doesNotCapture(use.getOperandNo());
      });
    };
    for (const Event& event : source.events)
      if (const auto* call = llvm::dyn_cast<llvm::CallBase>(event.at); call && !keepsAddress(*call))
        for (Term lane : event.operands)
          result.approximations.push_back({event.guard, isAmong(lane, gone), why});
  }

  void addApproximations() {
    for (const auto& [one, other] : {std::pair(&source, &target), std::pair(&target, &source)}) {
      llvm::append_range(result.approximations, one->approximations);
      distrustUnmatched(one->events, other->events);
      distrustUnmatched(one->functionCalls, other->functionCalls);
    }
    // An uninterpreted function does not know that a more defined operand gives a more defined result.
    for (const FunctionCall& had : source.functionCalls)
      for (const FunctionCall& have : target.functionCalls)
        if (had.operands.size() == have.operands.size())
          for (auto [before, after] : llvm::zip_equal(had.operands, have.operands))
            if (before != after && source.functionCalls.size() <= 32)
              result.approximations.push_back(
                  {had.guard & have.guard,
                   (fixed(before).poison & ~fixed(after).poison) | freezesAnotherMember(after) |
                       graph.truth(before.has(VariesAlways) && !before.is(Op::Load)),
                   "a call that is given a more defined operand"});
    if (llvm::LibFunc which{}; setting.pair.source.getAttributes() != setting.pair.target.getAttributes() &&
                               setting.pair.library().getLibFunc(setting.pair.source, which))
      result.approximations.push_back(
          {graph.truth(true), graph.truth(true), "what the C library promises of this function"});
    const auto prints = [](const Encoding& side) {
      return llvm::count_if(side.events,
                            [](const Event& event) { return event.signature.starts_with("output "); });
    };
    if (prints(source) != prints(target) && prints(source) * prints(target) != 0)
      result.approximations.push_back(
          {graph.truth(true), graph.truth(true), "how printed text is divided among calls"});
    distrustPairingOfLocals();
    // A function of memory may only give two results where some byte differs.
    llvm::MapVector<Term, MemoryRead> reads;
    for (const MemoryRead& read : llvm::concat<const MemoryRead>(source.memoryReads, target.memoryReads)) {
      const auto [entry, isNew] = reads.insert({read.memory, read});
      if (!isNew) entry->second.guard |= read.guard;
    }
    const char* why = "whether a call that reads memory sees the same bytes";
    if (reads.size() > 6) return result.approximations.push_back({graph.truth(true), graph.truth(true), why});
    for (const auto* a = reads.begin(); a != reads.end(); ++a)
      for (const auto* b = reads.begin(); b != a; ++b) {
        const Location byte{graph.fresh("witness", objectWidth),
                            graph.fresh("witness", setting.pair.keyWidth)};
        const Scalar x = fixed(setting.memory.load(a->first, byte, {8})),
                     y = fixed(setting.memory.load(b->first, byte, {8}));
        const Term isShown = a->second.scope.contains(byte.object) & b->second.scope.contains(byte.object) &
                             (isLocal(byte.object) | setting.unknownWritable(byte.object)) & ~x.poison &
                             ~y.poison & ne(x.bits, y.bits);
        result.approximations.push_back({a->second.guard & b->second.guard, ~isShown, why});
      }
  }

  Setting& setting;
  Graph& graph;
  const Encoding& source;
  const Encoding& target;
  Obligations result;
};

} // namespace

Terms assumptionsOfTheModel(const Encoding& source) {
  Terms terms;
  for (const Condition& assumption : source.assumptions)
    if (assumption.why != byInduction) terms.append({assumption.guard, assumption.holds});
  return terms;
}

Terms sizesOfObjects(const Setting& setting) {
  return llvm::map_to_vector<4>(setting.objects, [](const auto& entry) { return entry.second.size; });
}

bool dependsOnChoice(llvm::ArrayRef<Term> terms, const Encoding& source) {
  if (source.choices.empty()) return false;
  const llvm::DenseSet<Term> parts(llvm::from_range, postOrder(terms));
  return llvm::any_of(source.choices,
                      [&](const ChoicePoint& choice) { return parts.contains(choice.variable); });
}

std::vector<Condition> excludedBy(Setting& setting, const Encoding& source) {
  std::vector<Condition> excluded = source.undefined;
  for (const Condition& assumption : source.assumptions)
    excluded.push_back({assumption.guard, ~assumption.holds});
  llvm::append_range(excluded, overlapsIn(setting, source, Side::Source).conditions);
  return excluded;
}

Obligations obligationsOf(Setting& setting, const Encoding& source, const Encoding& target) {
  return Builder(setting, source, target).build();
}

} // namespace verifold
