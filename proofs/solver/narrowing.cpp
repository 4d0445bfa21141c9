#include "proofs/solver/narrowing.h"

#include "encoder/terms/build.h"

#include <llvm/ADT/IntEqClasses.h>

namespace verifold {
namespace {

using llvm::APInt;

/// Bits are in one column if one is moved to the other, or compared with it.
class Columns {
public:
  explicit Columns(llvm::ArrayRef<Term> terms) {
    unsigned count = 0;
    for (Term term : terms) starts[term] = std::exchange(count, count + term.width());
    classes.grow(count);
    Terms computed;
    for (Term term : terms)
      if (!link(term)) {
        computed.push_back(term);
        computed.append(term.args().begin(), term.args().end());
      }
    classes.compress();
    columns.resize(classes.getNumClasses());
    for (Term term : computed)
      for (unsigned bit = 0; bit < term.width(); ++bit) columns[indexOf(term, bit)].isFixed = true;
    for (Term term : terms) note(term);
    for (Term term : terms)
      for (unsigned bit = 0; bit < term.width(); ++bit) measure(indexOf(term, bit));
  }

  bool isNeeded(Term term, unsigned bit) const {
    const Column& column = columns[indexOf(term, bit)];
    return column.height < llvm::Log2_32_Ceil(column.variables + 2);
  }

private:
  static constexpr unsigned unset = ~0U, mixed = ~1U;

  struct Column {
    unsigned below = unset, above = unset; ///< The column next to it, if that is the same for all its bits.
    unsigned variables = 0;
    unsigned height = unset; ///< How far up its run it is.
    bool isFixed = false;
  };

  unsigned indexOf(Term term, unsigned bit) const { return classes[starts.at(term) + bit]; }

  void join(Term part, Term whole, unsigned low = 0) {
    const unsigned first = starts.at(part), second = starts.at(whole) + low;
    for (unsigned bit = 0; bit < part.width(); ++bit) classes.join(first + bit, second + bit);
  }

  /// False if the term does more with its arguments than move or compare them.
  bool link(Term term) {
    switch (term.op()) {
    case Op::Extract: join(term, term[0], term.aux()); return true;
    case Op::Equal:
    case Op::ULess: join(term[0], term[1]); return true;
    case Op::Ite:
      join(term[1], term);
      join(term[2], term);
      return true;
    case Op::Concat: {
      unsigned low = term.width();
      for (Term part : term.args()) join(part, term, low -= part.width());
      return true;
    }
    default: return term.args().empty();
    }
  }

  void note(Term term) {
    const auto agree = [](unsigned& neighbour, unsigned seen) {
      neighbour = neighbour == unset || neighbour == seen ? seen : mixed;
    };
    const auto continues = [&](unsigned bit) {
      return bit > 0 && bit < term.width() &&
             (!term.isConstant() || term.value()[bit] == term.value()[bit - 1]);
    };
    for (unsigned bit = 0; bit < term.width(); ++bit) {
      Column& column = columns[indexOf(term, bit)];
      agree(column.below, continues(bit) ? indexOf(term, bit - 1) : mixed);
      agree(column.above, continues(bit + 1) ? indexOf(term, bit + 1) : mixed);
      column.variables += term.isVariable();
    }
  }

  /// The column below, if it is in the same run, has been measured: each term's bits come lowest first.
  void measure(unsigned index) {
    Column& column = columns[index];
    if (column.height != unset) return;
    const bool continues = !column.isFixed && column.below != mixed && !columns[column.below].isFixed &&
                           columns[column.below].above == index;
    column.height = continues ? columns[column.below].height + 1 : 0;
  }

  llvm::DenseMap<Term, unsigned> starts;
  llvm::IntEqClasses classes;
  std::vector<Column> columns;
};

APInt bitsUnder(const APInt& mask, const APInt& value) {
  APInt result(mask.popcount(), 0);
  for (unsigned bit = 0, next = 0; bit < mask.getBitWidth(); ++bit)
    if (mask[bit]) result.setBitVal(next++, value[bit]);
  return result;
}

} // namespace

Narrowing::Narrowing(Term original) : terms(postOrder(original)) {
  const Columns columns(terms);
  for (Term term : terms) {
    APInt mask(term.width(), 0);
    for (unsigned bit = 0; bit < term.width(); ++bit) mask.setBitVal(bit, columns.isNeeded(term, bit));
    kept[term] = std::move(mask);
  }
}

double Narrowing::shareKept() const {
  double all = 1, remaining = 1;
  for (Term term : terms) {
    if (!term.isVariable()) continue;
    all += term.width();
    remaining += kept.at(term).popcount();
  }
  return remaining / all;
}

Symbol Narrowing::symbolFor(Term variable) const {
  const APInt& mask = kept.at(variable);
  if (mask.isAllOnes()) return variable.symbol();
  return {variable.symbol().name + " in " + std::to_string(mask.popcount()), mask.popcount(),
          Symbol::Role::Internal};
}

Term Narrowing::formula() {
  Graph& graph = terms.back().graph();
  TermMap done;
  for (Term term : terms) {
    const APInt& mask = kept.at(term);
    Terms args;
    for (Term arg : term.args()) args.push_back(done.at(arg));
    Term result;
    if (term.isConstant())
      result = graph.constant(bitsUnder(mask, term.value()));
    else if (term.is(Op::Apply))
      result = graph.apply(term.isVariable() ? symbolFor(term) : term.symbol(), args);
    else if (term.is(Op::Extract))
      result = extract(args[0], kept.at(term[0]).getLoBits(term.aux()).popcount(), mask.popcount());
    else
      result = graph.make(term.op(), mask.popcount(), args, term.aux());
    done[term] = result;
  }
  return done.at(terms.back());
}

Model Narrowing::narrow(const Model& model) const {
  Model result;
  for (Term term : terms)
    if (term.isVariable())
      result.set(symbolFor(term).name, {}, bitsUnder(kept.at(term), model.get(term.symbol(), {})));
  return result;
}

Model Narrowing::widen(const Model& model) const {
  Model result;
  for (Term term : terms) {
    if (!term.isVariable()) continue;
    const APInt &mask = kept.at(term), narrow = model.get(symbolFor(term), {});
    APInt value(term.width(), 0);
    for (unsigned bit = 0, taken = 0; bit < term.width(); ++bit)
      value.setBitVal(bit, narrow[(taken += mask[bit]) - 1]);
    result.set(term.symbol().name, {}, std::move(value));
  }
  result.merge(model);
  return result;
}

} // namespace verifold
