#pragma once

#include "encoder/semantics/text.h"
#include "proofs/refinement/replay.h"

namespace verifold {

/// A byte of memory in a replay.
struct Spot {
  uint64_t object;
  uint64_t key;
};

/// Puts the terms of a replay into words.
class Narrator {
public:
  explicit Narrator(Replay& replay);

  llvm::APInt evaluate(Term term) { return valueOf(replay.unfolder().plain(term)); }
  bool holds(Term condition) { return evaluate(condition).isOne(); }
  /// Whether the condition holds for some pick from the undef values that it reads.
  bool mayHold(Term condition);
  Spot spot(const Location& location);

  /// A value, "poison", or "undef" with some of the values that it can have. The type may be null.
  std::string lane(Term lane, llvm::Type* type);
  std::vector<std::string> lanes(llvm::ArrayRef<Term> lanes, llvm::Type* type);
  /// Consumes the lanes of one value of the type.
  std::string value(llvm::ArrayRef<Term>& lanes, llvm::Type* type);
  /// Consumes the texts of its lanes.
  std::string assemble(llvm::ArrayRef<std::string>& lanes, llvm::Type* type) const;
  /// Empty for a constant that is not made of numbers, null, undef and poison.
  std::vector<std::string> lanes(const llvm::Constant& constant) const;
  /// Such as "@f(1, poison)".
  std::string call(const Event& event);
  /// An object's name and an offset. An object that the IR does not name starts where it is first seen.
  std::string place(Spot spot);

  /// The objects that the IR does not name, each with its origin, in the order in which they were shown.
  const std::vector<Spot>& unnamedObjects() const { return unnamed; }

  Replay& replay;

private:
  /// Calls `look` with the fields' values for one pick after another.
  void tryPicks(Terms fields, llvm::function_ref<void(Valuation&, const Terms&)> look);
  llvm::SmallVector<llvm::Type*> laneTypes(llvm::Type* type) const;
  uint64_t partsOf(llvm::Type* type) const;

  Valuation valueOf;
  std::vector<Spot> unnamed;
  unsigned unfoldings = 400; ///< Showing a set unfolds it, so only so many are shown.
};

} // namespace verifold
