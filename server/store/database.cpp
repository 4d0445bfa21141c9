#include "server/store/database.h"

#include "proofs/report/error.h"

namespace verifold {

namespace {

constexpr int64_t applicationId = 0x56464C44; // "VFLD"

} // namespace

Database::Database(std::string path, std::span<const char* const> migrations)
    : path(std::move(path)), writer(this->path) {
  size_t version = requireOurs(migrations.size());
  writer.runScript(
      "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 67108864");
  if (version == migrations.size()) return;
  if (version == 0) writer.runScript("PRAGMA auto_vacuum = INCREMENTAL");
  writer.useWriteAheadLog();
  write([&](Connection& sql) {
    // Another process may have got here first.
    for (const char* script : migrations.subspan(requireOurs(migrations.size()))) sql.runScript(script);
    sql.runScript("PRAGMA application_id = " + std::to_string(applicationId) +
                  "; PRAGMA user_version = " + std::to_string(migrations.size()));
  });
}

size_t Database::requireOurs(size_t latest) {
  Rows row = writer.query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
                          " FROM pragma_application_id, pragma_user_version");
  row.next();
  size_t version = row.integer(1);
  if (row.integer(0) != applicationId && (row.integer(0) || version || row.integer(2)))
    throw Error(codes::storeFailed, "this database is not a Verifold store", {path});
  if (version > latest)
    throw Error(codes::storeFailed,
                "a later release of Verifold wrote this store: it has version " + std::to_string(version) +
                    ", and this release reads up to " + std::to_string(latest),
                {path});
  return version;
}

void Database::read(const Work& work) {
  // A command has few readers, and opening a second connection would cost it more than its queries.
  if (std::unique_lock alone(writing, std::try_to_lock); alone) return work(writer);
  readers.with(work);
}

void Database::commit(std::span<Write* const> batch) {
  bool hasBegun = false;
  try {
    writer.run("BEGIN IMMEDIATE");
    hasBegun = true;
    for (Write* write : batch) write->work(writer);
    writer.run("COMMIT");
    for (Write* write : batch) write->failure = nullptr;
    return;
  } catch (...) {
    for (Write* write : batch) write->failure = std::current_exception();
    writer.rollBack();
  }
  // Savepoints would not do: a full disk can end the whole transaction, or show only at the commit.
  if (hasBegun && batch.size() > 1)
    for (Write* const& write : batch) commit({&write, 1});
}

void Database::write(const Work& work) {
  Write own{work};
  {
    std::scoped_lock lock(mutex);
    waiting.push_back(&own);
  }
  std::scoped_lock turn(writing);
  if (!own.done) {
    std::vector<Write*> batch;
    {
      std::scoped_lock lock(mutex);
      batch.swap(waiting);
    }
    for (Write* write : batch) write->done = true;
    commit(batch);
  }
  if (own.failure) std::rethrow_exception(own.failure);
}

} // namespace verifold
