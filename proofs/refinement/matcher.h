#pragma once

// Only what changed. As the target is encoded, each value that is proved to refine one of the source's is
// replaced by it, so everything downstream is the same term again and costs nothing. The target only loses
// definedness that way, so a proof still holds; a failure shows nothing.

#include "encoder/semantics/encoder.h"
#include "proofs/refinement/local_proof.h"

namespace verifold {

class Matcher : public Director {
public:
  Matcher(Setting& setting, Decider& decider, const Encoding& source, Clock::time_point until);

  Term value(Term lane, Term guard, const llvm::Instruction& by) override;
  Term choice(const ChoicePoint& point) override;
  void event(Event& event) override;
  void join(BlockEntry& entry) override;

  /// Proves all that the encoded target must meet.
  bool prove(const Encoding& target, LocalProver::Effort effort = LocalProver::Whole);
  const llvm::Instruction* failedAt = nullptr;

protected:
  /// Source lanes that may equal the lane, the likeliest first.
  Terms candidatesFor(Term lane, const llvm::Instruction& by);

  /// Every object that both sides can have in shared memory.
  Scope commonObjects() const;
  Scope scopeOf(const Local& local) const;
  /// Whether the target has objects in shared memory that the source does not.
  bool hasOwnObjects() const;

  Setting& setting;
  const Encoding& source;
  const Clock::time_point until;
  LocalProver prover;
  unsigned region = 0; ///< The source's cut loop that the target is now in step with.

private:
  void index();
  /// Takes over each part of the source's state that the target's is proved to refine.
  void adopt(Term guard, State& state, const State& theirs);
  bool isNever(Term guard, Term condition, const char* what);

  Fingerprints fingerprints;
  bool indexed = false;
  llvm::StringMap<Terms> byName;
  llvm::DenseMap<Term, Terms> byLikeness;
  llvm::DenseMap<uint64_t, Terms> byFingerprint;
  llvm::DenseMap<std::pair<Term, Term>, std::vector<const Event*>> eventsAt;     ///< By guard and clock.
  llvm::DenseMap<std::pair<Term, Term>, std::vector<const BlockEntry*>> joinsAt; ///< By path and clock.
  llvm::StringMap<std::vector<const BlockEntry*>> joinsByName;
  llvm::DenseSet<const Event*> matchedEvents;
  llvm::DenseSet<const BlockEntry*> matchedJoins;
  llvm::DenseSet<std::pair<Term, Term>> differingMemories;
};

} // namespace verifold
