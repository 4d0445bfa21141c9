#include "encoder/semantics/setting.h"

#include "encoder/semantics/globals.h"
#include "encoder/semantics/provenance.h"
#include "encoder/terms/traversal.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Module.h>

namespace verifold {

Setting::Setting(const Pair& pair, Graph& graph, InputKinds kinds, unsigned vscale)
    : pair(pair), graph(graph), kinds(kinds), vscale(vscale),
      memory([this](Term term) { return normal(term); }, kinds),
      normaliser(graph, memory,
                 {.isCut = [](Term term) { return term.is(Op::Load) || term.is(Op::Freeze); }}),
      guesser(graph, memory, {.undefInputs = false, .loadsIgnoreMemory = true}) {
  // Integers carry no provenance here, so what ptrtoaddr leaves behind cannot be missed.
  if (pair.targetTakesAddresses && (pair.sourceExposes || pair.castsIntegersToPointers))
    unmodelledChange = "ptrtoaddr in the target, beside ptrtoint or inttoptr";
}

Term Setting::length(Term bytes) const {
  const Term resized = zext(bytes, pair.keyWidth);
  if (bytes.width() <= pair.keyWidth) return resized;
  return ite(eq(topBits(bytes, bytes.width() - pair.keyWidth), 0), resized, graph.ones(pair.keyWidth));
}

KnownObject& Setting::place(unsigned number, const std::string& name, Term size, llvm::Align alignment,
                            unsigned space, bool mayBeAtNull) {
  const unsigned addressWidth = pair.layout.getIndexSizeInBits(space);
  const unsigned zeros = std::min<unsigned>(llvm::Log2(alignment), addressWidth - 1);
  // Typically in the second quarter of the address space, clear of what typical pointers reach.
  const unsigned width = std::min(addressWidth, 64U);
  const uint64_t typical = (uint64_t(1) << (width - 2)) +
                           (uint64_t((number % FirstLocal * 2) + (number / FirstLocal)) << (width * 5 / 8));
  const Term high = graph.apply({name + ".address", addressWidth - zeros, Symbol::Role::Input,
                                 Symbol::Spread::Typical, typical >> zeros});
  const Term base = zext(zeros ? concat({high, graph.zero(zeros)}) : high, pair.keyWidth);
  const Term last = zext(graph.ones(addressWidth), pair.keyWidth);
  const Term fits = ule(size, zext(graph.ones(addressWidth - 1), pair.keyWidth));
  return objects[number] = {.number = number,
                            .name = name,
                            .base = base,
                            .size = size,
                            .space = space,
                            .exists = graph.truth(true),
                            .placement = (graph.truth(mayBeAtNull) | ne(base, 0)) &
                                         implies(fits, ule(base, last - size))};
}

KnownObject& Setting::objectOf(const llvm::GlobalValue& global) {
  if (const unsigned known = globalNumbers.lookup(&global)) return objects.at(known);
  for (auto& [number, object] : objects)
    if (object.global && sameGlobal(*object.global, global))
      return objects.at(globalNumbers[&global] = number);

  if (global.isAbsoluteSymbolRef()) throw Unsupported("metadata !absolute_symbol");
  const bool isInSource = global.getParent() == pair.source.getParent();
  const llvm::GlobalValue* twin =
      (isInSource ? pair.target : pair.source).getParent()->getNamedValue(global.getName());
  const bool isSame = twin && sameGlobal(global, *twin);
  if (twin && twin != &global) {
    const llvm::GlobalValue &before = isInSource ? global : *twin, &after = isInSource ? *twin : global;
    if (isRedefined(before, after)) {
      unmodelledChange = "a change to the definition of @" + global.getName().str();
      // What the rest of its module does with a private variable may justify anything.
      if (const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(&before);
          !isSame && variable && variable->hasLocalLinkage() && !variable->isConstant())
        throw Unsupported(unmodelledChange);
    }
  }
  const unsigned number = std::distance(objects.begin(), objects.lower_bound(FirstLocal)) + 1;
  if (number >= FirstUnnamed) throw Unsupported("more than 16,000 globals in one function");
  std::string name = "@" + (global.hasName() ? global.getName().str() : std::to_string(positionOf(global)));
  while (llvm::any_of(objects, [&](auto& entry) { return entry.second.name == name; })) name += "'";
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(&global);
  Term size = length(sizeOf(global));
  // Another module may define it with a larger type.
  if (variable && (variable->isDeclaration() || variable->isInterposable()))
    size = size + zext(typicalInput(graph, name + ".excess",
                                    pair.layout.getIndexTypeSizeInBits(global.getType()) - 2,
                                    sizeOf(global) ? 0 : 4096),
                       pair.keyWidth);
  // A pass may raise the alignment of a global that its module defines.
  llvm::Align alignment = alignmentOf(global);
  if (isSame && isInSource && !global.isDeclaration())
    alignment = std::max(alignment, alignmentOf(*twin));
  else if (isSame && !isInSource && global.isDeclaration())
    alignment = alignmentOf(*twin);

  KnownObject& object =
      place(number, name, size, alignment, global.getAddressSpace(), global.getAddressSpace() != 0);
  object.global = &global;
  object.writable = variable && !variable->isConstant();
  object.mayShareAddress = global.hasGlobalUnnamedAddr() && !object.writable;
  if (global.hasExternalWeakLinkage()) object.exists = typicalInput(graph, name + ".exists", 1, 1);
  globalNumbers[&global] = number;
  return object;
}

Term Setting::unknownBase(Term object) {
  return typicalInput(graph, "object.base", pair.keyWidth, 8, object);
}
Term Setting::unknownEnd(Term object) {
  return typicalInput(graph, "object.end", pair.keyWidth, uint64_t(1) << (std::min(pair.keyWidth, 64U) - 2),
                      object);
}
Term Setting::unknownWritable(Term object) { return typicalInput(graph, "object.writable", 1, 1, object); }
Term Setting::unknownIsHeap(Term object) { return typicalInput(graph, "object.heap", 1, 1, object); }
Term Setting::birth(Term object) { return typicalInput(graph, "object.birth", clockWidth, 0, object); }
Term Setting::death(Term object) {
  return typicalInput(graph, "object.death", clockWidth, ~uint64_t(0), object);
}

Term Setting::placements(Term formula) {
  llvm::StringSet<> mentioned;
  for (Term use : applicationsIn(formula))
    if (llvm::StringRef name = use.symbol().name; name.consume_back(".address")) mentioned.insert(name);
  Terms facts;
  for (const auto& [number, object] : objects)
    if (mentioned.contains(object.name)) facts.push_back(object.placement);
  return allOf(graph, facts);
}

Term Setting::layoutFacts(Term formula) {
  struct Extent {
    Term object, base, end, live;
    bool mayShareAddress;
    bool isConstant = false, onHeap = false;
  };
  llvm::SmallSetVector<Term, 8> unknown, addresses;
  for (Term use : applicationsIn(formula)) {
    if (use.symbol().name == "object.at")
      addresses.insert(use[0]);
    else if (use.symbol().name.starts_with("object."))
      unknown.insert(use[0]);
  }
  Terms facts;
  std::vector<Extent> extents;
  for (const auto& [number, known] : objects) {
    const Term object = graph.constant(objectWidth, number), end = known.base + known.size;
    // Locals may reuse each other's room once they are dead, and the two sides' own locals never meet.
    const Local* local = pair.locals.withNumber(number);
    extents.push_back({object, known.base, end, known.exists,
                       known.mayShareAddress || (local && local->mayShareRoom), !known.writable,
                       local && local->onHeap});
    const Term truths = eq(unknownBase(object), known.base) & eq(unknownEnd(object), end) &
                        eq(unknownWritable(object), known.writable) &
                        eq(unknownIsHeap(object), local && local->onHeap) &
                        eq(death(object), graph.ones(clockWidth));
    facts.push_back(known.placement);
    for (Term other : unknown) facts.push_back(implies(eq(other, object), truths));
  }
  const size_t knownCount = extents.size();
  for (Term object : unknown)
    extents.push_back({object, unknownBase(object), unknownEnd(object),
                       ne(object, NullObject) & ne(death(object), 0), false});
  for (size_t i = 0; i < extents.size(); ++i) {
    const Extent& a = extents[i];
    for (size_t j = 0; j < i; ++j) {
      const Extent& b = extents[j];
      if ((a.mayShareAddress && b.mayShareAddress) ||
          (a.isConstant && b.isConstant && (a.mayShareAddress || b.mayShareAddress)) ||
          (i < knownCount &&
           pair.locals.neverMeet(a.object.value().getZExtValue(), b.object.value().getZExtValue())))
        continue;
      // Storage that was freed can be given out again.
      Term together = a.live & b.live & ne(a.object, b.object) & ult(a.base, a.end) & ult(b.base, b.end);
      if (i >= knownCount && j >= knownCount) together &= eq(death(a.object), death(b.object));
      if (i >= knownCount && b.onHeap) together &= eq(death(a.object), graph.ones(clockWidth));
      if (i >= knownCount && b.onHeap && b.mayShareAddress) together &= eq(birth(a.object), 0);
      facts.push_back(implies(together, ule(a.end, b.base) | ule(b.end, a.base)));
    }
    for (Term key : addresses)
      if (!a.mayShareAddress)
        facts.push_back(implies(a.live & ule(a.base, key) & ult(key, a.end), eq(objectAt(key), a.object)));
  }
  return allOf(graph, facts);
}

} // namespace verifold
