#pragma once

// What a fold is written against. A fold matches, leaves early on each failed condition, builds new
// instructions and returns what replaces what. It may give up at any point: what it built is erased.

#include "folds/engine/analyses.h"
#include "folds/registry.h"

#include <llvm/Analysis/TargetFolder.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/PatternMatch.h>

namespace verifold::folds {

using namespace llvm;
using namespace llvm::PatternMatch;

/// What a fold asks for. An empty one says that the fold does not apply.
struct Rewrite {
  Rewrite() = default;
  /// The root becomes this value, unless it is null.
  Rewrite(Value* value) : rootValue(value) {}

  /// Says whether a fold changed existing instructions or blocks itself.
  static Rewrite inPlace(bool edited = true) {
    Rewrite rewrite;
    rewrite.edited = edited;
    return rewrite;
  }

  Value* rootValue = nullptr;
  SmallVector<std::pair<Instruction*, Value*>, 0> others; ///< Further instructions and what each becomes.
  bool edited = false;
};

/// The tools of a fold at one root.
class Site {
public:
  Site(Analyses& analyses, bool ignoreCost, unsigned maxScan);

  Analyses& analyses;
  const DataLayout& layout;
  const bool ignoreCost;
  const unsigned maxScan; ///< The most instructions that one scan or walk may visit.
  /// Inserts before the root until told otherwise.
  IRBuilder<TargetFolder, IRBuilderCallbackInserter> build;

  SimplifyQuery query() { return analyses.queryAt(*root); }
  KnownBits knownBits(const Value* value) { return computeKnownBits(value, query()); }
  bool isWellDefined(const Value* value);

  /// A one-use limit. It is about profit, so `--ignore-cost` lifts it.
  bool hasOneUser(const Value* value) const { return ignoreCost || value->hasOneUser(); }

  /// Builds the operation of `model`, flags included, on other operands. By default the type is the same.
  Instruction* copy(Instruction& model, ArrayRef<Value*> operands, Type* type = nullptr);
  /// The same for several instructions with one operation: the copy has the flags that all of them have.
  Instruction* copyCommon(ArrayRef<Value*> models, ArrayRef<Value*> operands, Type* type = nullptr);
  /// An existing value or a constant that equals the instruction if there is one, or else the instruction.
  Value* simplified(Instruction* instruction);
  /// The negation of a boolean, without an xor where another way is as cheap.
  Value* invert(Value* condition);

  /// Declares that the rewrite computes this instruction's value anew. One that makes a choice (a freeze,
  /// the bits of a NaN) could then disagree with itself, so the rewrite is made only if it goes away.
  void recomputes(Instruction& original) { recomputed.push_back(&original); }

private:
  friend bool applyStep(const Fold& fold, Instruction& root, Site& site);

  Instruction* root = nullptr;
  SmallVector<Instruction*> built;
  SmallVector<Instruction*> recomputed;
};

} // namespace verifold::folds
