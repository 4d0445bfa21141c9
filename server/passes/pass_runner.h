#pragma once

#include <llvm/IR/Module.h>

namespace llvm {
class PassInstrumentationCallbacks;
}

namespace verifold {

/// Runs pipelines as `opt` does, on modules for one target. Making one costs more than most small runs.
class PassRunner {
public:
  explicit PassRunner(const llvm::Triple& triple, llvm::PassInstrumentationCallbacks* callbacks = nullptr);
  ~PassRunner();

  /// Throws an Error if the pipeline does not parse.
  void run(std::string_view pipeline, llvm::Module& module);

private:
  struct Managers;
  std::unique_ptr<Managers> managers;
};

} // namespace verifold
