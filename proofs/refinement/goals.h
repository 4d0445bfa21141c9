#pragma once

// Refinement as a list of goals. Each may assume that the source has no undefined behaviour.

#include "encoder/semantics/setting.h"

namespace verifold {

/// Wherever the guard holds, the target's lane refines the source's.
struct Goal {
  enum Kind : uint8_t {
    Defined, ///< The target has no undefined behaviour here.
    Happens, ///< The source has a matching event.
    Result,
    Operand,
    Memory,
    Lemma, ///< Helps a proof. Its failure shows nothing.
  };
  Kind kind;
  Term guard;
  Term target;
  Term source;
  const char* why = "";
  const llvm::Instruction* at = nullptr;
  Location byte; ///< For Memory.
  Terms probes;  ///< Variables that range over all bytes.
};

/// A goal that `bad`, which may read lanes, never holds under the guard.
Goal never(Goal::Kind kind, Term guard, Term bad, const char* why = "",
           const llvm::Instruction* at = nullptr);
bool isTrivial(const Goal& goal);
/// When one pick of the target's lane is not allowed by one pick of the source's.
Term differs(Goal::Kind kind, const Scalar& target, const Scalar& source);

/// A stricter companion to a goal about a pointer, for a target that is to go on with the source's.
Goal keepsProvenance(const Goal& pointers);
/// Where null is valid, an offset from it may access any object, so a pointer into one does not refine it.
/// LLVM does not say so much, and no replay has this goal.
void addValidNullGoal(const Setting& setting, const Goal& pointers, std::vector<Goal>& goals);

/// Adds the ways in which a goal about a pointer, or a byte of one, may fail with no fault in LLVM's terms.
/// `visible` is what can still be reached.
void distrustProvenance(const Goal& goal, const Scope& visible, std::vector<Condition>& approximations);

bool mayMatch(const Event& target, const Event& source);

/// Wherever the guard holds, each byte of the live objects in scope refines the source's.
struct MemoryGoal {
  Term guard;
  Term target;
  Term source;
  Scope scope;
  Term lastFree;
  /// The event that sees the bytes, each on its own. With none, the function itself goes on from the source's
  /// state, so a value that is read back as it was stored must be refined as a whole too.
  const llvm::Instruction* at = nullptr;
};

struct Obligations {
  std::vector<Goal> goals;
  std::vector<MemoryGoal> memories;
  /// Each access with a claim about aliasing is one that the source makes too. With `goals`, that is a proof.
  std::vector<Goal> accessesCovered;
  /// No two accesses overlap against their claims. Where `overlapsSuffice`, these can stand for the above.
  std::vector<Goal> overlaps;
  bool overlapsSuffice = true;
  /// Under each guard, the condition is false for every pick: the source's undefined behaviour, and what
  /// cannot happen.
  std::vector<Condition> excluded;
  /// Where a counterexample cannot be trusted.
  std::vector<Condition> approximations;
};

/// The reason given for an assumption about a loop, which the induction itself keeps the source from
/// breaking.
inline constexpr char byInduction[] = "induction";
/// The terms of the other assumptions. They describe the environment of one run, as the room for objects
/// does, so a source that could choose to break one would seem to be refined by anything.
Terms assumptionsOfTheModel(const Encoding& source);
Terms sizesOfObjects(const Setting& setting);
bool dependsOnChoice(llvm::ArrayRef<Term> terms, const Encoding& source);

/// What the source alone tells.
std::vector<Condition> excludedBy(Setting& setting, const Encoding& source);
Obligations obligationsOf(Setting& setting, const Encoding& source, const Encoding& target);

} // namespace verifold
