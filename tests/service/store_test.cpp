#include "server/store/job_table.h"
#include "server/store/store.h"
#include "tests/service/support/fixture.h"

#include <future>
#include <list>
#include <thread>

namespace verifold::tests {
namespace {

struct Stored : InScratch {
  Words found(Words flags) const {
    flags.insert(flags.begin(), {"lookup", "--json"});
    return column(verifold(flags).json().at("items"), "function");
  }

  std::string file(const char* name) const { return path / name; }
};

TEST_F(Stored, ShowGivesTheReportAndItsInput) {
  Ran ran = check(wrongPair(), {"--label", "pr=7"});
  std::string id = ran.json()["id"];
  EXPECT_EQ(verifold({"show", id, "--json"}).out, ran.out);
  EXPECT_THAT(verifold({"show", id, "--format", "markdown"}).out, HasSubstr("**refuted**"));
  EXPECT_EQ(verifold({"show", id, "--input", "1"}).out, wrongPair());
  EXPECT_EQ(verifold({"show", "' OR 1 --"}).status, 2);
}

TEST_F(Stored, LookupFindsPastedIrAndNeverSolves) {
  Json id = check(wrongPair()).json()["id"];
  EXPECT_EQ(verifold({"lookup", "-", "--json"}, wrongPair()).json()["id"], id);
  Ran renamed = verifold({"lookup", "-", "--json"}, replaced(wrongPair(), "%x", "%y"));
  EXPECT_EQ(renamed.json()["id"], id);
  EXPECT_EQ(renamed.result()["counterexample"]["inputs"][0]["name"], "%y");
  EXPECT_EQ(verifold({"lookup", "-", "--json"}, rightPair()).json()["error"]["code"], "not_found");
}

TEST_F(Stored, LookupDoesNotPassOffANarrowerProof) {
  check(rightPair(), {"--no-undef-inputs"});
  EXPECT_EQ(verifold({"lookup", "pair.ll"}).status, 2);
  EXPECT_EQ(verifold({"lookup", "pair.ll", "--no-undef-inputs"}).status, 0);
}

TEST_F(Stored, LookupTakesThePrefixesThatCheckTook) {
  Json id = check(replaced(rightPair(), "@src", "@old"), {"--source-prefix", "old"}).json()["id"];
  EXPECT_EQ(verifold({"lookup", "pair.ll", "--json", "--source-prefix", "old"}).json().at("id"), id);
}

TEST_F(Stored, LookupDoesNotPassOffACounterexampleToAnotherQuestion) {
  const std::string needsUndef = define("src2", "mul i32 %x, 2") + define("tgt2", "add i32 %x, %x");
  ASSERT_EQ(check(needsUndef).status, 1);
  EXPECT_EQ(verifold({"lookup", "pair.ll", "--no-undef-inputs"}).status, 2);

  ASSERT_EQ(check(wrongPair() + rightPair("2"), {"--function", "src", "--no-undef-inputs"}).status, 1);
  EXPECT_EQ(verifold({"lookup", "pair.ll", "--json"}).json().at("verdict"), "refuted");
  EXPECT_EQ(verifold({"lookup", "pair.ll", "--function", "src2"}).status, 2);
  EXPECT_EQ(verifold({"lookup", "pair.ll", "--source-prefix", "tgt", "--target-prefix", "src"}).status, 2);
}

TEST_F(Stored, SearchesIntersectAndPage) {
  check(wrongPair("1") + rightPair("2") + wrongPair("3"), {"--label", "repo=a", "--label", "pr=1"});
  check(wrongPair("4"), {"--label", "repo=a", "--label", "pr=%'=2"});
  check(wrongPair("1"), {"--label", "repo=b", "--label", "pr=1"});
  EXPECT_THAT(found({}), ElementsAre("src1", "src4", "src3", "src1"));
  EXPECT_THAT(found({"--label", "repo=a", "--label", "pr=1"}), ElementsAre("src3", "src1"));
  EXPECT_THAT(found({"--label", "pr=%'=2"}), ElementsAre("src4"));
  EXPECT_THAT(found({"--label", "repo=b", "--function", "@tgt1"}), ElementsAre("src1"));
  EXPECT_THAT(found({"--label", "repo=b", "--function", "src3"}), IsEmpty());

  Json first = verifold({"lookup", "--json", "--label", "repo=a", "--limit", "2"}).json();
  EXPECT_THAT(column(first["items"], "function"), ElementsAre("src4", "src3"));
  Json second = verifold({"lookup", "--json", "--label", "repo=a", "--cursor", first.at("next")}).json();
  EXPECT_THAT(column(second["items"], "function"), ElementsAre("src1"));
  EXPECT_FALSE(second.contains("next"));
}

TEST_F(Stored, PruneDeletesOnlyOldReportsAndAllThatHangsOnThem) {
  std::string old = check(wrongPair("1", 1)).json()["id"], recent = check(wrongPair("2", 2)).json()["id"];
  Connection(file("verifold/store.db"))
      .run("UPDATE reports SET created = created - 40 * 86400 WHERE id = ?", old);
  EXPECT_EQ(verifold({"prune", "--older-than", "30", "--json"}).json()["deleted"], 1);
  EXPECT_EQ(verifold({"show", old}).status, 2);
  EXPECT_EQ(verifold({"show", recent}).status, 0);
  EXPECT_THAT(found({}), ElementsAre("src2"));
  EXPECT_EQ(check(wrongPair("1", 1)).result()["cached"], false);
}

TEST_F(Stored, PruneKeepsTheOldReportOfARecentJob) {
  const std::string old = check(rightPair(), {"--store", "s.db"}).json()["id"];
  Connection(file("s.db")).run("UPDATE reports SET created = created - 40 * 86400");
  Store store(file("s.db"));
  JobTable jobs(store.database);
  const std::string id = jobs.add("check", "{}");
  const JobTable::Claimed job = jobs.claim().value_or(JobTable::Claimed());
  EXPECT_THROW(jobs.complete(job, "pruned meanwhile"), Error);
  jobs.complete(job, old);
  EXPECT_EQ(store.prune(time(nullptr) - 86400), 0);
  EXPECT_EQ(jobs.status(id).reportId, old);
  EXPECT_EQ(store.prune(time(nullptr) + 1), 1);
}

TEST_F(Stored, AFailingWriteDoesNotFailThoseThatShareItsCommit) {
  const char* const schema[] = {"CREATE TABLE numbers (n CHECK (n % 2 = 0))"};
  Database database(file("s.db"), schema);
  std::vector<std::future<void>> writes;
  // They gather while this write has its turn.
  database.write([&](Connection&) {
    for (int64_t n = 0; n < 8; ++n)
      writes.push_back(std::async(std::launch::async, [&database, n] {
        database.write([&](Connection& sql) {
          sql.run("INSERT INTO numbers VALUES (100)");
          sql.run("INSERT INTO numbers VALUES (?)", n);
        });
      }));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  });
  for (size_t n = 0; n < writes.size(); n += 2) {
    EXPECT_NO_THROW(writes[n].get());
    EXPECT_THROW(writes[n + 1].get(), Error);
  }
  database.read([](Connection& sql) { EXPECT_EQ(sql.run("SELECT sum(n) FROM numbers"), 412); });
}

TEST_F(Stored, ProcessesShareANewStore) {
  std::list<Process> checks;
  for (unsigned i = 1; i <= 8; ++i)
    checks.emplace_back(*this, Words{VERIFOLD_PROGRAM, "check", "-", "--store", "new.db"}, wrongPair("", i));
  for (Process& process : checks) EXPECT_EQ(process.wait().status, 1);
  EXPECT_EQ(found({"--store", "new.db"}).size(), 8);
}

TEST_F(Stored, OtherFilesAreRefusedAndLeftAlone) {
  write("notes.txt", std::string(200, 'x'));
  Connection(file("other.db")).runScript("CREATE TABLE mine (x)");
  check(rightPair(), {"--store", "later.db"});
  Connection(file("later.db")).runScript("PRAGMA user_version = 999");
  for (auto [name, cause] : {std::pair{"notes.txt", "not a database"},
                             {"other.db", "not a Verifold store"},
                             {"later.db", "later release"}}) {
    std::string before = read(name);
    Ran ran = check(rightPair(), {"--store", name});
    EXPECT_EQ(ran.status, 4);
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(read(name), before);
  }
}

TEST_F(Stored, AnUnusableDefaultStoreCostsOnlyAWarning) {
  write("verifold", "a file where the folder should be");
  Ran ran = check(rightPair());
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("warning"));
}

TEST_F(Stored, AMigrationIsAllOrNothing) {
  std::string id = check(rightPair(), {"--store", "s.db"}).json()["id"];
  std::vector<const char*> scripts(storeMigrations().begin(), storeMigrations().end());
  scripts.push_back("DELETE FROM reports; not sql");
  EXPECT_THROW(Database(file("s.db"), scripts), Error);
  EXPECT_EQ(verifold({"show", id, "--store", "s.db"}).status, 0);

  scripts.back() = "ALTER TABLE reports ADD COLUMN later INTEGER DEFAULT 7";
  for (int opening = 0; opening < 2; ++opening)
    Database(file("s.db"), scripts).read([&](Connection& sql) {
      EXPECT_EQ(sql.run("SELECT later FROM reports WHERE id = ?", id), 7);
    });
}

// The dump is of a store that the first release wrote. It never changes.
TEST_F(Stored, AStoreOfVersion1Opens) {
  Connection(file("v1.db")).runScript(read(VERIFOLD_SOURCE_DIR "/tests/service/store_v1.sql"));
  Json item = verifold({"lookup", "--store", "v1.db", "--json", "--label", "pr=1"}).json().at("items").at(0);
  Ran shown = verifold({"show", item.at("id"), "--store", "v1.db", "--json"});
  EXPECT_EQ(shown.result()["counterexample"]["inputs"][0]["value"], "2147483647");
  EXPECT_EQ(verifold({"lookup", "-", "--store", "v1.db", "--json"}, wrongPair()).json()["id"], item["id"]);
  Server server(*this, {"--store", "v1.db"});
  EXPECT_EQ(server.awaitJob("/v1/jobs/0123456789abcdef")["report"]["verdict"], "proved");
}

TEST_F(Stored, AJobThatKeepsKillingTheServerFails) {
  std::string id;
  {
    Store store(file("s.db"));
    JobTable jobs(store.database);
    id = jobs.add("check", dumpJson({{"source", rightPair()}}));
    for (int death = 0; death < 5; ++death) {
      ASSERT_TRUE(jobs.claim());
      jobs.recover();
    }
  }
  EXPECT_EQ(Server(*this, {"--store", "s.db"}).awaitJob("/v1/jobs/" + id)["state"], "failed");
}

} // namespace
} // namespace verifold::tests
