#include "proofs/solver/z3_integers.h"

#include "encoder/terms/build.h"
#include "encoder/terms/traversal.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

using llvm::APInt;

namespace {

constexpr size_t maxCompared = 12;

template <typename Make>
z3::expr remembered(llvm::DenseMap<Term, z3::expr>& known, Term term, Make make) {
  if (const auto entry = known.find(term); entry != known.end()) return entry->second;
  const z3::expr made = make();
  return known.try_emplace(term, made).first->second;
}

} // namespace

Z3Integers::Z3Integers(z3::context& context, Term formula) : context(context), facts(context) {
  hasSigned = llvm::any_of(postOrder(formula), [](Term term) {
    return term.is(Op::SDiv) || term.is(Op::SRem) || term.is(Op::SignExtend) || term.is(Op::SMulOverflow) ||
           term.is(Op::AShr);
  });
  facts.push_back(truth(formula));
}

z3::expr Z3Integers::constant(const APInt& value, bool isSigned) {
  return context.int_val(llvm::toString(value, 10, isSigned).c_str());
}

z3::expr Z3Integers::fresh(const z3::sort& sort) { return {context, Z3_mk_fresh_const(context, "n", sort)}; }

z3::expr Z3Integers::fits(const z3::expr& value, unsigned width, bool isSigned) {
  if (isSigned) return -power(width - 1) <= value && value < power(width - 1);
  return 0 <= value && value < power(width);
}

z3::expr Z3Integers::unknown(unsigned width) {
  z3::expr value = fresh(context.int_sort());
  facts.push_back(fits(value, width, false));
  return value;
}

z3::expr Z3Integers::wrapped(const z3::expr& value, unsigned width) {
  z3::expr result = unknown(width);
  facts.push_back(result + fresh(context.int_sort()) * power(width) == value);
  return result;
}

/// Says how the product compares with earlier ones, in linear terms, which Z3 is slow to find by itself.
z3::expr Z3Integers::times(const z3::expr& a, const z3::expr& b) {
  z3::expr product = a * b;
  if (a.is_numeral() || b.is_numeral() || products.size() >= maxCompared) return product;
  const Product orders[] = {{a, b, product}, {b, a, product}};
  for (const auto& [x, y, p] : orders)
    for (const auto& [u, v, q] : products) {
      facts.push_back(z3::implies((x == u && y == v) || (x == -u && y == -v), p == q));
      if (!z3::eq(y, v)) continue;
      facts.push_back(z3::implies(x < u, z3::ite(y > 0, p + y <= q, p + y >= q)));
      facts.push_back(z3::implies(x > u, z3::ite(y > 0, q + y <= p, q + y >= p)));
    }
  for (const Product& order : orders) products.push_back(order);
  return product;
}

z3::expr Z3Integers::truth(Term term) {
  return remembered(truths, term, [&] { return readTruth(term); });
}

z3::expr Z3Integers::natural(Term term) {
  return remembered(naturals, term, [&] {
    if (term.isConstant()) return constant(term.value());
    return term.width() == 1 ? z3::ite(truth(term), context.int_val(1), context.int_val(0))
                             : readNumber(term);
  });
}

z3::expr Z3Integers::integer(Term term) {
  return remembered(integers, term, [&] {
    if (term.isConstant()) return constant(term.value(), true);
    if (term.is(Op::SignExtend)) return integer(term[0]);
    if (term.known().isNonNegative()) return natural(term);
    const z3::expr bits = natural(term);
    z3::expr value = fresh(context.int_sort());
    facts.push_back(
        z3::ite(bits < power(term.width() - 1), value == bits, value == bits - power(term.width())));
    facts.push_back(fits(value, term.width(), true));
    return value;
  });
}

z3::expr Z3Integers::readTruth(Term term) {
  switch (term.op()) {
  case Op::Constant: return context.bool_val(term.isOnes());
  case Op::Not: return !truth(term[0]);
  case Op::And: {
    z3::expr_vector all(context);
    for (Term arg : term.args()) all.push_back(truth(arg));
    return z3::mk_and(all);
  }
  case Op::Xor: {
    z3::expr_vector parities(context);
    parities.push_back(truth(term[0]));
    for (Term arg : term.args().drop_front()) parities.push_back(parities.back() != truth(arg));
    return parities.back();
  }
  case Op::Ite: return z3::ite(truth(term[0]), truth(term[1]), truth(term[2]));
  case Op::Equal: return natural(term[0]) == natural(term[1]);
  case Op::ULess: return natural(term[0]) < natural(term[1]);
  case Op::SLess: return integer(term[0]) < integer(term[1]);
  case Op::Extract:
    return term.aux() + 1 == term[0].width() ? natural(term[0]) >= power(term.aux()) : readNumber(term) == 1;
  case Op::UMulOverflow:
  case Op::SMulOverflow: {
    const bool isSigned = term.is(Op::SMulOverflow);
    const z3::expr product = times(view(term[0], isSigned), view(term[1], isSigned));
    const z3::expr exact = fits(product, term[0].width(), isSigned);
    facts.push_back(z3::implies(exact, view(term[0] * term[1], isSigned) == product));
    return !exact;
  }
  default: return fresh(context.bool_sort());
  }
}

