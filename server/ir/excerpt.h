#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ValueMap.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace verifold {

/// Names for the globals of one module. Those without a name get a number that lasts as long as they do.
class GlobalNames {
public:
  explicit GlobalNames(const llvm::Module& module) : module(module) {}

  std::string of(const llvm::GlobalValue& global);
  /// Null if there is none.
  const llvm::GlobalValue* find(llvm::StringRef name);

private:
  struct StaysWithKey : llvm::ValueMapConfig<const llvm::GlobalValue*> {
    enum { FollowRAUW = false };
  };

  void numberUnnamed();

  const llvm::Module& module;
  llvm::ValueMap<const llvm::GlobalValue*, unsigned, StaysWithKey> numbers;
  unsigned count = 0;
};

/// A module that holds a copy of one function and all that the prover reads along with it: the globals that
/// it reaches, with their initialisers, and its callees as declarations. It has no debug info. Making one
/// costs time in proportion to that, however large the original module is.
class Excerpt final : private llvm::ValueMaterializer {
public:
  Excerpt(const llvm::Function& original, GlobalNames& names);

  /// Adds the original module's global of that name. Returns whether anything was added.
  bool include(llvm::StringRef name);

  /// Lets the printed module be proved as the original would be. See stand_ins.h.
  void markStandIns();

  llvm::Module& module() { return copy; }
  llvm::Function& function() { return *subject; }
  /// What turning definitions into declarations has lost, apart from the bodies.
  const std::string& omissions() const { return omitted; }
  /// The metadata that it shares with the original, in the order in which it was met.
  llvm::ArrayRef<const llvm::MDNode*> metadata() const { return reached.getArrayRef(); }

private:
  llvm::Value* materialize(llvm::Value* value) override;
  llvm::GlobalValue* declare(const llvm::GlobalValue& global);
  void copyBody(const llvm::Function& original);
  void copyMetadata(const llvm::GlobalObject& from, llvm::GlobalObject& to);
  void reach(const llvm::MDNode& root);
  void defineReachedGlobals();

  GlobalNames& names;
  llvm::Module copy;
  llvm::Function* subject = nullptr;
  llvm::ValueToValueMapTy copies;
  llvm::ValueMapper mapper;
  std::vector<std::pair<const llvm::GlobalValue*, llvm::GlobalValue*>> undefined;
  std::vector<std::pair<const llvm::GlobalValue*, llvm::Function*>> standIns;
  llvm::SmallSetVector<const llvm::MDNode*, 8> reached;
  std::string omitted;
};

} // namespace verifold
