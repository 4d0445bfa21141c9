#include "proofs/solver/enumeration.h"

#include "encoder/terms/traversal.h"

#include <cmath>

namespace verifold {

using llvm::APInt;

namespace {

constexpr unsigned runBits = std::countr_zero(Batch::size);
constexpr unsigned maxBits = 40;
constexpr unsigned maxSpurious = 64;

double nanosecondsPerRun(Term term) {
  if (term.isConstant()) return 0;
  if (!Batch::runsOnWords(term) && !term.is(Op::Apply)) return isFloatOp(term.op()) ? 150 : 60;
  if (isFloatOp(term.op()) || (term.op() >= Op::UDiv && term.op() <= Op::SRem)) return 5;
  return 0.6 * std::max<size_t>(term.args().size(), 2);
}

} // namespace

Enumeration::Enumeration(Term formula) : formula(formula), terms(postOrder(formula)) {
  for (Term term : terms) {
    if (term.is(Op::Apply)) readBits[term] = APInt(term.width(), term == formula);
    for (Term arg : term.args()) {
      if (!arg.is(Op::Apply)) continue;
      if (term.is(Op::Extract))
        readBits[arg].setBits(term.aux(), term.aux() + term.width());
      else
        readBits[arg].setAllBits();
    }
  }
  for (const auto& [application, bits] : readBits) bitCount += bits.popcount();
}

std::chrono::duration<double> Enumeration::cost() const {
  if (bitCount > maxBits) return std::chrono::duration<double>::max();
  double nanoseconds = 0;
  for (Term term : terms) nanoseconds += nanosecondsPerRun(term);
  return std::chrono::duration<double>(std::ldexp(nanoseconds * 1e-9, std::max<int>(bitCount, runBits)));
}

Answer Enumeration::run(Clock::time_point until) const {
  if (bitCount > maxBits) return {};
  Batch batch;
  batch.add(formula);
  // The first bits differ from run to run. The rest follow a Gray code, so one flips between batches.
  std::vector<uint64_t*> rows;
  std::vector<uint64_t> masks;
  for (Term term : terms) {
    if (!term.is(Op::Apply)) continue;
    for (unsigned bit = 0; bit < term.width(); ++bit) {
      if (!readBits.at(term)[bit]) continue;
      rows.push_back(batch.words(term) + (bit / 64 * Batch::size));
      masks.push_back(uint64_t(1) << (bit % 64));
    }
  }
  for (unsigned bit = 0; bit < std::min<size_t>(bitCount, runBits); ++bit)
    for (unsigned run = 0; run < Batch::size; ++run)
      if ((run >> bit & 1) != 0) rows[bit][run] |= masks[bit];

  const uint64_t batches = uint64_t(1) << (std::max<size_t>(bitCount, runBits) - runBits);
  const uint64_t* holds = batch.words(formula);
  unsigned spurious = 0;
  for (uint64_t index = 0; index < batches; ++index) {
    if (index % 16 == 15 && Clock::now() > until) return {};
    if (index > 0) {
      const unsigned bit = runBits + std::countr_zero(index);
      for (unsigned run = 0; run < Batch::size; ++run) rows[bit][run] ^= masks[bit];
    }
    batch.run([](Term) {});
    for (unsigned run = 0; run < Batch::size; ++run) {
      if (holds[run] == 0) continue;
      Model model = batch.model(run);
      if (Valuation(model).holds(formula)) return {Answer::Sat, std::move(model)};
      if (++spurious == maxSpurious) return {};
    }
  }
  return {spurious == 0 ? Answer::Unsat : Answer::Unknown};
}

} // namespace verifold
