#pragma once

#include "server/ir/excerpt.h"

#include <map>

namespace verifold {

/// What a module promises apart from its functions' code: the first values of its variables, where its
/// aliases lead, and which names other modules can link to. A proof of one function holds for any contents
/// of memory, so it does not see these change.
class GlobalWatch {
public:
  struct Difference {
    std::string name; ///< As GlobalNames gives it.
    const char* what;
  };

  GlobalWatch(const llvm::Module& module, GlobalNames& globals);

  /// Leaves out the functions that have gone.
  std::vector<Difference> compare(const llvm::Module& module, GlobalNames& globals) const;

private:
  struct Definition {
    bool isFunction;
    bool isRequired; ///< Another module may rely on it.
    std::string digest;
  };

  std::map<std::string, Definition> original;
};

} // namespace verifold