z3::expr Z3Integers::readNumber(Term term) {
  const unsigned width = term.width();
  z3::expr_vector summands(context);
  switch (term.op()) {
  case Op::Not: return power(width) - 1 - natural(term[0]);
  case Op::Ite: return z3::ite(truth(term[0]), natural(term[1]), natural(term[2]));
  case Op::SignExtend: return z3::ite(integer(term) < 0, integer(term) + power(width), integer(term));
  case Op::Add:
    for (Term arg : term.args()) summands.push_back(arg.isConstant() ? integer(arg) : natural(arg));
    return wrapped(z3::sum(summands), width);
  case Op::Concat: {
    unsigned position = width;
    for (Term part : term.args()) summands.push_back(natural(part) * power(position -= part.width()));
    return z3::sum(summands);
  }
  case Op::Extract: {
    const unsigned low = term.aux(), high = low + width;
    z3::expr slice = unknown(width);
    facts.push_back(natural(term[0]) ==
                    unknown(term[0].width() - high) * power(high) + slice * power(low) + unknown(low));
    return slice;
  }
  case Op::Mul: return readProduct(term);
  case Op::UDiv:
  case Op::URem:
  case Op::SDiv:
  case Op::SRem: return readDivision(term);
  case Op::Shl:
  case Op::LShr:
  case Op::AShr: return readShift(term);
  case Op::And:
  case Op::Xor: return readBitwise(term);
  default: return unknown(width);
  }
}

z3::expr Z3Integers::readProduct(Term term) {
  const unsigned width = term.width();
  const Term a = term[0];
  const Term b =
      term.args().size() == 2 ? term[1] : term.graph().make(Op::Mul, width, term.args().drop_front());
  if (a.isConstant()) return wrapped(integer(a) * natural(b), width);
  z3::expr result = unknown(width);
  const z3::expr product = times(natural(a), natural(b));
  facts.push_back(z3::implies(product < power(width), result == product));
  if (hasSigned) {
    const z3::expr signedProduct = times(integer(a), integer(b));
    facts.push_back(
        z3::implies(fits(signedProduct, width, true),
                    result == z3::ite(signedProduct < 0, signedProduct + power(width), signedProduct)));
  }
  return result;
}

// One quotient and one remainder serve both operators. Division by zero and overflow leave them open.
z3::expr Z3Integers::readDivision(Term term) {
  const bool isSigned = term.is(Op::SDiv) || term.is(Op::SRem);
  const Term quotient = binary(isSigned ? Op::SDiv : Op::UDiv, term[0], term[1]);
  const Term rest = binary(isSigned ? Op::SRem : Op::URem, term[0], term[1]);
  const Term other = term.is(Op::UDiv) || term.is(Op::SDiv) ? rest : quotient;
  z3::expr result = unknown(term.width());
  naturals.try_emplace(term, result);
  const bool isPair = other.op() >= Op::UDiv && other.op() <= Op::SRem && other.args() == term.args();
  if (isPair && !naturals.contains(other)) naturals.try_emplace(other, unknown(term.width()));

  const z3::expr a = view(term[0], isSigned), b = view(term[1], isSigned);
  const z3::expr q = view(quotient, isSigned), r = view(rest, isSigned);
  const z3::expr divides = a == times(q, b) + r;
  if (!isSigned) {
    facts.push_back(b == 0 || (divides && r < b && q <= a));
    return result;
  }
  const z3::expr overflows = b == -1 && a == -power(term.width() - 1);
  const z3::expr isSmall = (-b < r && r < b) || (b < r && r < -b);
  facts.push_back(b == 0 || overflows || (divides && isSmall && (a < 0 || r >= 0) && (a > 0 || r <= 0)));
  return result;
}

// A shift multiplies or divides by 1 << amount, of which only the range is known.
z3::expr Z3Integers::readShift(Term term) {
  const unsigned width = term.width();
  const Term unit = number(term, 1);
  const z3::expr inRange = natural(term[1]) < context.int_val(width);
  z3::expr result = unknown(width);
  naturals.try_emplace(term, result);
  if (term.is(Op::Shl) && term[0] == unit) {
    facts.push_back(z3::ite(inRange, result > natural(term[1]) && result <= power(width - 1), result == 0));
    return result;
  }
  const z3::expr scale = natural(binary(Op::Shl, unit, term[1]));
  if (term.is(Op::Shl)) {
    const z3::expr product = natural(term[0]) * scale;
    facts.push_back(z3::implies(product < power(width), result == product));
    if (hasSigned)
      facts.push_back(z3::implies(fits(integer(term[0]) * scale, width, true),
                                  integer(term) == integer(term[0]) * scale));
    return result;
  }
  const bool isSigned = term.is(Op::AShr);
  const z3::expr lost = view(term[0], isSigned) - view(term, isSigned) * scale;
  facts.push_back(z3::implies(inRange, 0 <= lost && lost < scale));
  return result;
}

z3::expr Z3Integers::readBitwise(Term term) {
  z3::expr result = unknown(term.width());
  if (term.is(Op::And))
    for (Term arg : term.args()) facts.push_back(result <= natural(arg));
  return result;
}

} // namespace verifold
