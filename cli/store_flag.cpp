#include "cli/store_flag.h"

#include "cli/files.h"

#include <llvm/Support/Path.h>

#include <csignal>
#include <filesystem>

namespace verifold {

namespace {

/// An absolute path, because SQLite gives some relative names a meaning of their own.
std::filesystem::path locate(const std::string& path) {
  if (!path.empty()) return std::filesystem::absolute(path);
  llvm::SmallString<128> cache;
  if (!llvm::sys::path::cache_directory(cache))
    throw Error(codes::storeFailed, "there is no cache folder; give --store");
  return std::filesystem::absolute(std::filesystem::path(cache.c_str()) / "verifold" / "store.db");
}

} // namespace

std::unique_ptr<Store> StoreFlag::open() const {
  std::filesystem::path file = locate(path);
  // The store holds users' IR.
  makeFolder(file.parent_path(), codes::storeFailed, llvm::sys::fs::owner_all);
  // Past a limit on file size, a write should fail as it does on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return std::make_unique<Store>(file);
}

std::unique_ptr<Store> StoreFlag::openExisting() const {
  if (!llvm::sys::fs::exists(locate(path).string()))
    throw Error("not_found", "there is no store here", {locate(path)});
  return open();
}

} // namespace verifold
