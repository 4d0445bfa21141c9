#pragma once

// Just enough C++ over SQLite. Every failure is an Error, with the code store_full or store_failed.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace verifold {

struct Blob {
  std::string_view bytes;
};

class Connection;

/// The rows of one statement, which runs as far as `next` takes it.
class Rows {
public:
  Rows(Connection& connection, sqlite3_stmt* statement) : connection(connection), statement(statement) {}
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows();

  template <class... Values>
  Rows(Connection& connection, sqlite3_stmt* statement, const Values&... values)
      : Rows(connection, statement) {
    int index = 0;
    (bind(++index, values), ...);
  }

  bool next();
  int64_t integer(int column) const;
  /// Text or a blob, valid until the next row. Null is empty.
  std::string_view bytes(int column) const;

private:
  void bind(int index, int64_t value);
  void bind(int index, double value);
  void bind(int index, std::string_view text);
  void bind(int index, Blob blob);

  Connection& connection;
  sqlite3_stmt* statement;
};

/// For one thread at a time.
class Connection {
public:
  explicit Connection(std::string path);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  /// `sql` is a literal: it is prepared once, and found again by its address.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    return Rows(*this, prepared(sql), values...);
  }

  /// Runs the statement to its end, and returns the first column of its last row, if there is one.
  template <class... Values>
  std::optional<int64_t> run(const char* sql, const Values&... values) {
    std::optional<int64_t> last;
    for (Rows rows = query(sql, values...); rows.next();) last = rows.integer(0);
    return last;
  }

  void runScript(const std::string& sql);
  /// Waits for other processes that are doing the same.
  void useWriteAheadLog();
  void rollBack();

  /// Throws unless the status means success.
  void check(int status) const;

private:
  sqlite3_stmt* prepared(const char* sql);

  std::string path;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle;
  std::map<const char*, sqlite3_stmt*> statements;
};

} // namespace verifold
