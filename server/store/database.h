#pragma once

#include "server/pool/connection_pool.h"
#include "server/store/schema.h"
#include "server/store/sqlite.h"

#include <functional>
#include <vector>

namespace verifold {

/// One SQLite file, shared by threads and by processes.
class Database {
public:
  using Work = std::function<void(Connection&)>;

  /// Makes or upgrades the file. Refuses, and leaves alone, another program's file or a later release's.
  explicit Database(std::string path, std::span<const char* const> migrations = storeMigrations());

  /// Never waits for a writer.
  void read(const Work& work);

  /// All or nothing, and on disk when this returns. Writers that arrive together share one commit.
  /// If that fails, the work runs again on its own.
  void write(const Work& work);

private:
  struct Write {
    const Work& work;
    bool done = false;
    std::exception_ptr failure;
  };

  /// Returns the version.
  size_t requireOurs(size_t latest);
  void commit(std::span<Write* const> batch);

  const std::string path;
  ConnectionPool<Connection> readers{8, [this] { return std::make_unique<Connection>(path); }};
  std::mutex mutex; ///< Guards `waiting`.
  std::vector<Write*> waiting;
  std::mutex writing;
  Connection writer;
};

} // namespace verifold
