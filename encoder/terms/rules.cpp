// The list of all rules, and those that hold for any operator.

#include "encoder/terms/rules.h"

#include "encoder/terms/build.h"

#include <array>

namespace verifold {
namespace {

std::vector<Op> opsBetween(Op first, Op last) {
  std::vector<Op> ops;
  for (auto op = uint8_t(first); op <= uint8_t(last); ++op) ops.push_back(Op(op));
  return ops;
}

// every bit is known  =>  constant
Term knownConstant(Term term) {
  return term.known().isConstant() ? term.graph().constant(term.known().One) : Term();
}

/// Whether the term chooses among a few constants.
bool isConstantChoice(Term term, unsigned depth = 3) {
  if (term.isConstant()) return true;
  return depth > 0 && term.is(Op::Ite) && isConstantChoice(term[1], depth - 1) &&
         isConstantChoice(term[2], depth - 1);
}

// op(c ? K1 : K2, K)  =>  c ? op(K1, K) : op(K2, K)
Term intoConstantArms(Term term) {
  Term condition;
  for (Term arg : term.args()) {
    if (arg.isConstant()) continue;
    if (!isConstantChoice(arg) || (condition && condition != arg[0])) return {};
    condition = arg[0];
  }
  const auto arm = [&](unsigned which) {
    Terms args;
    for (Term arg : term.args()) args.push_back(arg.isConstant() ? arg : arg[which]);
    return term.graph().remake(term, args);
  };
  return ite(condition, arm(1), arm(2));
}

// !c ? a : b  =>  c ? b : a
Term iteNegated(Term t) { return t[0].is(Op::Not) ? ite(t[0][0], t[2], t[1]) : Term(); }

// c ? (c ? a : b) : d  =>  c ? a : d, and likewise in the other arm
Term iteRepeated(Term t) {
  const auto arm = [&](unsigned which) {
    return t[which].is(Op::Ite) && t[which][0] == t[0] ? t[which][which] : t[which];
  };
  return ite(t[0], arm(1), arm(2));
}

// c ? a : (d ? a : b)  =>  (c | d) ? a : b, and its mirror images
Term iteSharedArm(Term t) {
  for (const unsigned nested : {1U, 2U}) {
    const Term inner = t[nested], other = t[3 - nested];
    if (!inner.is(Op::Ite)) continue;
    const Term entered = nested == 1 ? t[0] : ~t[0];
    if (inner[1] == other) return ite(entered & ~inner[0], inner[2], other);
    if (inner[2] == other) return ite(entered & inner[0], inner[1], other);
  }
  return {};
}

// a == b ? a : b  =>  b
Term iteOfEqual(Term t) {
  if (!t[0].is(Op::Equal)) return {};
  const Term a = t[0][0], b = t[0][1];
  return (t[1] == a && t[2] == b) || (t[1] == b && t[2] == a) ? t[2] : Term();
}

// c ? true : b  =>  c | b, and the other forms with a constant or c in an arm
Term iteOfTruths(Term t) {
  if (t.width() != 1) return {};
  const Term c = t[0], a = t[1], b = t[2];
  if (a.isOnes() || a == c) return c | b;
  if (a.isZero() || a == ~c) return ~c & b;
  if (b.isZero() || b == c) return c & a;
  if (b.isOnes() || b == ~c) return ~c | a;
  if (a == ~b) return c ^ b;
  return a.is(Op::Not) ? ~ite(c, a[0], ~b) : Term();
}

} // namespace

std::span<const Rule> generalRules() {
  static const Rule rules[] = {
      {"known-constant", opsBetween(Op::Not, Op::Ite), knownConstant},
      {"into-constant-arms", opsBetween(Op::Not, Op::SMulOverflow), intoConstantArms},
      {"float-into-constant-arms", opsBetween(Op::FAdd, Op::FFromSigned), intoConstantArms},
      {"ite-negated", {Op::Ite}, iteNegated},
      {"ite-repeated", {Op::Ite}, iteRepeated},
      {"ite-of-truths", {Op::Ite}, iteOfTruths},
      {"ite-shared-arm", {Op::Ite}, iteSharedArm},
      {"ite-of-equal", {Op::Ite}, iteOfEqual},
  };
  return rules;
}

std::vector<const Rule*> allRules() {
  std::vector<const Rule*> rules;
  for (const auto family :
       {generalRules(), bitwiseRules(), sliceRules(), arithmeticRules(), comparisonRules(), floatRules()})
    for (const Rule& rule : family) rules.push_back(&rule);
  return rules;
}

std::span<const Rule* const> rulesFor(Op op) {
  static const auto byOp = [] {
    std::array<std::vector<const Rule*>, size_t(Op::Merge) + 1> index;
    for (const Rule* rule : allRules())
      for (const Op served : rule->ops) index[size_t(served)].push_back(rule);
    return index;
  }();
  return byOp[size_t(op)];
}

} // namespace verifold
