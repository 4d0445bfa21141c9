// Terms that are equal agree on every input, so a hash of their values on a few inputs proposes pairs to
// prove. The inputs never change, and a term is evaluated once, when it is first asked about.

#include "proofs/solver/decider.h"
#include "proofs/solver/sampler.h"

namespace verifold {

struct Fingerprints::State {
  Batch batch;
  Sampler sampler{/*alwaysTypical=*/true};
};

Fingerprints::Fingerprints() : state(std::make_unique<State>()) { state->sampler.setRound(0); }
Fingerprints::~Fingerprints() = default;

uint64_t Fingerprints::operator()(Term term) {
  Batch& batch = state->batch;
  const size_t first = batch.add(term);
  batch.run([&](Term application) { state->sampler.fill(batch, application); }, first);
  uint64_t hash = term.width();
  for (const uint64_t word :
       llvm::ArrayRef(batch.words(term), Batch::size * llvm::APInt::getNumWords(term.width())))
    hash = mix(hash, word);
  return hash;
}

} // namespace verifold
