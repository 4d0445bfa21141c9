#include "proofs/refinement/guesses.h"

#include "encoder/terms/build.h"
#include "encoder/terms/traversal.h"

namespace verifold {

bool Wishes::dependsOnChoice(Term term) {
  if (const auto known = depends.find(term); known != depends.end()) return known->second;
  const bool result =
      choices.contains(term) || llvm::any_of(term.args(), [&](Term arg) { return dependsOnChoice(arg); });
  return depends[term] = result;
}

// Steering a condition is a last resort, so those wishes wait until the direct ones are made.
void Wishes::wish(Term term, Term value) {
  wish(term, 0, value);
  for (; !conditions.empty(); conditions.pop_front())
    wish(conditions.front().first, 0, conditions.front().second);
}

/// The bits of `term` from `low` upwards should be `value`.
void Wishes::wish(Term term, unsigned low, Term value) {
  if (!dependsOnChoice(term) || dependsOnChoice(value) || !visited.insert({term, low, value.width()}).second)
    return;
  const unsigned width = value.width();
  const auto passOn = [&](Term part, unsigned start) {
    const unsigned from = std::max(start, low), to = std::min(start + part.width(), low + width);
    if (from < to) wish(part, from - start, extract(value, from - low, to - from));
  };
  switch (term.op()) {
  case Op::Apply:
    if (term.args().empty()) pieces[term].emplace_back(low, value);
    return;
  case Op::Not: return wish(term[0], low, ~value);
  case Op::Extract: return wish(term[0], low + term.aux(), value);
  case Op::SignExtend: return passOn(term[0], 0);
  case Op::Concat: {
    unsigned start = term.width();
    for (Term part : term.args()) passOn(part, start -= part.width());
    return;
  }
  case Op::Ite:
    wish(term[1], low, value);
    wish(term[2], low, value);
    // A choice that counts only if it equals something, as a NaN's payload does, wishes the same of that.
    for (Term test : postOrder(term[0], [](Term part) { return part.is(Op::And) || part.is(Op::Not); }))
      for (const unsigned side : {0U, 1U})
        if (test.is(Op::Equal) && dependsOnChoice(test[side]) && llvm::is_contained(term.args(), test[side]))
          wish(test[1 - side], low, value);
    for (const unsigned arm : {1U, 2U})
      if (const Term bits = extract(term[arm], low, width); !dependsOnChoice(bits))
        conditions.emplace_back(term[0], arm == 1 ? eq(bits, value) : ne(bits, value));
    return;
  case Op::Equal:
    for (const unsigned side : {0U, 1U}) wish(term[side], 0, ite(value, term[1 - side], ~term[1 - side]));
    return;
  case Op::Mul:
    if (term.args().size() == 2 && term[0].isConstant() && term[0].value()[0] && low == 0)
      return wish(term[1], 0,
                  value * term.graph().constant(term[0].value().trunc(width).multiplicativeInverse()));
    return;
  case Op::And:
    for (Term arg : term.args()) wish(arg, low, value);
    return;
  case Op::Xor:
  case Op::Add: {
    // The first operand with a choice makes up the difference, and any other is wished to be zero.
    Term rest = value, chosen;
    for (Term arg : term.args()) {
      if (!dependsOnChoice(arg))
        rest = term.is(Op::Xor) ? rest ^ extract(arg, low, width) : rest - extract(arg, low, width);
      else if (chosen)
        wish(arg, low, number(value, 0));
      else
        chosen = arg;
    }
    return wish(chosen, low, rest);
  }
  default: return;
  }
}

Term Wishes::guess(Term choice) const {
  const auto wished = pieces.find(choice);
  if (wished == pieces.end()) return {};
  Term result = number(choice, 0);
  for (const auto& [low, value] : llvm::reverse(wished->second)) {
    Terms parts;
    if (const unsigned above = choice.width() - low - value.width()) parts.push_back(topBits(result, above));
    parts.push_back(value);
    if (low != 0) parts.push_back(trunc(result, low));
    result = concat(parts);
  }
  return result;
}

} // namespace verifold
