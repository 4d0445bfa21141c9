#pragma once

// The integer operators as textbook circuits, over any kind of gate.

#include "encoder/terms/term.h"
#include "proofs/solver/gates.h"

#include <deque>
#include <functional>
#include <vector>

namespace verifold {

/// Whether circuits treat a term as a variable, without looking inside it.
inline bool isCircuitInput(Term term) { return term.is(Op::Apply) || isFloatOp(term.op()); }

class Circuits {
public:
  using Ref = Gates::Ref;
  using Word = std::vector<Ref>; ///< The least significant bit comes first.

  /// `input` is asked once for each input.
  Circuits(Gates& gates, std::function<Word(Term)> input) : gates(gates), input(std::move(input)) {}
  const Word& wordOf(Term term);

private:
  Word build(Term term);
  Word combine(Op op, Word a, const Word& b);
  Word select(Ref condition, Word a, const Word& b);
  Word add(Word a, const Word& b, Ref carry = Gates::no);
  Word subtract(const Word& a, const Word& b);
  Word negateIf(Ref condition, const Word& a);
  Word multiply(const Word& a, const Word& b);
  Word addShifted(const Word& a, const Word& b);
  Word divide(const Word& a, const Word& b, bool wantsRest);
  Word shift(Op op, Word a, const Word& amount);
  Ref isLess(const Word& a, const Word& b, bool isSigned);
  Ref isEqual(const Word& a, const Word& b);

  Gates& gates;
  std::function<Word(Term)> input;
  std::deque<Word> words;
  llvm::DenseMap<Term, const Word*> done;
};

} // namespace verifold
