#pragma once

#include "server/ir/excerpt.h"
#include "server/ir/parsed_module.h"
#include "server/passes/global_watch.h"

#include <functional>
#include <map>

namespace verifold {

/// What one pass did to one function.
struct Change {
  std::string pass;
  std::string function;
  /// The pass could see other functions, so a refutation of the step would mean nothing.
  bool interprocedural = false;
  std::string before; ///< Packed snapshots, each a module that defines only this function.
  std::string after;
  std::string problem; ///< If set, why there is nothing to prove, and the snapshots are empty.
  /// The function has callees or variables of which an analysis of the whole module can know more.
  bool dependsOnModule = false;
};

/// The text of a snapshot.
std::string unpackSnapshot(std::string_view packed);

std::string interproceduralReason(std::string_view detail);

/// Keeps the latest snapshot of each function, and reports each difference from it as a Change. A function's
/// changes therefore form an unbroken chain from the input to the output, whatever the passes claim.
class ChangeTracker {
public:
  /// With `onlyThese`, globals and the functions that passes create are not followed.
  ChangeTracker(const std::vector<ParsedModule::Definition>& functions, bool onlyThese, GlobalNames& globals,
                std::function<void(const Change&)> onChange);

  /// Call before a pass that sees only this function. It notices what other passes have done to the
  /// function's callees and globals, so that this pass is not blamed for it.
  void catchUp(const llvm::Function& function, GlobalNames& globals);
  void afterFunctionPass(const std::string& pass, const llvm::Function& function, GlobalNames& globals);
  void afterCallGraphPass(const std::string& pass, const std::vector<const llvm::Function*>& functions,
                          GlobalNames& globals);
  void afterModulePass(const std::string& pass, const llvm::Module& module, GlobalNames& globals);
  /// Call last, for changes that no pass has owned up to, and those to the globals themselves.
  void finish(const llvm::Module& module, GlobalNames& globals);

  /// Breaks the chain of the named function, or of every function if the name is empty.
  void reportProblem(const std::string& pass, const std::string& function, const std::string& problem);

  /// The name under which the function is reported.
  std::string nameOf(const llvm::Function& function, GlobalNames& globals) const;

private:
  struct Snapshot {
    std::string packed;
    bool dependsOnModule = false;
  };

  struct Followed {
    std::string shownName;
    Snapshot snapshot;
    bool removable = false; ///< Nothing outside the module can tell if it goes.
    size_t seenAt = 0;      ///< The value of `passesRun` when the snapshot was taken.
  };

  static Snapshot snapshotOf(const llvm::Function& function, GlobalNames& globals);
  void compare(const std::string& pass, bool interprocedural, const llvm::Function& function,
               GlobalNames& globals);

  std::map<std::string, Followed> followed;
  std::optional<GlobalWatch> watch;
  bool onlyThese;
  std::function<void(const Change&)> onChange;
  size_t passesRun = 0;
};

} // namespace verifold
