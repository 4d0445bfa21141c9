#pragma once

#include "encoder/terms/model.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <vector>

namespace verifold {

/// Evaluates terms on many inputs at once, on machine words wherever they fit. Terms can be added later.
class Batch {
public:
  static constexpr unsigned size = 64;
  /// Fills in the values of an uninterpreted application, whose arguments have theirs already.
  using Inputs = llvm::function_ref<void(Term application)>;

  /// Whether a term takes the fast path.
  static bool runsOnWords(Term term);
  /// Makes room for a term and its parts, and returns the position of the first that is new.
  size_t add(Term root);
  void run(Inputs inputs, size_t from = 0);

  const std::vector<Term>& terms() const { return order; }
  /// The term's lowest 64 bits in each run. Each further 64 bits follow in `size` more words.
  uint64_t* words(Term term) { return &storage[offsets.at(term)]; }
  llvm::APInt get(Term term, unsigned run);
  void set(Term term, unsigned run, const llvm::APInt& value);
  /// The values that the applications had in one run.
  Model model(unsigned run);

private:
  struct Step {
    size_t result;
    size_t firstArgument; ///< An index into `arguments`.
    bool onWords;
  };

  void runOnWords(Term term, const Step& step);

  std::vector<Term> order;
  std::vector<Step> steps;
  std::vector<size_t> arguments;
  llvm::DenseMap<Term, size_t> offsets;
  std::vector<uint64_t> storage;
};

} // namespace verifold
