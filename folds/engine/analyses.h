#pragma once

#include <llvm/Analysis/SimplifyQuery.h>

#include <memory>

namespace llvm {
class AAResults;
class LoopInfo;
class TargetTransformInfo;
} // namespace llvm

namespace verifold::folds {

/// LLVM's analyses of one function, each computed on first need.
class Analyses {
public:
  explicit Analyses(llvm::Function& function);
  ~Analyses();

  llvm::Function& function() const { return subject; }
  llvm::DominatorTree& dominators();
  llvm::LoopInfo& loops();
  llvm::AssumptionCache& assumptions();
  llvm::AAResults& aliases();
  llvm::TargetLibraryInfo& library();
  /// The cost model of the module's target if that is x86, AArch64 or RISC-V, or else LLVM's generic one.
  const llvm::TargetTransformInfo& costs();

  /// Asks about values as they are at `point`. Answers never rely on a convenient choice of undef.
  llvm::SimplifyQuery queryAt(const llvm::Instruction& point);

  /// Call when the control flow may have changed.
  void invalidate();

private:
  struct OfBody;
  struct OfTarget;
  llvm::Function& subject;
  std::unique_ptr<OfTarget> ofTarget;
  std::unique_ptr<OfBody> ofBody;
};

} // namespace verifold::folds
