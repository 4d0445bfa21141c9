#include "proofs/solver/circuits.h"

#include <stdexcept>

namespace verifold {

using Ref = Circuits::Ref;
using Word = Circuits::Word;

namespace {

Word inverted(Word word) {
  for (Ref& bit : word) bit = Gates::negate(bit);
  return word;
}

Word extended(Word word, size_t width, bool isSigned) {
  const Ref fill = isSigned ? word.back() : Gates::no;
  word.resize(width, fill);
  return word;
}

} // namespace

const Word& Circuits::wordOf(Term term) {
  if (const Word* known = done.lookup(term)) return *known;
  Word word = build(term);
  const Word* stored = &words.emplace_back(std::move(word));
  done[term] = stored;
  return *stored;
}

Word Circuits::select(Ref condition, Word a, const Word& b) {
  for (size_t index = 0; index < a.size(); ++index) a[index] = gates.ite(condition, a[index], b[index]);
  return a;
}

Word Circuits::add(Word a, const Word& b, Ref carry) {
  for (size_t index = 0; index < a.size(); ++index) {
    const Ref differs = gates.differ(a[index], b[index]);
    a[index] = gates.differ(differs, carry);
    if (index + 1 < a.size()) carry = gates.ite(differs, carry, b[index]);
  }
  return a;
}

Word Circuits::subtract(const Word& a, const Word& b) { return add(a, inverted(b), Gates::yes); }
Word Circuits::negateIf(Ref condition, const Word& a) {
  return select(condition, subtract(Word(a.size()), a), a);
}

Word Circuits::multiply(const Word& a, const Word& b) {
  if (a.size() > 1 && a.back() == Gates::yes && a[a.size() - 2] == Gates::yes) // -1 has one bit, not all.
    return negateIf(Gates::yes, addShifted(negateIf(Gates::yes, a), b));
  return addShifted(a, b);
}

Word Circuits::addShifted(const Word& a, const Word& b) {
  Word product(a.size());
  for (size_t shift = 0; shift < a.size(); ++shift) {
    if (a[shift] == Gates::no) continue;
    Word row(a.size());
    for (size_t index = shift; index < a.size(); ++index) row[index] = gates.both(a[shift], b[index - shift]);
    product = add(product, row);
  }
  return product;
}

Ref Circuits::isLess(const Word& a, const Word& b, bool isSigned) {
  Ref less = Gates::no;
  for (size_t index = 0; index < a.size(); ++index)
    less =
        gates.ite(gates.differ(a[index], b[index]), (isSigned && index + 1 == a.size() ? a : b)[index], less);
  return less;
}

Ref Circuits::isEqual(const Word& a, const Word& b) {
  Ref equal = Gates::yes;
  for (const auto [x, y] : llvm::zip_equal(a, b))
    equal = gates.both(equal, Gates::negate(gates.differ(x, y)));
  return equal;
}

/// Long division, which for a zero divisor gives what SMT-LIB asks.
Word Circuits::divide(const Word& a, const Word& b, bool wantsRest) {
  const Word divisor = extended(b, b.size() + 1, false);
  Word quotient(a.size()), rest(a.size());
  for (size_t index = a.size(); index-- > 0;) {
    rest.insert(rest.begin(), a[index]);
    quotient[index] = Gates::negate(isLess(rest, divisor, false));
    rest = select(quotient[index], subtract(rest, divisor), rest);
    rest.pop_back();
  }
  return wantsRest ? rest : quotient;
}

Word Circuits::shift(Op op, Word a, const Word& amount) {
  const Ref fill = op == Op::AShr ? a.back() : Gates::no;
  Ref oversized = Gates::no;
  for (size_t bit = 0; bit < amount.size(); ++bit) {
    if (bit >= size_t(llvm::bit_width(a.size() - 1))) {
      oversized = gates.either(oversized, amount[bit]);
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

Word Circuits::combine(Op op, Word a, const Word& b) {
  switch (op) {
  case Op::And:
  case Op::Xor:
    for (const auto [x, y] : llvm::zip_equal(a, b)) x = op == Op::And ? gates.both(x, y) : gates.differ(x, y);
    return a;
  case Op::Add: return add(a, b);
  case Op::Mul: return multiply(a, b);
  case Op::UDiv:
  case Op::URem: return divide(a, b, op == Op::URem);
  case Op::SDiv:
  case Op::SRem:
    return negateIf(op == Op::SRem ? a.back() : gates.differ(a.back(), b.back()),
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
    const auto wide = [&](const Word& word) { return extended(word, 2 * a.size(), op == Op::SMulOverflow); };
    return {Gates::negate(isEqual(multiply(wide(a), wide(b)), wide(multiply(a, b))))};
  }
  default: throw std::logic_error("program structure has no value");
  }
}

Word Circuits::build(Term term) {
  if (term.isConstant()) {
    Word word(term.width());
    for (unsigned index = 0; index < term.width(); ++index) word[index] = term.value()[index];
    return word;
  }
  if (isCircuitInput(term)) return input(term);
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

} // namespace verifold
