#include "proofs/solver/diagrams.h"

#include "encoder/terms/build.h"
#include "encoder/terms/traversal.h"
#include "proofs/solver/bdd.h"
#include "proofs/solver/bit_order.h"

#include <deque>

namespace verifold {
namespace {

using Ref = Bdd::Ref;
using Word = std::vector<Ref>; ///< The least significant bit comes first.

/// A diagram's operations recurse once a level.
constexpr size_t maxLevels = 8192;

Word inverted(Word word) {
  for (Ref& bit : word) bit = Bdd::negate(bit);
  return word;
}

Word extended(Word word, size_t width, bool isSigned) {
  const Ref fill = isSigned ? word.back() : Bdd::no;
  word.resize(width, fill);
  return word;
}

class Circuits {
public:
  Circuits(Bdd& bdd, llvm::ArrayRef<InputBit> order) : bdd(bdd) {
    for (const auto [level, bit] : llvm::enumerate(order)) {
      Word*& word = done[bit.input];
      if (!word) word = &words.emplace_back(bit.input.width());
      (*word)[bit.index] = bdd.variable(level);
    }
  }

  /// The inputs within `care` where a condition has the wanted value; if `some`, at least one of them, if
  /// any. Alternatives are each cut down to `care` before they are joined, since outside it they are often
  /// wild.
  Ref restrict(Ref care, Term condition, bool wanted, bool some, unsigned depth = 0) {
    if (care == Bdd::no) return care;
    if (condition.is(Op::Not)) return restrict(care, condition[0], !wanted, some, depth);
    Ref found = Bdd::no;
    if (condition.is(Op::And) && depth < 3) {
      for (const Term& part : condition.args()) {
        if (wanted)
          care = restrict(care, part, true, some && &part == &condition.args().back(), depth + 1);
        else if (!some || found == Bdd::no)
          found = bdd.either(found, restrict(care, part, false, some, depth + 1));
      }
      return wanted ? care : found;
    }
    if (!condition.is(Op::Equal) || wanted) return bdd.both(care, wordOf(condition)[0] ^ Ref(!wanted));
    for (const auto [a, b] : llvm::zip_equal(wordOf(condition[0]), wordOf(condition[1])))
      if (!some || found == Bdd::no) found = bdd.either(found, bdd.both(care, bdd.differ(a, b)));
    return found;
  }

private:
  const Word& wordOf(Term term) {
    if (const Word* known = done.lookup(term)) return *known;
    Word word = build(term);
    Word* stored = &words.emplace_back(std::move(word));
    done[term] = stored;
    return *stored;
  }

  Word select(Ref condition, Word a, const Word& b) {
    for (size_t index = 0; index < a.size(); ++index) a[index] = bdd.ite(condition, a[index], b[index]);
    return a;
  }

  Word add(Word a, const Word& b, Ref carry = Bdd::no) {
    for (size_t index = 0; index < a.size(); ++index) {
      const Ref differs = bdd.differ(a[index], b[index]);
      a[index] = bdd.differ(differs, carry);
      if (index + 1 < a.size()) carry = bdd.ite(differs, carry, b[index]);
    }
    return a;
  }

  Word subtract(const Word& a, const Word& b) { return add(a, inverted(b), Bdd::yes); }
  Word negateIf(Ref condition, const Word& a) { return select(condition, subtract(Word(a.size()), a), a); }

  Word multiply(const Word& a, const Word& b) {
    if (a.size() > 1 && a.back() == Bdd::yes && a[a.size() - 2] == Bdd::yes) // -1 has one bit, not all.
      return negateIf(Bdd::yes, addShifted(negateIf(Bdd::yes, a), b));
    return addShifted(a, b);
  }

  Word addShifted(const Word& a, const Word& b) {
    Word product(a.size());
    for (size_t shift = 0; shift < a.size(); ++shift) {
      if (a[shift] == Bdd::no) continue;
      Word row(a.size());
      for (size_t index = shift; index < a.size(); ++index) row[index] = bdd.both(a[shift], b[index - shift]);
      product = add(product, row);
    }
    return product;
  }

  Ref isLess(const Word& a, const Word& b, bool isSigned) {
    Ref less = Bdd::no;
    for (size_t index = 0; index < a.size(); ++index)
      less =
          bdd.ite(bdd.differ(a[index], b[index]), (isSigned && index + 1 == a.size() ? a : b)[index], less);
    return less;
  }

  Ref isEqual(const Word& a, const Word& b) {
    Ref equal = Bdd::yes;
    for (const auto [x, y] : llvm::zip_equal(a, b)) equal = bdd.both(equal, Bdd::negate(bdd.differ(x, y)));
    return equal;
  }

