#include "server/store/job_table.h"

#include "proofs/report/json.h"
#include "server/pool/new_id.h"

namespace verifold {

namespace {

/// False if a second server on the same store has recovered the job, and ended it first.
bool end(Connection& sql, const JobTable::Claimed& job) {
  return sql.run("DELETE FROM job_bodies WHERE job = ? RETURNING 1", job.number).has_value();
}

} // namespace

std::string JobTable::add(const std::string& kind, std::string_view body) {
  std::string id = newId();
  database.write([&](Connection& sql) {
    int64_t number = *sql.run(
        "INSERT INTO jobs (id, created, state, kind) VALUES (?, unixepoch(), 'queued', ?) RETURNING number",
        id, kind);
    sql.run("INSERT INTO job_bodies VALUES (?, ?)", number, body);
  });
  return id;
}

std::optional<JobTable::Claimed> JobTable::claim() {
  std::optional<Claimed> claimed;
  database.write([&](Connection& sql) {
    claimed.reset();
    auto number =
        sql.run("UPDATE jobs SET state = 'running', attempts = attempts + 1"
                " WHERE number = (SELECT min(number) FROM jobs WHERE state = 'queued') RETURNING number");
    if (!number) return;
    Rows row = sql.query(
        "SELECT attempts, kind, body FROM jobs JOIN job_bodies ON job = number WHERE number = ?", *number);
    if (row.next()) claimed = {*number, row.integer(0), std::string(row.bytes(1)), std::string(row.bytes(2))};
  });
  return claimed;
}

void JobTable::complete(const Claimed& job, const std::string& reportId) {
  database.write([&](Connection& sql) {
    auto report = sql.run("SELECT number FROM reports WHERE id = ?", reportId);
    if (!report) throw Error(codes::storeFailed, "the report " + reportId + " was pruned while its job ran");
    if (end(sql, job))
      sql.run("UPDATE jobs SET state = 'done', report = ? WHERE number = ?", *report, job.number);
  });
}

void JobTable::fail(const Claimed& job, const Error& error) {
  database.write([&](Connection& sql) {
    if (end(sql, job))
      sql.run("UPDATE jobs SET state = 'failed', error = ? WHERE number = ?", dumpJson(errorToJson(error)),
              job.number);
  });
}

void JobTable::release(const Claimed& job) {
  database.write([&](Connection& sql) {
    sql.run(
        "UPDATE jobs SET state = 'queued', attempts = attempts - 1 WHERE number = ? AND state = 'running'",
        job.number);
  });
}

void JobTable::recover() {
  database.write(
      [](Connection& sql) { sql.run("UPDATE jobs SET state = 'queued' WHERE state = 'running'"); });
}

JobTable::Status JobTable::status(const std::string& id) {
  Status status;
  database.read([&](Connection& sql) {
    Rows row = sql.query("SELECT state, reports.id, error FROM jobs LEFT JOIN reports ON jobs.report = "
                         "reports.number WHERE jobs.id = ?",
                         id);
    if (!row.next()) throw Error("not_found", "there is no job " + id);
    status = {std::string(row.bytes(0)), std::string(row.bytes(1)), std::string(row.bytes(2))};
  });
  return status;
}

int64_t JobTable::countQueued() {
  int64_t count = 0;
  database.read(
      [&](Connection& sql) { count = *sql.run("SELECT count(*) FROM jobs WHERE state = 'queued'"); });
  return count;
}

} // namespace verifold
