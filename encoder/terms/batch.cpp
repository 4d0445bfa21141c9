#include "encoder/terms/batch.h"

#include "encoder/terms/traversal.h"

namespace verifold {

using llvm::APInt;

bool Batch::runsOnWords(Term term) {
  const bool narrow = llvm::all_of(term.args(), [](Term arg) { return arg.width() <= 64; });
  return narrow && term.width() <= 64 && !isFloatOp(term.op());
}

size_t Batch::add(Term root) {
  const size_t first = order.size();
  for (Term term : postOrder(root, [&](Term next) { return !offsets.contains(next); })) {
    if (!offsets.try_emplace(term, storage.size()).second) continue;
    steps.push_back({storage.size(), arguments.size(), runsOnWords(term)});
    order.push_back(term);
    for (Term arg : term.args()) arguments.push_back(offsets.at(arg));
    storage.resize(storage.size() + (size * APInt::getNumWords(term.width())));
    if (term.isConstant())
      for (unsigned run = 0; run < size; ++run) set(term, run, term.value());
  }
  return first;
}

APInt Batch::get(Term term, unsigned run) {
  const uint64_t* first = words(term) + run;
  llvm::SmallVector<uint64_t, 4> parts;
  for (unsigned word = 0; word < APInt::getNumWords(term.width()); ++word)
    parts.push_back(first[word * size]);
  return {term.width(), parts};
}

void Batch::set(Term term, unsigned run, const APInt& value) {
  uint64_t* first = words(term) + run;
  for (unsigned word = 0; word < value.getNumWords(); ++word) first[word * size] = value.getRawData()[word];
}

Model Batch::model(unsigned run) {
  Model model;
  for (Term term : order) {
    if (!term.is(Op::Apply)) continue;
    Model::Point point;
    for (Term arg : term.args()) point.push_back(get(arg, run));
    model.set(term.symbol().name, std::move(point), get(term, run));
  }
  return model;
}

void Batch::run(Inputs inputs, size_t from) {
  for (size_t index = from; index < order.size(); ++index) {
    const Term term = order[index];
    if (term.isConstant()) continue;
    if (term.is(Op::Apply)) {
      inputs(term);
    } else if (steps[index].onWords) {
      runOnWords(term, steps[index]);
    } else {
      llvm::SmallVector<APInt, 4> args(term.args().size());
      for (unsigned run = 0; run < size; ++run) {
        for (auto [value, arg] : llvm::zip_equal(args, term.args())) value = get(arg, run);
        set(term, run, describe(term.op()).fold(args, term.width(), term.aux()));
      }
    }
  }
}

void Batch::runOnWords(Term term, const Step& step) {
  using Word = uint64_t;
  const auto argument = [&](size_t index) { return &storage[arguments[step.firstArgument + index]]; };
  Word* __restrict result = &storage[step.result];
  const Word mask = llvm::maskTrailingOnes<Word>(term.width());
  const unsigned width = term[0].width(), spare = 64 - width, low = term.aux();
  const auto signedOf = [spare](Word word) { return int64_t(word << spare) >> spare; };

  const auto unary = [&](auto compute) {
    const Word* a = argument(0);
    for (unsigned run = 0; run < size; ++run) result[run] = compute(a[run]) & mask;
  };
  const auto binary = [&](auto compute) {
    const Word *a = argument(0), *b = argument(1);
    for (unsigned run = 0; run < size; ++run) result[run] = compute(a[run], b[run]) & mask;
    for (size_t index = 2; index < term.args().size(); ++index) {
      const Word* next = argument(index);
      for (unsigned run = 0; run < size; ++run) result[run] = compute(result[run], next[run]) & mask;
    }
  };

  switch (term.op()) {
  case Op::Not: return unary(std::bit_not());
  case Op::Extract: return unary([low](Word a) { return a >> low; });
  case Op::SignExtend: return unary(signedOf);
  case Op::And: return binary(std::bit_and());
  case Op::Xor: return binary(std::bit_xor());
  case Op::Add: return binary(std::plus());
  case Op::Mul: return binary(std::multiplies());
  case Op::Equal: return binary(std::equal_to());
  case Op::ULess: return binary(std::less());
  case Op::SLess: return binary([&](Word a, Word b) { return signedOf(a) < signedOf(b); });
  case Op::UDiv: return binary([](Word a, Word b) { return b == 0 ? ~Word(0) : a / b; });
  case Op::URem: return binary([](Word a, Word b) { return b == 0 ? a : a % b; });
  case Op::SDiv:
    return binary([&](Word a, Word b) -> Word {
      if (b == 0) return signedOf(a) < 0 ? 1 : -1;
      return b == mask ? -a : signedOf(a) / signedOf(b);
    });
  case Op::SRem:
    return binary([&](Word a, Word b) -> Word {
      return b == 0 ? a : b == mask ? 0 : signedOf(a) % signedOf(b);
    });
  case Op::Shl: return binary([width](Word a, Word b) { return b < width ? a << b : 0; });
  case Op::LShr: return binary([width](Word a, Word b) { return b < width ? a >> b : 0; });
  case Op::AShr: return binary([&](Word a, Word b) { return signedOf(a) >> std::min<Word>(b, 63); });
  case Op::UMulOverflow:
    return binary([width](Word a, Word b) { return (__uint128_t(a) * b) >> width != 0; });
  case Op::SMulOverflow:
    return binary([&](Word a, Word b) { return __int128_t(signedOf(a)) * signedOf(b) != signedOf(a * b); });
  case Op::Concat:
    std::copy_n(argument(0), size, result);
    for (size_t index = 1; index < term.args().size(); ++index) {
      const Word* next = argument(index);
      const unsigned shift = term[index].width();
      for (unsigned run = 0; run < size; ++run) result[run] = result[run] << shift | next[run];
    }
    return;
  case Op::Ite: {
    const Word *condition = argument(0), *a = argument(1), *b = argument(2);
    for (unsigned run = 0; run < size; ++run) result[run] = b[run] ^ ((a[run] ^ b[run]) & -condition[run]);
    return;
  }
  default: throw std::logic_error("program structure has no value");
  }
}

} // namespace verifold
