// Not, and, xor. A disjunction is a negated conjunction, so each of these rules serves its dual too.

#include "encoder/terms/build.h"
#include "encoder/terms/rules.h"

namespace verifold {
namespace {

using llvm::APInt;

/// Longer lists stay nested, or a chain of n operations would take n^2 space.
constexpr size_t maxFlattened = 24;
constexpr size_t maxSlices = 8;

Term rebuild(Term like, llvm::ArrayRef<Term> args) {
  if (args.size() == 1) return args[0];
  if (args.empty()) return like.is(Op::And) ? like.graph().ones(like.width()) : number(like, 0);
  return like.graph().remake(like, args);
}

bool contains(llvm::ArrayRef<Term> sorted, Term term) {
  return std::binary_search(sorted.begin(), sorted.end(), term);
}

/// Whether a sorted list has the negation of a term. It makes no node.
bool containsNegation(llvm::ArrayRef<Term> sorted, Term term) {
  if (term.is(Op::Not)) return contains(sorted, term[0]);
  return llvm::any_of(sorted, [&](Term other) { return other.is(Op::Not) && other[0] == term; });
}

// ~~a  =>  a
Term doubleNot(Term t) { return t[0].is(Op::Not) ? t[0][0] : Term(); }

// ~concat(a, b)  =>  concat(~a, ~b)
Term notOfConcat(Term t) {
  if (!t[0].is(Op::Concat)) return {};
  Terms parts;
  for (Term part : t[0].args()) parts.push_back(~part);
  return concat(parts);
}

// ~sext a  =>  sext ~a
Term notOfSignExtend(Term t) { return t[0].is(Op::SignExtend) ? sext(~t[0][0], t.width()) : Term(); }

// (a & K1) & (b & a & K2)  =>  (K1 & K2) & a & b
Term andFlatten(Term t) {
  APInt mask = APInt::getAllOnes(t.width());
  Terms args;
  for (const Term& arg : t.args())
    for (Term part : arg.is(Op::And) && arg.args().size() <= maxFlattened ? arg.args() : arg) {
      if (part.isConstant())
        mask &= part.value();
      else
        args.push_back(part);
    }
  if (!mask.isAllOnes()) args.push_back(t.graph().constant(mask));
  std::sort(args.begin(), args.end());
  args.erase(llvm::unique(args), args.end());
  return rebuild(t, args);
}

// a & ~a  =>  0
Term andContradiction(Term t) {
  const bool contradicts =
      llvm::any_of(t.args(), [&](Term arg) { return arg.is(Op::Not) && contains(t.args(), arg[0]); });
  return contradicts ? number(t, 0) : Term();
}

// a & ~(a & b)  =>  a & ~b, and a & ~(~a & b)  =>  a
Term andAbsorb(Term t) {
  if (t.args().size() > 4 * maxFlattened) return {};
  for (const auto [index, arg] : llvm::enumerate(t.args())) {
    if (!arg.is(Op::Not) || !arg[0].is(Op::And)) continue;
    Terms open;
    bool satisfied = false;
    for (Term part : arg[0].args()) {
      satisfied = satisfied || containsNegation(t.args(), part);
      if (!contains(t.args(), part)) open.push_back(part);
    }
    if (!satisfied && open.size() == arg[0].args().size()) continue;
    Terms args(t.args());
    if (satisfied)
      args.erase(args.begin() + index);
    else
      args[index] = ~rebuild(t, open);
    return rebuild(t, args);
  }
  return {};
}

// ~(a & b) & ~(a & c)  =>  ~(a & (b | c)), which is how two paths join again
Term andFactor(Term t) {
  const auto isClause = [](Term arg) { return arg.is(Op::Not) && arg[0].is(Op::And); };
  if (t.args().size() > 4 || !llvm::all_of(t.args(), isClause)) return {};
  Terms common(t[0][0].args());
  for (Term clause : t.args()) llvm::erase_if(common, [&](Term x) { return !contains(clause[0].args(), x); });
  if (common.empty()) return {};
  Terms rests;
  for (Term clause : t.args()) {
    Terms rest(clause[0].args());
    llvm::erase_if(rest, [&](Term part) { return contains(common, part); });
    rests.push_back(~rebuild(t, rest));
  }
  common.push_back(~rebuild(t, rests));
  return ~rebuild(t, common);
}

// (a ^ b) ^ (~a ^ K)  =>  ~K ^ b
Term xorFlatten(Term t) {
  APInt mask(t.width(), 0);
  Terms args, pending(t.args());
  while (!pending.empty()) {
    const Term part = pending.pop_back_val();
    if (part.isConstant()) {
      mask ^= part.value();
    } else if (part.is(Op::Not)) {
      mask.flipAllBits();
      pending.push_back(part[0]);
    } else if (part.is(Op::Xor) && args.size() + pending.size() + part.args().size() <= maxFlattened) {
      pending.append(part.args().begin(), part.args().end());
    } else if (auto* twin = llvm::find(args, part); twin != args.end()) {
      args.erase(twin);
    } else {
      args.push_back(part);
    }
  }
  if (mask.isAllOnes()) return ~rebuild(t, args);
  if (!mask.isZero()) args.push_back(t.graph().constant(mask));
  return rebuild(t, args);
}

// x & 0x0ff0  =>  concat(0, x[11:4], 0): split wherever the known bits of an operand change
Term bitwiseSlices(Term t) {
  const unsigned width = t.width();
  APInt edges(width, 0);
  for (Term arg : t.args())
    for (const APInt* mask : {&arg.known().Zero, &arg.known().One}) edges |= *mask ^ mask->shl(1);
  edges.setBit(0);
  if (edges.isOne() || edges.popcount() > maxSlices) return {};
  Terms parts;
  for (unsigned high = width; high > 0;) {
    const unsigned low = edges.getActiveBits() - 1;
    Terms args;
    for (Term arg : t.args()) args.push_back(extract(arg, low, high - low));
    parts.push_back(t.graph().make(t.op(), high - low, args));
    edges.clearBit(low);
    high = low;
  }
  return concat(parts);
}

// sext a & sext b  =>  sext (a & b)
Term bitwiseOfSignExtends(Term t) {
  Terms narrow;
  for (Term arg : t.args()) {
    if (!arg.is(Op::SignExtend) || arg[0].width() != t[0][0].width()) return {};
    narrow.push_back(arg[0]);
  }
  return sext(t.graph().make(t.op(), narrow[0].width(), narrow), t.width());
}

} // namespace

std::span<const Rule> bitwiseRules() {
  static const Rule rules[] = {
      {"double-not", {Op::Not}, doubleNot},
      {"not-of-concat", {Op::Not}, notOfConcat},
      {"not-of-sign-extend", {Op::Not}, notOfSignExtend},
      {"and-flatten", {Op::And}, andFlatten},
      {"and-contradiction", {Op::And}, andContradiction},
      {"and-absorb", {Op::And}, andAbsorb},
      {"and-factor", {Op::And}, andFactor},
      {"xor-flatten", {Op::Xor}, xorFlatten},
      {"bitwise-slices", {Op::And, Op::Xor}, bitwiseSlices},
      {"bitwise-of-sign-extends", {Op::And, Op::Xor}, bitwiseOfSignExtends},
  };
  return rules;
}

} // namespace verifold
