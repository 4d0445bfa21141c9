PRAGMA application_id = 1447447620;
PRAGMA user_version = 1;
PRAGMA journal_mode = WAL;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE reports (
  number      INTEGER PRIMARY KEY AUTOINCREMENT,
  id          TEXT NOT NULL UNIQUE,
  created     INTEGER NOT NULL,  -- Unix time
  files_key   TEXT NOT NULL,     -- a digest of the files' bytes
  request_key TEXT,              -- a digest of the request and the build; null if a repeat must run again
  report      TEXT NOT NULL      -- a Report
);
INSERT INTO reports VALUES(1,'712d429ca0e0ee83',1798885459,'f8fd873f9e3acdaadb2a48783289713c','769c491360cfc2ea65ac724715df5ffb','{"schema":1,"id":"712d429ca0e0ee83","created":"2027-01-02T10:24:19Z","kind":"check","verdict":"refuted","versions":{"build":"c92ff8937aaacecd","llvm":"22.1.0","verifold":"0.1.0","z3":"Z3 4.15.3"},"options":{"engine":"auto","memory_limit":2048,"no_cache":false,"no_poison_inputs":false,"no_undef_inputs":false,"source_prefix":"src","target_prefix":"tgt","timeout":10.0,"total_timeout":0.0},"labels":{"pr":"1"},"results":[{"function":"src","target_function":"tgt","file":"pair.ll","line":1,"verdict":"refuted","reason":"the target is poison where the source is not","method":"same-terms","counterexample":{"needs":"defined","inputs":[{"name":"%x","type":"i32","value":"2147483647"}],"source":{"result":"-2147483648","trace":[{"name":"%r","type":"i32","value":"-2147483648"}],"path":["%0"]},"target":{"result":"poison","trace":[{"name":"%r","type":"i32","value":"poison"}],"path":["%0"]}},"seconds":0.000224,"cached":false}]}');
CREATE TABLE files (
  report   INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name     TEXT NOT NULL,
  bytes    BLOB NOT NULL,
  PRIMARY KEY (report, position)
);
INSERT INTO files VALUES(1,0,'pair.ll',X'646566696e652069333220407372632869333220257829207b0a20202572203d20616464206933322025782c20310a2020726574206933322025720a7d0a646566696e652069333220407467742869333220257829207b0a20202572203d20616464206e7377206933322025782c20310a2020726574206933322025720a7d0a');
CREATE TABLE verdicts (
  key      TEXT NOT NULL UNIQUE,
  report   INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  good_for REAL NOT NULL,        -- the longest timeout for which the row may be reused
  outcome  TEXT NOT NULL,
  names    TEXT NOT NULL
);
INSERT INTO verdicts VALUES('83c189e590f87c968656ce82d9deaa2a',1,1e999,'{"verdict":"refuted","reason":"the target is poison where the source is not","method":"same-terms","counterexample":{"needs":"defined","inputs":[{"name":"%x","type":"i32","value":"2147483647"}],"source":{"result":"-2147483648","trace":[{"name":"%r","type":"i32","value":"-2147483648"}],"path":["%0"]},"target":{"result":"poison","trace":[{"name":"%r","type":"i32","value":"poison"}],"path":["%0"]}}}','{"source":["%x","%0","%r"],"target":["%x","%0","%r"]}');
CREATE TABLE counterexamples (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  report INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  item   TEXT NOT NULL           -- an item of GET /v1/counterexamples
);
INSERT INTO counterexamples VALUES(1,1,'{"id":"712d429ca0e0ee83","created":"2027-01-02T10:24:19Z","kind":"check","labels":{"pr":"1"},"function":"src","target_function":"tgt","file":"pair.ll","line":1,"verdict":"refuted","reason":"the target is poison where the source is not","method":"same-terms","counterexample":{"needs":"defined","inputs":[{"name":"%x","type":"i32","value":"2147483647"}],"source":{"result":"-2147483648","trace":[{"name":"%r","type":"i32","value":"-2147483648"}],"path":["%0"]},"target":{"result":"poison","trace":[{"name":"%r","type":"i32","value":"poison"}],"path":["%0"]}},"seconds":0.000224,"cached":false}');
CREATE TABLE tags (
  tag            TEXT NOT NULL,  -- function=NAME, step=NAME or label=KEY=VALUE
  counterexample INTEGER NOT NULL REFERENCES counterexamples ON DELETE CASCADE,
  PRIMARY KEY (tag, counterexample)
) WITHOUT ROWID;
INSERT INTO tags VALUES('function=src',1);
INSERT INTO tags VALUES('function=tgt',1);
INSERT INTO tags VALUES('label=pr=1',1);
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
INSERT INTO jobs VALUES(1,'0123456789abcdef',1798885459,'queued',0,'check',NULL,NULL);
CREATE TABLE job_bodies (
  job  INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
  body TEXT NOT NULL             -- as it was posted
);
INSERT INTO job_bodies VALUES(1,'{"source": "define i8 @src(i8 %x) {\n  %r = mul i8 %x, 2\n  ret i8 %r\n}\ndefine i8 @tgt(i8 %x) {\n  %r = shl i8 %x, 1\n  ret i8 %r\n}\n", "options": {"timeout": 5}}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('reports',1);
INSERT INTO sqlite_sequence VALUES('counterexamples',1);
INSERT INTO sqlite_sequence VALUES('jobs',1);
CREATE INDEX reports_by_age ON reports (created);
CREATE INDEX reports_by_files ON reports (files_key);
CREATE INDEX reports_by_request ON reports (request_key) WHERE request_key IS NOT NULL;
CREATE INDEX verdicts_by_report ON verdicts (report);
CREATE INDEX counterexamples_by_report ON counterexamples (report);
CREATE INDEX tags_by_counterexample ON tags (counterexample);
CREATE INDEX jobs_by_state ON jobs (state);
CREATE INDEX jobs_by_report ON jobs (report) WHERE report IS NOT NULL;
COMMIT;
