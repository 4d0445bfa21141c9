#include "server/store/store.h"

#include "server/ir/identity.h"
#include "server/pool/new_id.h"

#include <llvm/ADT/StringExtras.h>

#include <ctime>

namespace verifold {

namespace {

std::string filesKey(const std::vector<InputFile>& files) {
  std::string digests;
  for (const InputFile& file : files) digests += digest(file.bytes);
  return digest(digests);
}

std::string isoTime(time_t time) {
  tm parts{};
  char text[sizeof "2000-01-01T00:00:00Z"];
  return {text, strftime(text, sizeof text, "%FT%TZ", gmtime_r(&time, &parts))};
}

std::vector<std::string> tagsFor(const std::vector<std::string>& functions,
                                 const std::vector<std::string>& steps, const Labels& labels) {
  std::vector<std::string> tags;
  for (const std::string& function : functions)
    if (!function.empty()) tags.push_back("function=" + function);
  for (const std::string& step : steps)
    if (!step.empty()) tags.push_back("step=" + step);
  for (const auto& [key, value] : labels) tags.push_back(llvm::join_items('=', "label", key, value));
  return tags;
}

void indexCounterexample(Connection& sql, int64_t reportNumber, const Report& report, Result result) {
  std::vector<std::string> refutedSteps;
  for (const Step& step : std::exchange(result.steps, {}))
    if (step.outcome.verdict == Verdict::Refuted) refutedSteps.push_back(step.name);
  Json item = {
      {"id", report.id}, {"created", report.created}, {"kind", report.kind}, {"labels", report.labels}};
  item.update(Json(result));
  int64_t number = *sql.run("INSERT INTO counterexamples (report, item) VALUES (?, ?) RETURNING number",
                            reportNumber, dumpJson(item));
  for (const std::string& tag :
       tagsFor({result.function, result.targetFunction}, refutedSteps, report.labels))
    sql.run("INSERT OR IGNORE INTO tags VALUES (?, ?)", tag, number);
}

/// The greatest number up to `most` that the tag has, or any counterexample if the tag is empty.
std::optional<int64_t> seek(Connection& sql, const std::string& tag, int64_t most) {
  if (tag.empty())
    return sql.run("SELECT number FROM counterexamples WHERE number <= ? ORDER BY number DESC LIMIT 1", most);
  return sql.run("SELECT counterexample FROM tags WHERE tag = ? AND counterexample <= ? ORDER BY "
                 "counterexample DESC LIMIT 1",
                 tag, most);
}

[[noreturn]] void failToFind(const std::string& id) { throw Error("not_found", "there is no report " + id); }

} // namespace

void Store::save(Finished& finished, const std::vector<InputFile>& files, const std::string& requestKey) {
  Report& report = finished.report;
  int64_t now = time(nullptr);
  report.id = newId();
  report.created = isoTime(now);
  std::string json = dumpJson(report), key = filesKey(files);
  database.write([&](Connection& sql) {
    int64_t number = *sql.run("INSERT INTO reports (id, created, files_key, request_key, report)"
                              " VALUES (?, ?, ?, nullif(?, ''), ?) RETURNING number",
                              report.id, now, key, requestKey, json);
    for (auto [position, file] : llvm::enumerate(files))
      sql.run("INSERT INTO files VALUES (?, ?, ?, ?)", number, static_cast<int64_t>(position), file.name,
              Blob{file.bytes});
    for (const KnownVerdict& verdict : finished.verdicts)
      sql.run("INSERT INTO verdicts VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (key) DO UPDATE"
              " SET report = ?2, good_for = ?3, outcome = ?4, names = ?5 WHERE good_for < ?3",
              verdict.key, number, verdict.goodForSeconds, dumpJson(verdict.outcome),
              dumpJson(verdict.names));
    for (const Result& result : report.results)
      if (result.outcome.verdict == Verdict::Refuted) indexCounterexample(sql, number, report, result);
  });
}

std::optional<Report> Store::findReport(const char* query, const std::string& key,
                                        const std::function<bool(const Report&)>& accept) {
  std::optional<Report> found;
  database.read([&](Connection& sql) {
    for (Rows rows = sql.query(query, key); !found && rows.next();)
      if (Report report = Json::parse(rows.bytes(0)); !accept || accept(report)) found = std::move(report);
  });
  return found;
}

Report Store::report(const std::string& id) {
  std::optional<Report> found = findReport("SELECT report FROM reports WHERE id = ?", id);
  if (!found) failToFind(id);
  return std::move(*found);
}

std::optional<Report> Store::findRepeat(const std::string& requestKey) {
  return findReport("SELECT report FROM reports WHERE request_key = ? ORDER BY number DESC LIMIT 1",
                    requestKey);
}

std::optional<Report> Store::findByFiles(const std::vector<InputFile>& files,
                                         const std::function<bool(const Report&)>& accept) {
  return findReport("SELECT report FROM reports WHERE files_key = ? ORDER BY number DESC LIMIT 20",
                    filesKey(files), accept);
}

std::vector<InputFile> Store::filesOf(const std::string& id) {
  std::vector<InputFile> files;
  database.read([&](Connection& sql) {
    for (Rows rows = sql.query("SELECT name, bytes FROM files JOIN reports ON files.report = number WHERE id "
                               "= ? ORDER BY position",
                               id);
         rows.next();)
      files.push_back({std::string(rows.bytes(0)), std::string(rows.bytes(1))});
  });
  if (files.empty()) failToFind(id);
  return files;
}

std::optional<KnownVerdict> Store::findVerdict(const std::string& key, double timeout) {
  std::optional<KnownVerdict> found;
  database.read([&](Connection& sql) {
    Rows row = sql.query("SELECT outcome, names, id FROM verdicts JOIN reports ON verdicts.report = number"
                         " WHERE key = ? AND good_for >= ?",
                         key, timeout);
    if (row.next())
      found = {.key = key,
               .outcome = Json::parse(row.bytes(0)),
               .names = Json::parse(row.bytes(1)),
               .reportId = std::string(row.bytes(2))};
  });
  return found;
}

// A leapfrog join: the tags take turns to lower a candidate, until all of them have it.
Json Store::counterexamples(const Search& search) {
  constexpr unsigned mostSeeks = 2000;
  int64_t candidate = INT64_MAX;
  if (!search.cursor.empty() && !llvm::to_integer(search.cursor, candidate, 10))
    throw Error("bad_request", "the cursor must be the `next` of an earlier page");
  if (search.limit < 1 || search.limit > Search::longestPage)
    throw Error("bad_request", "the limit must be from 1 to " + std::to_string(Search::longestPage));
  llvm::StringRef function = search.function;
  function.consume_front("@");
  std::vector<std::string> tags = tagsFor({function.str()}, {search.step}, search.labels);
  if (tags.empty()) tags.emplace_back();

  Json page = {{"items", Json::array()}};
  database.read([&](Connection& sql) {
    for (size_t seeks = 0, agreeing = 0; seeks < mostSeeks; ++seeks) {
      std::optional<int64_t> found = seek(sql, tags[seeks % tags.size()], candidate);
      if (!found) return;
      agreeing = *found == candidate ? agreeing + 1 : 1;
      candidate = *found;
      if (agreeing < tags.size()) continue;
      if (page["items"].size() == search.limit) break;
      if (Rows row = sql.query("SELECT item FROM counterexamples WHERE number = ?", candidate); row.next())
        page["items"].push_back(Json::parse(row.bytes(0)));
      --candidate;
      agreeing = 0;
    }
    page["next"] = std::to_string(candidate);
  });
  return page;
}

size_t Store::prune(int64_t before) {
  // A recent job that repeats an old request keeps the old report.
  // Small transactions let a running server write in between, and need little room on a full disk.
  size_t total = 0;
  for (size_t deleted = 1; deleted; total += deleted)
    database.write([&](Connection& sql) {
      Rows rows = sql.query(
          "DELETE FROM reports WHERE number IN (SELECT number FROM reports AS old WHERE created < ?1"
          " AND NOT EXISTS (SELECT 1 FROM jobs WHERE report = old.number AND jobs.created >= ?1)"
          " LIMIT 200) RETURNING 1",
          before);
      for (deleted = 0; rows.next();) ++deleted;
      sql.run("PRAGMA incremental_vacuum");
    });
  database.write(
      [&](Connection& sql) { sql.run("DELETE FROM jobs WHERE state = 'failed' AND created < ?", before); });
  return total;
}

} // namespace verifold
