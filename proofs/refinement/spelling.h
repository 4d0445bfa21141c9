#pragma once

#include "encoder/semantics/setting.h"
#include "encoder/terms/traversal.h"

namespace verifold {

inline bool isLane(Term term) { return term.is(Op::Lane) || term.is(Op::Load); }
/// The lanes that a lane, a condition or an update of memory uses directly.
Terms lanesIn(Term term);

/// Whether a set is that of one byte of memory which is cut, or arbitrary at the top of a loop.
bool isArbitraryByte(Term set);

/// Rebuilds terms with each open load expanded. Loads that read the same stores then become one term.
class Spelling {
public:
  /// Arbitrary memory may hold a stored undef value, whose bytes vary together. A load that could mix the
  /// bytes of two reads would give the source a value that it cannot have.
  enum Bytes : uint8_t {
    Apart,
    TogetherByAddress, ///< A load gets all that one read at its own address did, which is the easier to
                       ///< guess.
    Together,          ///< It gets all that memory held for one read anywhere.
  };

  Spelling(Setting& setting, llvm::function_ref<bool(Term)> isCut, Bytes bytes)
      : setting(setting), isCut(isCut), bytes(bytes) {}

  Term operator()(Term term);

  /// Two lanes that vary became one where they were read together, so the results may vary too little.
  bool mergesReads = false;
  bool joinsBytes = false;        ///< Some load has read more than one arbitrary byte.
  llvm::DenseSet<Term> made, cut; ///< The lanes of the results.

private:
  Term rebuild(Term term);
  Term atOneMoment(Term load, Term expansion);

  Setting& setting;
  llvm::function_ref<bool(Term)> isCut;
  Bytes bytes;
  TermMap done;
};

} // namespace verifold
