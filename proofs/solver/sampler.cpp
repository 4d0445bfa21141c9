#include "proofs/solver/sampler.h"

#include "encoder/terms/build.h"
#include "encoder/terms/float_format.h"

#include <llvm/Support/xxhash.h>

namespace verifold {

using llvm::APInt;

namespace {

enum Kind : uint8_t { Small, Boundary, Bits, Constant, Shared, FloatLike, Amount, Random, KindCount };

/// Half of the runs mix all kinds. The others keep mostly to one, since many faults need all inputs alike.
Kind kindOf(uint64_t mood, uint64_t dice) {
  const bool keepsToOne = (mood & 1) != 0 && (dice & 0x38) != 0;
  if (!keepsToOne) return Kind(dice % KindCount);
  return (mood & 0x30) == 0 ? Small : Kind((mood >> 1) % KindCount);
}

uint64_t nudge(uint64_t value, uint64_t dice) {
  switch (dice % 12) {
  case 0:
  case 1: return value + 1;
  case 2:
  case 3: return value - 1;
  case 4: return -value;
  case 5: return ~value;
  default: return value;
  }
}

/// Zeros, subnormals, short numbers near one, the largest numbers, infinities and NaNs.
uint64_t floatLike(FloatFormat format, uint64_t dice, uint64_t noise) {
  const unsigned bits = format.fractionBits();
  const uint64_t bias = format.bias(), top = (2 * bias) + 1, all = llvm::maskTrailingOnes<uint64_t>(bits);
  const uint64_t exponents[] = {
      0, 0, 1, top, top, top - 1, bias, bias - 1, bias, bias + 1, bias + (noise >> 58) % bias};
  const uint64_t fractions[] = {0, 0, 0, 1, all, (noise & 7) << (bits - 3), uint64_t(1) << (bits - 1), noise};
  return (dice & 1) << (format.width() - 1) | exponents[(dice >> 8) % std::size(exponents)] << bits |
         (fractions[(dice >> 1) % std::size(fractions)] & all);
}

uint64_t drawAddress(uint64_t mood, uint64_t key) {
  const uint64_t dice = mix(mood, key);
  const auto aligned = [](uint64_t noise) { return 16 * (1 + (noise >> 20) % 1023); };
  const bool crowded = (mood >> 8) % 4 == 0;
  if (!crowded || dice % 4 == 0) return aligned(dice);
  if (dice % 16 == 1) return 0;
  constexpr uint64_t distances[] = {0, 0, 0, 0, 1, 4, 8, 16};
  return aligned(mood) + distances[(dice >> 8) % std::size(distances)];
}

} // namespace

void Sampler::learnConstants(llvm::ArrayRef<Term> terms) {
  for (Term term : terms) {
    if (term.isConstant() && term.width() > 64) wideConstants.push_back(term.value());
    if (term.isConstant() && term.width() > 1)
      constants.push_back(term.value().sextOrTrunc(64).getZExtValue());
    // The rewriter turns masks and bounds into slices, so put their constants back in place.
    if (term.is(Op::Extract) && term.aux() < 64) constants.push_back(uint64_t(1) << term.aux());
    if (term.is(Op::Equal) && term[0].isConstant() && term[1].is(Op::Extract) && term[1].aux() < 64)
      constants.push_back(term[0].value().getRawData()[0] << term[1].aux());
  }
}

void Sampler::setRound(unsigned round) {
  for (unsigned run = 0; run < Batch::size; ++run) moods[run] = mix(round, run);
}

uint64_t Sampler::drawWord(Mood mood, uint64_t key, unsigned width) const {
  const uint64_t dice = mix(mood, key), noise = mix(dice, 1), pick = dice >> 32;
  const uint64_t sign = uint64_t(1) << (width - 1), bit = uint64_t(1) << (pick % width);
  if (width == 1) return (mood >> 12) % 8 == 0 ? mood >> 15 : noise;
  switch (kindOf(mood, dice)) {
  case Small: return (mood & 0x40) != 0 ? pick % 5 : (pick % 13) - 4;
  case Boundary: return nudge(pick % 2 == 0 ? 0 : sign, noise);
  case Bits: return nudge(noise >> 62 == 0 ? bit | uint64_t(1) << ((noise >> 8) % width) : bit, noise);
  case Constant:
    if (constants.empty()) return pick % 2;
    if (noise >> 61 == 0) return constants[pick % constants.size()] + constants[noise % constants.size()];
    return nudge(constants[pick % constants.size()], noise);
  case Shared: return nudge(drawWord(mix(mood, noise >> 62 == 0), 0, width), noise);
  case FloatLike:
    if (width == 64) return floatLike({FloatFormat::Double}, pick, noise);
    if (width == 32) return floatLike({FloatFormat::Single}, pick, noise);
    if (width == 16)
      return floatLike({(mood >> 16) % 4 ? FloatFormat::Half : FloatFormat::BFloat}, pick, noise);
    return noise;
  case Amount: return pick % (width + 1);
  default: return pick % 2 == 0 ? noise : uint64_t(int64_t(noise) >> ((pick >> 1) % 64));
  }
}

APInt Sampler::drawWide(Mood mood, uint64_t key, unsigned width) const {
  const uint64_t dice = mix(mood, ~key), pick = dice >> 32;
  APInt value = APInt(64, drawWord(mood, key, 64)).sext(width);
  switch (kindOf(mood, dice)) {
  case Small:
  case Amount:
  case Shared: return value;
  case Boundary:
  case FloatLike: return value.shl(width - 64) - pick % 2;
  case Bits: return APInt::getOneBitSet(width, (pick >> 1) % width) - pick % 2;
  case Constant:
    if (wideConstants.empty()) return value;
    return wideConstants[(pick >> 8) % wideConstants.size()].sextOrTrunc(width) + pick % 3 - 1;
  default:
    for (unsigned low = 64; low < width; low += 64) value = value.shl(64) | mix(dice, low);
    return value;
  }
}

uint64_t Sampler::drawByte(Mood mood, uint64_t key, uint64_t address) const {
  const auto byteOf = [&](unsigned size, auto draw) {
    return draw(mix(key, address / size)) >> (8 * (address % size));
  };
  switch ((mood >> 20) % 8) {
  case 0: return byteOf(8, [&](uint64_t word) { return mix(mood, word) % 4; });
  case 1: return byteOf(4, [&](uint64_t word) { return drawWord(mood, word, 32); });
  case 2: return byteOf(8, [&](uint64_t word) { return drawWord(mood, word, 64); });
  case 3: return drawWord(mood, mix(key, address), 8);
  default: return byteOf(8, [&](uint64_t word) { return drawAddress(mood, word); });
  }
}

/// A quarter of the runs let Typical symbols stray, each at its own rate, from one in 2 to one in 64.
bool Sampler::strays(Mood mood, uint64_t key) const {
  if (alwaysTypical || (mood >> 24) % 4 != 0) return false;
  return (mix(key, mood) & llvm::maskTrailingOnes<uint64_t>(1 + ((mood >> 26) % 6))) == 0;
}

void Sampler::fill(Batch& batch, Term application) const {
  const Symbol& symbol = application.symbol();
  const unsigned width = symbol.width;
  const bool isByte = symbol.spread == Symbol::Spread::MemoryByte && !application.args().empty() &&
                      application.args().back().width() <= 64;
  std::array<uint64_t, Batch::size> keys;
  keys.fill(llvm::xxh3_64bits(symbol.name));
  for (Term arg : application.args().drop_back(isByte)) {
    const uint64_t* words = batch.words(arg);
    for (unsigned word = 0; word < APInt::getNumWords(arg.width()); ++word)
      for (uint64_t& key : keys) key = mix(key, *words++);
  }
  const uint64_t* addresses = isByte ? batch.words(application.args().back()) : nullptr;
  uint64_t* result = batch.words(application);
  for (unsigned run = 0; run < Batch::size; ++run) {
    const Mood mood = moods[run];
    const uint64_t key = keys[run];
    uint64_t value = 0;
    if (symbol.spread == Symbol::Spread::Typical && !strays(mood, key)) {
      value = symbol.typical;
    } else if (symbol.spread == Symbol::Spread::Typical && width == 1) {
      value = ~symbol.typical;
    } else if (symbol.spread == Symbol::Spread::Address) {
      value = drawAddress(mood, key);
    } else if (isByte) {
      value = drawByte(mood, key, addresses[run]);
    } else if (width <= 64) {
      value = drawWord(mood, key, width);
    } else {
      batch.set(application, run, drawWide(mood, key, width));
      continue;
    }
    if (width <= 64)
      result[run] = value & llvm::maskTrailingOnes<uint64_t>(width);
    else
      batch.set(application, run, APInt(width, value));
  }
}

Model closestSample(Term formula) {
  Batch batch;
  batch.add(formula);
  Sampler sampler(/*alwaysTypical=*/true);
  sampler.setRound(0);
  batch.run([&](Term application) { sampler.fill(batch, application); });
  std::array<uint64_t, Batch::size> counts{};
  for (Term part : conjuncts(formula))
    std::transform(counts.begin(), counts.end(), batch.words(part), counts.begin(), std::plus());
  return batch.model(llvm::max_element(counts) - counts.begin());
}

std::optional<Model> findBySampling(Term formula, unsigned first, unsigned rounds, Clock::time_point until) {
  Batch batch;
  batch.add(formula);
  Sampler sampler(/*alwaysTypical=*/false);
  sampler.learnConstants(batch.terms());
  for (unsigned round = first; round < first + rounds && Clock::now() < until; ++round) {
    sampler.setRound(round);
    batch.run([&](Term application) { sampler.fill(batch, application); });
    // Of the runs that succeed, the one with the plainest values makes the clearest counterexample.
    std::optional<std::pair<uint64_t, unsigned>> best;
    const uint64_t* holds = batch.words(formula);
    for (unsigned run = 0; run < Batch::size; ++run) {
      if (holds[run] == 0) continue;
      uint64_t oddness = 0;
      for (Term term : batch.terms()) {
        if (!term.is(Op::Apply)) continue;
        const uint64_t word = batch.words(term)[run];
        const bool hasTypical = term.symbol().spread == Symbol::Spread::Typical;
        oddness += hasTypical ? 256 * uint64_t(word != term.symbol().typical) : std::bit_width(word);
      }
      if (!best || oddness < best->first) best = {oddness, run};
    }
    if (best) return batch.model(best->second);
  }
  return std::nullopt;
}

} // namespace verifold
