#include "server/store/sqlite.h"

#include "proofs/report/error.h"

#include <sqlite3.h>

namespace verifold {

namespace {

constexpr int patienceMilliseconds = 30000;

} // namespace

Rows::~Rows() {
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
}

bool Rows::next() {
  int status = sqlite3_step(statement);
  connection.check(status);
  return status == SQLITE_ROW;
}

int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement, column); }

std::string_view Rows::bytes(int column) const {
  // The size is valid only after the bytes have been asked for.
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
  return {data, static_cast<size_t>(sqlite3_column_bytes(statement, column))};
}

void Rows::bind(int index, int64_t value) { connection.check(sqlite3_bind_int64(statement, index, value)); }
void Rows::bind(int index, double value) { connection.check(sqlite3_bind_double(statement, index, value)); }

void Rows::bind(int index, std::string_view text) {
  connection.check(
      sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int index, Blob blob) {
  connection.check(
      sqlite3_bind_blob64(statement, index, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT));
}

Connection::Connection(std::string path) : path(std::move(path)), handle(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  int status = sqlite3_open_v2(this->path.c_str(), &opened,
                               SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, patienceMilliseconds);
}

Connection::~Connection() {
  for (auto [sql, statement] : statements) sqlite3_finalize(statement);
}

void Connection::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  // SQLite reports a quota or a limit on file size only as a write that failed.
  int detail = sqlite3_extended_errcode(handle.get());
  if (status == SQLITE_FULL || detail == SQLITE_IOERR_WRITE || detail == SQLITE_IOERR_SHMSIZE)
    throw Error(codes::storeFull,
                "the disk that holds the store is full, or refuses writes; free some space, and then "
                "verifold prune can free more",
                {path});
  throw Error(codes::storeFailed, std::string("cannot use the store: ") + sqlite3_errmsg(handle.get()),
              {path});
}

sqlite3_stmt* Connection::prepared(const char* sql) {
  sqlite3_stmt*& statement = statements[sql];
  if (!statement) check(sqlite3_prepare_v2(handle.get(), sql, -1, &statement, nullptr));
  return statement;
}

void Connection::runScript(const std::string& sql) {
  check(sqlite3_exec(handle.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::useWriteAheadLog() {
  // SQLite does not wait for the lock that this change needs.
  int status = SQLITE_BUSY;
  for (int waited = 0; waited < patienceMilliseconds; waited += sqlite3_sleep(5))
    if (status = sqlite3_exec(handle.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
        status != SQLITE_BUSY)
      break;
  check(status);
}

void Connection::rollBack() {
  // After some failures SQLite has rolled back already.
  if (!sqlite3_get_autocommit(handle.get())) runScript("ROLLBACK");
}

} // namespace verifold
