#include "server/ir/tidy.h"

#include "server/ir/parsed_module.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

std::string tidied(llvm::StringRef printed) {
  std::string text;
  for (const llvm::StringRef line : llvm::split(printed.rtrim(), '\n'))
    if (!line.starts_with(";") && !line.starts_with("source_filename") && !(line.empty() && text.empty()))
      (text += line) += '\n';
  return text;
}

std::string printTidily(const llvm::Module& module) { return tidied(printModule(module)); }

} // namespace verifold
