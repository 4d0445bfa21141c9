#include "proofs/refinement/spelling.h"

namespace verifold {

Terms lanesIn(Term term) {
  const auto isInside = [&](Term part) {
    return part == term || (part.has(HasStructure) && !isLane(part) && !isMemory(part));
  };
  Terms lanes;
  for (Term part : postOrder(term, isInside))
    if (part != term && isLane(part)) lanes.push_back(part);
  return lanes;
}

bool isArbitraryByte(Term set) {
  return set.symbol().name == "memory.cut.set" || set.symbol().name == "memory.any.set";
}

Term Spelling::operator()(Term term) {
  if (!term.has(HasStructure)) return term;
  if (const Term known = done.lookup(term)) return known;
  const Term result = rebuild(term);
  return done[term] = result;
}

Term Spelling::rebuild(Term term) {
  if (isLane(term) && isCut(term)) {
    cut.insert(term);
    return term;
  }
  Term whole = term.is(Op::Load) ? setting.memory.expand(term, isCut) : term;
  if (whole.is(Op::Load)) return (*this)(whole);
  if (term.is(Op::Load) && bytes != Apart) whole = atOneMoment(term, whole);
  const Term result = setting.graph.remake(whole, llvm::map_to_vector<4>(whole.args(), std::ref(*this)));
  if (!isLane(whole) || result == term) return result;
  made.insert(result);
  llvm::SmallDenseSet<Term> read;
  for (Term part : lanesIn(whole)) mergesReads |= part.has(Varies) && !read.insert((*this)(part)).second;
  return result;
}

/// A read picks one moment, and gets the members that all bytes have at that moment.
Term Spelling::atOneMoment(Term load, Term expansion) {
  Graph& graph = setting.graph;
  constexpr unsigned momentWidth = 8;
  const Term moments =
                 graph.apply({bytes == Together ? "moment.set" : "moment.at.set", 1, Symbol::Role::Internal},
                             bytes == Together ? llvm::ArrayRef<Term>() : load.args().drop_front()),
             moment = graph.make(Op::Pick, momentWidth, {moments, graph.zero(momentWidth), graph.truth(true)},
                                 Bits);
  TermMap replacements;
  for (Term part : postOrder(expansion, [&](Term term) { return term == expansion || !isLane(term); })) {
    if (part != expansion && isLane(part)) replacements[part] = part;
    if (!part.is(Op::Pick) || !isArbitraryByte(part[0])) continue;
    joinsBytes |= LaneLayout::decode(load.width(), load.aux()).bytes() > 1;
    Terms key{moment};
    llvm::append_range(key, part[0].args());
    const Term member = graph.apply({part[0].symbol().name + ".member" + std::to_string(part.aux()),
                                     part.width(), Symbol::Role::Internal},
                                    key);
    replacements[part] = ite(part[2] & ne(moment, 0), member, part[1]);
  }
  return substitute(expansion, std::move(replacements));
}

} // namespace verifold
