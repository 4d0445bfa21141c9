#pragma once

// Z3 decides what nothing cheaper can. This is the only way to it, and this header does not show it.

#include "proofs/solver/decider.h"

namespace verifold {

class Z3Backend {
public:
  Z3Backend();
  ~Z3Backend();
  static std::string version();

  struct Query {
    Term formula;
    llvm::ArrayRef<Terms> blocks; ///< Quantified variables: universal, then existential, and so on.
    Clock::time_point until;
    bool asIntegers = false; ///< Reads words as integers, loosely. It takes no blocks.
    std::string
        smtPath; ///< If set, the query is written here in standard SMT-LIB, and its answer in a comment.
  };
  /// Z3 sees FRem as any function at all, and integers only in part, so the caller checks a model.
  Answer check(const Query& query);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace verifold
