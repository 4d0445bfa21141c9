#include "encoder/semantics/unfolder.h"

#include "encoder/semantics/provenance.h"
#include "encoder/terms/model.h"

#include <set>

namespace verifold {
namespace {

/// Unfolding a graph to a tree can take exponential space.
constexpr size_t fewContexts = 500, maxContexts = 60'000;

} // namespace

Unfolder::Unfolder(Graph& graph, MemoryReader& memory, Options options)
    : graph(graph), memory(memory), options(std::move(options)),
      varying(this->options.undefInputs ? Varies : VariesAlways), contexts{{Kind::Plain}} {}

std::string Unfolder::memberName(const std::string& set, unsigned field, unsigned member) {
  return set + "@" + std::to_string(member) + (field == Bits ? "" : ".from");
}

unsigned Unfolder::open(Context context) {
  if (contexts.size() == maxContexts) throw LimitReached("undef values are read in too many ways");
  contexts.push_back(context);
  return contexts.size() - 1;
}

Terms Unfolder::unfoldAll(llvm::ArrayRef<Term> terms, Kind kind) {
  const bool varies = llvm::any_of(terms, [&](Term term) { return term.has(varying); });
  const unsigned context = varies ? open({kind}) : 0;
  Terms results;
  for (Term term : terms) results.push_back(unfold(term, context));
  sourceReads.clear();
  return results;
}

Term Unfolder::sourceTaking(Term term, unsigned n) {
  if (!takingContexts.contains(n)) takingContexts[n] = open({Kind::SourceTaking, false, n});
  return unfold(term, takingContexts[n]);
}

void Unfolder::startQuestion() {
  for (auto& [symbol, list] : members) std::erase_if(list, [](const Member& member) { return !member.once; });
  takingContexts.clear();
}

unsigned Unfolder::mostPicks() const {
  llvm::DenseMap<Term, unsigned> counts;
  unsigned most = 0;
  for (const auto& [symbol, list] : members)
    for (const Member& member : list) most = std::max(most, ++counts[member.set]);
  return most;
}

Terms Unfolder::pickedSets() const {
  Terms sets;
  for (const auto& [symbol, list] : members)
    for (const Member& member : list) sets.push_back(member.set);
  return sets;
}

Term Unfolder::body(Term lane) {
  if (const Term known = bodies.lookup(lane)) return known;
  Term result = lane;
  if (options.loadsIgnoreMemory && lane.is(Op::Load)) {
    const auto byAddress = [&](const std::string& name, unsigned width) {
      return graph.apply({name + std::to_string(width), width, Symbol::Role::Internal}, lane[2]);
    };
    result = makeLane(byAddress("loaded", lane.width()),
                      isPointerLane(lane) ? byAddress("loaded.from", provenanceWidth) : Term());
  } else if (options.isCut && options.isCut(lane)) {
    const bool pointer = isPointerLane(lane);
    Scalar any = inputScalar(graph,
                             {"cut" + std::to_string(lane.id()), lane.width(), Symbol::Role::Internal,
                              pointer ? Symbol::Spread::Address : Symbol::Spread::Any},
                             {}, {.undef = lane.has(varying)}, pointer);
    result = makeLane(any);
  } else if (lane.is(Op::Load)) {
    result = options.isCut ? memory.expand(lane, options.isCut) : memory.expand(lane, nullptr);
    if (result.is(Op::Load)) result = body(result);
  }
  return bodies[lane] = result;
}

Term Unfolder::unfold(Term term, unsigned context) {
  if (!term.has(HasStructure)) return term;
  // What is cut may be undef for either reason, and its Pick says only one.
  if (!term.has(options.isCut ? uint8_t(Varies) : varying)) context = 0;
  if (const Term known = done.lookup({term, context})) return known;
  const Term result = compute(term, context);
  return done[{term, context}] = result;
}

Term Unfolder::compute(Term term, unsigned context) {
  switch (term.op()) {
  case Op::Fixed: return unfold(body(term[0])[term.aux()], 0);
  case Op::Read: {
    const Kind kind = contexts[context].kind;
    // A load is marked as varying if any store before it is, which a closer look often rules out.
    if (contexts.size() > fewContexts && !options.isCut && isDerivedFromUndef(term).isZero()) {
      context = 0;
    } else if (kind == Kind::Target || kind == Kind::Source) {
      const std::tuple key{term[0], term.aux() / FieldCount, context};
      if (!children.contains(key)) children[key] = open(contexts[context]);
      context = children[key];
    }
    const Term result = unfold(body(term[0])[term.aux() % FieldCount], context);
    if (kind == Kind::Target && term.aux() % FieldCount == Bits) targetValues.push_back(result);
    return result;
  }
  case Op::Pick: return pick(term, context);
  case Op::Undef: return anyValue(term.width(), context);
  case Op::Freeze: return freeze(term);
  case Op::Choice: {
    // A value that derives from undef is computed again at each read, choices included.
    const Context where = contexts[context];
    if (where.kind != Kind::Target && where.kind != Kind::Source) return term[0];
    const bool isExact = where.kind == Kind::Target && options.exactChoices;
    const Term isMadeAgain = isExact ? readsOtherOperands(term, context) : isDerivedFromUndef(term);
    targetChoosesAgain |= where.kind == Kind::Target && !isMadeAgain.isZero();
    return ite(isMadeAgain, anyValue(term.width(), context), term[0]);
  }
  default: break;
  }
  Terms args;
  for (Term arg : term.args()) {
    args.push_back(unfold(arg, context));
    if (term.is(Op::Ite) && args.size() == 1 && args[0].isConstant())
      return unfold(term[args[0].isZero() ? 2 : 1], context);
    if (term.is(Op::And) && args.back().isZero()) return args.back();
  }
  return graph.remake(term, args);
}

Term Unfolder::anyValue(unsigned width, unsigned context) {
  const Context where = contexts[context];
  if (where.kind != Kind::Target && where.kind != Kind::Source) return graph.zero(width);
  const Term variable = graph.fresh("undef", width);
  if (where.kind == Kind::Source)
    (where.once ? sourceOnce : sourcePicks).push_back({variable});
  else if (!where.once)
    targetPicks.insert(variable);
  if (where.kind == Kind::Target) targetValues.push_back(variable);
  return variable;
}

Term Unfolder::member(Term pick, unsigned context, const Member& which) {
  const Term first = unfold(pick[1], context), set = unfold(pick[0], context);
  if (which.number == 0) return first;
  // As a difference, so that a member which a model leaves out is the first one again.
  const Term difference =
      graph.apply({memberName(set.symbol().name, pick.aux(), which.number), pick.width(), Symbol::Role::Input,
                   pick.aux() == Bits ? Symbol::Spread::Any : Symbol::Spread::Typical},
                  set.args());
  if (!which.once) targetPicks.insert(difference);
  return ite(unfold(pick[2], context), first ^ difference, first);
}

Term Unfolder::pick(Term term, unsigned context) {
  const Context where = contexts[context];
  if (where.kind == Kind::Plain || unfold(term[2], context).isZero()) return unfold(term[1], context);
  if (!options.undefInputs && !options.isCut) return unfold(term[1], context);
  const Term set = unfold(term[0], context);
  if (where.kind == Kind::Source || graph.options().inputs) return selectMember(term, set, context);
  std::vector<Member>& list = members[set.aux()];
  if (where.kind == Kind::SourceTaking) {
    Member taken{set, 0, true};
    unsigned seen = 0;
    for (const Member& candidate : list)
      if (candidate.set == set && seen++ < where.taking) taken = candidate;
    return member(term, context, taken);
  }
  const auto [entry, isNew] = memberNumbers.try_emplace({set, context}, 0);
  if (isNew) list.push_back({set, entry->second = ++lastMember[set.aux()], where.once});
  return member(term, context, {set, entry->second, where.once});
}

Term Unfolder::selectMember(Term pick, Term set, unsigned context) {
  constexpr unsigned selectorWidth = 16;
  const Context where = contexts[context];
  std::vector<Member> offered;
  if (const Model* inputs = graph.options().inputs) {
    const std::string prefix = set.symbol().name + "@";
    std::set<unsigned> numbers;
    for (auto entry = inputs->all().lower_bound(prefix);
         entry != inputs->all().end() && entry->first.starts_with(prefix); ++entry)
      numbers.insert(std::stoul(entry->first.substr(prefix.size())));
    for (const unsigned number : numbers) offered.push_back({set, number, true});
  } else {
    llvm::copy_if(members[set.aux()], std::back_inserter(offered),
                  [&](const Member& member) { return member.once || !where.once; });
  }
  if (offered.empty() || where.kind == Kind::SourceTaking) return unfold(pick[1], context);

  const unsigned width = std::min(selectorWidth, llvm::Log2_32_Ceil(offered.size() + 1));
  if (!selectors.contains({set, context})) {
    const Term selector = anyValue(width, context);
    selectors[{set, context}] = selector;
    if (where.kind == Kind::Source) {
      // First guess that the source's reads take the target's in turn, then that all take one.
      SourceVariable& chosen = (where.once ? sourceOnce : sourcePicks).back();
      chosen.selectsMember = true;
      Terms own;
      for (const auto [index, member] : llvm::enumerate(offered))
        if (member.set == set) own.push_back(number(selector, index + 1));
      if (own.empty()) own.push_back(number(selector, 1));
      chosen.guesses = {own[sourceReads[set]++ % own.size()]};
      chosen.guesses.append(own);
    }
  }
  const Term selector = selectors[{set, context}];
  Term result = unfold(pick[1], context);
  for (const auto [index, option] : llvm::enumerate(offered))
    result = ite(eq(selector, index + 1), member(pick, context, option), result);
  return result;
}

Term Unfolder::freeze(Term term) {
  const Term choice = term[1];
  if (options.isCut && options.isCut(term))
    return graph.apply({"cut" + std::to_string(term.id()), term.width(), Symbol::Role::Internal});
  const bool bySource = options.sourceChoices && options.sourceChoices->contains(choice);
  const unsigned context = open({bySource ? Kind::Source : Kind::Target, true});
  const Scalar value = read(term[0]);
  Term frozen = unfold(value.bits, context);
  if (value.provenance) frozen = concat({unfold(value.provenance, context), frozen});
  return ite(unfold(value.poison, context), zext(choice, term.width()), frozen);
}

Term Unfolder::readsOtherOperands(Term choice, unsigned context) {
  Terms others;
  for (Term lane : choice.args().drop_front()) others.push_back(unfold(isIllDefined(lane), context));
  return anyOf(graph, others);
}

Term Unfolder::isDerivedFromUndef(Term term) {
  if (!term.has(varying)) return graph.truth(false);
  if (term.is(Op::Undef)) return graph.truth(true);
  if (term.is(Op::Pick)) return options.undefInputs ? plain(term[2]) : graph.truth(false);
  if (const Term known = derived.lookup(term)) return known;
  Terms reasons;
  for (Term part : (term.is(Op::Lane) || term.is(Op::Load) ? body(term) : term).args())
    reasons.push_back(isDerivedFromUndef(part));
  return derived[term] = anyOf(graph, reasons);
}

} // namespace verifold