  /// Long division, which for a zero divisor gives what SMT-LIB asks.
  Word divide(const Word& a, const Word& b, bool wantsRest) {
    const Word divisor = extended(b, b.size() + 1, false);
    Word quotient(a.size()), rest(a.size());
    for (size_t index = a.size(); index-- > 0;) {
      rest.insert(rest.begin(), a[index]);
      quotient[index] = Bdd::negate(isLess(rest, divisor, false));
      rest = select(quotient[index], subtract(rest, divisor), rest);
      rest.pop_back();
    }
    return wantsRest ? rest : quotient;
  }

  Word shift(Op op, Word a, const Word& amount) {
    const Ref fill = op == Op::AShr ? a.back() : Bdd::no;
    Ref oversized = Bdd::no;
    for (size_t bit = 0; bit < amount.size(); ++bit) {
      if (bit >= size_t(llvm::bit_width(a.size() - 1))) {
        oversized = bdd.either(oversized, amount[bit]);
        continue;
      }
      const size_t distance = size_t(1) << bit;
      Word moved(a.size(), fill);
      if (op == Op::Shl)
        std::copy(a.begin(), a.end() - distance, moved.begin() + distance);
      else
        std::copy(a.begin() + distance, a.end(), moved.begin());
      a = select(amount[bit], moved, a);
    }
    return select(oversized, Word(a.size(), fill), a);
  }

  Word combine(Op op, Word a, const Word& b) {
    switch (op) {
    case Op::And:
    case Op::Xor:
      for (const auto [x, y] : llvm::zip_equal(a, b)) x = op == Op::And ? bdd.both(x, y) : bdd.differ(x, y);
      return a;
    case Op::Add: return add(a, b);
    case Op::Mul: return multiply(a, b);
    case Op::UDiv:
    case Op::URem: return divide(a, b, op == Op::URem);
    case Op::SDiv:
    case Op::SRem:
      return negateIf(op == Op::SRem ? a.back() : bdd.differ(a.back(), b.back()),
                      divide(negateIf(a.back(), a), negateIf(b.back(), b), op == Op::SRem));
    case Op::Shl:
    case Op::LShr:
    case Op::AShr: return shift(op, a, b);
    case Op::Concat: a.insert(a.begin(), b.begin(), b.end()); return a;
    case Op::Equal: return {isEqual(a, b)};
    case Op::ULess:
    case Op::SLess: return {isLess(a, b, op == Op::SLess)};
    case Op::UMulOverflow:
    case Op::SMulOverflow: {
      const auto wide = [&](const Word& word) {
        return extended(word, 2 * a.size(), op == Op::SMulOverflow);
      };
      return {Bdd::negate(isEqual(multiply(wide(a), wide(b)), wide(multiply(a, b))))};
    }
    default: throw std::logic_error("program structure has no value");
    }
  }

  Word build(Term term) {
    if (term.isConstant()) {
      Word word(term.width());
      for (unsigned index = 0; index < term.width(); ++index) word[index] = term.value()[index];
      return word;
    }
    Word first = wordOf(term[0]);
    switch (term.op()) {
    case Op::Not: return inverted(first);
    case Op::Extract: return llvm::ArrayRef(first).slice(term.aux(), term.width());
    case Op::SignExtend: return extended(first, term.width(), true);
    case Op::Ite: return select(first[0], wordOf(term[1]), wordOf(term[2]));
    default:
      for (Term arg : term.args().drop_front()) first = combine(term.op(), std::move(first), wordOf(arg));
      return first;
    }
  }

  Bdd& bdd;
  std::deque<Word> words;
  llvm::DenseMap<Term, Word*> done;
};

} // namespace

Answer decideByDiagram(Term formula, size_t steps, Clock::time_point until) try {
  const std::vector<Term> terms = postOrder(formula, [](Term term) { return !isDiagramInput(term); });
  if (terms.size() > std::min(steps / 8, maxLevels)) return {};
  const std::vector<InputBit> order = orderBits(terms);
  if (order.size() > maxLevels) return {};
  Bdd bdd(steps, until);
  const Ref found = Circuits(bdd, order).restrict(Bdd::yes, formula, true, /*some=*/true);
  if (found == Bdd::no) return {Answer::Unsat};

  llvm::DenseMap<Term, llvm::APInt> values;
  for (const InputBit& bit : order) values.try_emplace(bit.input, bit.input.width(), 0);
  for (const unsigned level : bdd.witness(found)) values[order[level].input].setBit(order[level].index);
  Model model;
  Valuation valueOf(model);
  for (Term term : applicationsIn(formula))
    if (values.contains(term)) model.set(term.symbol().name, valueOf.argumentsOf(term), values[term]);
  return Valuation(model).holds(formula) ? Answer{Answer::Sat, std::move(model)} : Answer();
} catch (const Bdd::OverBudget&) {
  return {};
}

} // namespace verifold
