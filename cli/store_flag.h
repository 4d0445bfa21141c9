#pragma once

#include "server/jobs/options.h"
#include "server/store/store.h"

namespace verifold {

/// The flag --store.
struct StoreFlag {
  std::string path;

  Option flag() {
    return {"store", &path, "FILE", "The SQLite store; by default verifold/store.db in the cache folder"};
  }
  /// Makes the store if need be.
  std::unique_ptr<Store> open() const;
  /// Throws an Error if there is no store, because the path is then probably mistyped.
  std::unique_ptr<Store> openExisting() const;
};

} // namespace verifold
