#pragma once

#include "proofs/report/error.h"
#include "server/store/database.h"

namespace verifold {

/// Asynchronous jobs as the store holds them, so that they outlive the server that accepted them.
class JobTable {
public:
  struct Claimed {
    int64_t number;
    int64_t attempts; ///< This one included.
    std::string kind;
    std::string body;
  };

  struct Status {
    std::string state;
    std::string reportId; ///< Once done.
    std::string error;    ///< JSON, once failed.
  };

  explicit JobTable(Database& database) : database(database) {}

  /// Returns the id.
  std::string add(const std::string& kind, std::string_view body);
  /// Marks the oldest queued job as running.
  std::optional<Claimed> claim();
  void complete(const Claimed& job, const std::string& reportId);
  void fail(const Claimed& job, const Error& error);
  /// Queues the job again, without counting the attempt.
  void release(const Claimed& job);
  /// Queues the jobs that were running when a server died.
  void recover();

  /// Throws an Error with the code not_found.
  Status status(const std::string& id);
  int64_t countQueued();

private:
  Database& database;
};

} // namespace verifold
