#include "tests/hunt/tool.h"

#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>

namespace verifold::testing {

std::string runTool(llvm::StringRef program, llvm::ArrayRef<llvm::StringRef> options, llvm::StringRef ir) {
  llvm::SmallString<64> input, output;
  int descriptor = 0;
  if (llvm::sys::fs::createTemporaryFile("verifold", "ll", descriptor, input) ||
      llvm::sys::fs::createTemporaryFile("verifold", "txt", output))
    throw std::runtime_error("cannot make a temporary file");
  const llvm::FileRemover inputRemover(input), outputRemover(output);
  llvm::raw_fd_ostream(descriptor, true) << ir;
  llvm::SmallVector<llvm::StringRef> arguments{program};
  llvm::append_range(arguments, options);
  arguments.push_back(input);
  std::string problem;
  if (llvm::sys::ExecuteAndWait(program, arguments, std::nullopt, {std::nullopt, output.str(), output.str()},
                                0, 0, &problem) == -1)
    throw std::runtime_error(problem);
  return llvm::cantFail(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(output)))->getBuffer().str();
}

std::string runLli(llvm::StringRef ir) { return runTool(VERIFOLD_LLI, {"-O0"}, ir); }

} // namespace verifold::testing
