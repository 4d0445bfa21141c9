#include "server/store/schema.h"

namespace verifold {

namespace {

// Every JSON column holds a form of the public API, which only ever gains fields.
constexpr const char* version1 = R"sql(
CREATE TABLE reports (
  number      INTEGER PRIMARY KEY AUTOINCREMENT,
  id          TEXT NOT NULL UNIQUE,
  created     INTEGER NOT NULL,  -- Unix time
  files_key   TEXT NOT NULL,     -- a digest of the files' bytes
  request_key TEXT,              -- a digest of the request and the build; null if a repeat must run again
  report      TEXT NOT NULL      -- a Report
);
CREATE INDEX reports_by_age ON reports (created);
CREATE INDEX reports_by_files ON reports (files_key);
CREATE INDEX reports_by_request ON reports (request_key) WHERE request_key IS NOT NULL;

CREATE TABLE files (
  report   INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name     TEXT NOT NULL,
  bytes    BLOB NOT NULL,
  PRIMARY KEY (report, position)
);

-- The cache. Its keys hold the build, so a release may drop these rows, and nothing else.
CREATE TABLE verdicts (
  key      TEXT NOT NULL UNIQUE,
  report   INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  good_for REAL NOT NULL,        -- the longest timeout for which the row may be reused
  outcome  TEXT NOT NULL,
  names    TEXT NOT NULL
);
CREATE INDEX verdicts_by_report ON verdicts (report);

CREATE TABLE counterexamples (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  report INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  item   TEXT NOT NULL           -- an item of GET /v1/counterexamples
);
CREATE INDEX counterexamples_by_report ON counterexamples (report);

CREATE TABLE tags (
  tag            TEXT NOT NULL,  -- function=NAME, step=NAME or label=KEY=VALUE
  counterexample INTEGER NOT NULL REFERENCES counterexamples ON DELETE CASCADE,
  PRIMARY KEY (tag, counterexample)
) WITHOUT ROWID;
CREATE INDEX tags_by_counterexample ON tags (counterexample);

CREATE TABLE jobs (
  number   INTEGER PRIMARY KEY AUTOINCREMENT,
  id       TEXT NOT NULL UNIQUE,
  created  INTEGER NOT NULL,
  state    TEXT NOT NULL,        -- queued, running, done or failed
  attempts INTEGER NOT NULL DEFAULT 0,
  kind     TEXT NOT NULL,
  report   INTEGER REFERENCES reports ON DELETE CASCADE,  -- once done
  error    TEXT                  -- once failed
);
CREATE INDEX jobs_by_state ON jobs (state);
CREATE INDEX jobs_by_report ON jobs (report) WHERE report IS NOT NULL;

-- Apart from the job, so that a change of state does not rewrite it. Deleted when the job ends.
CREATE TABLE job_bodies (
  job  INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
  body TEXT NOT NULL             -- as it was posted
);
)sql";

constexpr const char* migrations[] = {version1};

} // namespace

std::span<const char* const> storeMigrations() { return migrations; }

} // namespace verifold
