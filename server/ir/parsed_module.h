#pragma once

#include "proofs/report/error.h"
#include "proofs/report/report.h"

#include <llvm/IR/Module.h>

#include <memory>
#include <string>
#include <vector>

namespace verifold {

/// Text or bitcode, and what to call it in reports and errors.
struct InputFile {
  std::string name;
  std::string bytes;
};

/// Whether a module without a data layout takes its target's, as `opt` does.
enum class Layout { AsWritten, FromTarget };

/// A verified module. LLVM's readers can crash, so only worker processes make one.
class ParsedModule {
public:
  struct Definition {
    llvm::Function* function;
    std::string name; ///< Printable, without the @. An unnamed function has its number.
    Place place;

    /// A result that names this function, and has no verdict yet.
    Result result() const { return {.function = name, .file = place.file, .line = place.line}; }
  };

  /// Throws an Error that gives the place and the cause.
  ParsedModule(const InputFile& file, llvm::LLVMContext& context, Layout layout = Layout::AsWritten);

  llvm::Module& module() const { return *parsed; }
  /// In the order of the file.
  const std::vector<Definition>& definitions() const { return defined; }
  /// The module's own differs if LLVM upgraded it, as it does for old bitcode.
  const llvm::DataLayout& writtenLayout() const { return written; }

private:
  std::unique_ptr<llvm::Module> parsed;
  std::vector<Definition> defined;
  llvm::DataLayout written;
};

/// Printable. Functions are paired and reported by it, so no two names give the same, nor the number of an
/// unnamed function.
std::string displayName(llvm::StringRef name);

std::string printModule(const llvm::Module& module);

} // namespace verifold
