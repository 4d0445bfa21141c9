#include "cli/files.h"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>

#include <atomic>
#include <filesystem>

namespace verifold {

namespace {

std::atomic<bool> hasPrinted = false;

} // namespace

std::vector<InputFile> readInputs(const std::vector<std::string>& paths) {
  if (llvm::count(paths, "-") > 1) throw Error("usage", "standard input can be only one of the files");
  std::vector<InputFile> files;
  for (const std::string& path : paths) {
    auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
    if (!buffer)
      throw Error("unreadable_file", "cannot read the file: " + buffer.getError().message(), {path});
    files.push_back({path == "-" ? "<stdin>" : path, (*buffer)->getBuffer().str()});
  }
  return files;
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path == "-") hasPrinted = true;
  auto write = [&](llvm::raw_ostream& out) {
    auto& file = static_cast<llvm::raw_fd_ostream&>(out);
    file << bytes;
    file.flush();
    std::error_code problem = file.error();
    file.clear_error();
    return llvm::errorCodeToError(problem);
  };
  auto writeInPlace = [&] {
    std::error_code problem;
    llvm::raw_fd_ostream out(path, problem);
    return problem ? llvm::errorCodeToError(problem) : write(out);
  };
  // Renaming over a link, a pipe or a device would destroy it.
  std::error_code unknown;
  auto kind = std::filesystem::symlink_status(path, unknown);
  bool replaces = path != "-" && (is_regular_file(kind) || !exists(kind));
  if (llvm::Error problem = replaces ? llvm::writeToOutput(path, write) : writeInPlace())
    throw Error("unwritable_file",
                "cannot write the file: " + llvm::errorToErrorCode(std::move(problem)).message(),
                {path == "-" ? "<stdout>" : path});
  // LLVM's replacement is a new file, which anyone might be allowed to read.
  if (replaces && exists(kind)) std::filesystem::permissions(path, kind.permissions(), unknown);
}

bool hasWrittenToStandardOutput() { return hasPrinted; }

void makeFolder(const std::string& folder, const char* code, llvm::sys::fs::perms permissions) {
  if (std::error_code problem = llvm::sys::fs::create_directories(folder, true, permissions))
    throw Error(code, "cannot make the folder: " + problem.message(), {folder});
}

void makeOutputFolder(const std::string& folder) {
  makeFolder(folder, "unwritable_file", llvm::sys::fs::all_all);
}

} // namespace verifold
