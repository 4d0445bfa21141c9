#include "tests/service/support/fixture.h"

#include <csignal>

namespace verifold::tests {
namespace {

struct Api : InScratch {
  Server server{*this};
};

TEST_F(Api, ChecksOneModuleOrTwo) {
  Reply wrong = server.post(
      "/v1/check", {{"source", wrongPair()}, {"options", {{"timeout", 5}, {"no_undef_inputs", true}}}});
  EXPECT_EQ(wrong.status, 200);
  EXPECT_EQ(wrong.json()["verdict"], "refuted");
  EXPECT_EQ(wrong.json()["options"]["no_undef_inputs"], true);
  Json two = {{"source", define("f", "mul i32 %x, 2")}, {"target", define("f", "shl i32 %x, 1")}};
  EXPECT_EQ(server.post("/v1/check", two).json()["verdict"], "proved");
}

TEST_F(Api, FoldsAndRunsPasses) {
  Json folded =
      server.post("/v1/fold", {{"ir", foldable()}, {"folds", {"binop"}}, {"options", {{"stats", true}}}})
          .json();
  EXPECT_EQ(folded["verdict"], "proved");
  EXPECT_THAT(folded.value("ir", ""), HasSubstr("i32 65, i32 1"));
  EXPECT_THAT(server.post("/v1/fold", {{"ir", foldable()}, {"folds", {"loop"}}}).json().value("ir", ""),
              HasSubstr(foldable()));
  Json optimized = server
                       .post("/v1/opt", {{"ir", foldable()},
                                         {"passes", "function(instcombine<no-verify-fixpoint>),default<O1>"}})
                       .json();
  EXPECT_EQ(optimized["results"][0]["steps"][0]["name"], "instcombine");
  EXPECT_EQ(optimized["results"][0]["steps"][0]["verdict"], "proved");
  EXPECT_EQ(server.get("/v1/folds").json(), verifold({"folds", "--json"}).json());
}

TEST_F(Api, BadRequestsNameTheirCause) {
  Reply reply = server.post("/v1/check", {{"source", rightPair()}, {"target", "\n\ndefine oops"}});
  EXPECT_EQ(reply.status, 400);
  EXPECT_EQ(reply.json()["error"], Json({{"code", "invalid_ir"},
                                         {"message", "expected type; LLVM 22 found 'oops'"},
                                         {"file", "target"},
                                         {"line", 3},
                                         {"column", 8}}));
  const std::pair<const char*, const char*> cases[] = {
      {"{", "not JSON"},
      {"[]", "object"},
      {"{}", "source"},
      {R"({"source": 1})", "source"},
      {R"({"source": "", "targt": ""})", "targt"},
      {R"({"source": {"base64": "!"}})", "Base64"},
      {R"({"source": "", "options": {"timeout": "1"}})", "timeout"},
      {R"({"source": "", "options": {"timeout": 1e999}})", "not JSON"},
      {R"({"source": "", "options": {"memory_limit": -1}})", "memory_limit"},
      {R"({"source": "", "options": {"engine": "x"}})", "auto or z3"},
      {R"({"source": "", "options": {"typo": 1}})", "typo"},
      {R"({"source": "", "labels": {"pr": 1}})", "pr"},
      {R"({"source": ""})", "nothing to compare"}};
  for (auto [body, cause] : cases) {
    reply = server.send("/v1/check", body);
    EXPECT_EQ(reply.status, 400) << body;
    EXPECT_THAT(reply.body, HasSubstr(cause));
  }
  EXPECT_EQ(server.post("/v1/opt", {{"ir", foldable()}}).status, 400);
  EXPECT_EQ(server.get("/v1/nothing").status, 404);
  EXPECT_EQ(server.get("/v1/check").headers["Allow"], "POST");
}

TEST_F(Api, KeepsReportsAndFindsThem) {
  Json report = server
                    .post("/v1/check", {{"source", wrongPair() + wrongPair("2", 2)},
                                        {"labels", {{"repo", "a"}, {"pr", "1"}}}})
                    .json();
  std::string id = report["id"];
  EXPECT_EQ(server.get("/v1/reports/" + id).json(), report);
  EXPECT_EQ(verifold({"show", id, "--json"}).json(), report);
  EXPECT_THAT(server.get("/v1/reports/" + id + "?format=junit").body, HasSubstr("<failure"));
  EXPECT_EQ(server.get("/v1/reports/" + id + "/files").json()["files"][0]["text"],
            wrongPair() + wrongPair("2", 2));
  EXPECT_EQ(server.get("/v1/reports/0").status, 404);

  Json page = server.get("/v1/counterexamples?label=repo%3Da&label=pr%3D1&limit=1").json();
  EXPECT_THAT(column(page["items"], "function"), ElementsAre("src2"));
  EXPECT_THAT(
      column(server.get("/v1/counterexamples?cursor=" + page.value("next", "")).json()["items"], "id"),
      ElementsAre(id));
  EXPECT_THAT(server.get("/v1/counterexamples?label=pr%3D2").json()["items"], IsEmpty());
  for (const char* query : {"cursor=x", "limit=0", "label=pr", "typo=1"})
    EXPECT_EQ(server.get(std::string("/v1/counterexamples?") + query).status, 400) << query;

  EXPECT_EQ(server.post("/v1/lookup", {{"source", wrongPair("_again")}}).json()["id"], id);
  EXPECT_EQ(server.post("/v1/lookup", {{"source", rightPair()}}).status, 404);
}

TEST_F(Api, ListsBothSidesOfAStoredFunction) {
  auto listingOf = [&](const char* call, const Json& body) {
    return "/v1/reports/" + server.post(call, body).json().value("id", "") + "/listing";
  };
  std::string pair = listingOf("/v1/check", {{"source", "declare void @unused()\n" + wrongPair()}});
  Json target = server.get(pair + "?function=src").json()["target"];
  EXPECT_EQ(target, Json::parse(R"({"header": "define i32 @tgt(i32 %x) {", "blocks": [{"name": "%0",
    "successors": [], "instructions": [{"text": "%r = add nsw i32 %x, 1", "name": "%r"}, {"text": "ret i32 %r"}]}],
    "context": []})"));
  for (const char* query : {"", "?function=src&step=x", "?function=src&typo=1", "?function=a&function=b"})
    EXPECT_EQ(server.get(pair + query).status, 400) << query;
  for (const char* query : {"?function=other", "?function=src&step=0"})
    EXPECT_EQ(server.get(pair + query).status, 404) << query;
  EXPECT_EQ(server.get("/v1/reports/0/listing?function=src").status, 404);

  Json folded = server.get(listingOf("/v1/fold", {{"ir", foldable()}}) + "?function=f").json();
  EXPECT_THAT(folded["source"].dump(), HasSubstr("i32 64, i32 1"));
  EXPECT_THAT(folded["target"].dump(), HasSubstr("i32 65, i32 1"));
}

TEST_F(Api, RunsJobsAsynchronously) {
  Json done = server.awaitJob(server.submit("/v1/check", {{"source", wrongPair()}}));
  EXPECT_EQ(done["state"], "done");
  EXPECT_EQ(done["report"]["verdict"], "refuted");
  Json failed = server.awaitJob(server.submit("/v1/fold", {{"ir", "oops"}}));
  EXPECT_EQ(failed["state"], "failed");
  EXPECT_EQ(failed["error"]["code"], "invalid_ir");
  EXPECT_EQ(server.get("/v1/jobs/0").status, 404);
}

TEST_F(Api, TheCommandLineIsAClient) {
  write("a.bc", run({LLVM_TOOLS "/llvm-as", "-o", "-"}, wrongPair()).out);
  Ran ran = verifold({"check", "a.bc", "--server", server.url + "/", "--json", "--label", "pr=a&b=c+d #"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.result()["file"], "a.bc");
  EXPECT_EQ(verifold({"show", ran.json()["id"], "--server", server.url, "--json"}).out, ran.out);
  EXPECT_EQ(verifold({"show", ran.json()["id"], "--server", server.url, "--input", "1"}).out, read("a.bc"));
  EXPECT_THAT(verifold({"lookup", "--label", "pr=a&b=c+d #", "--server", server.url}).out,
              HasSubstr("@src: refuted"));
  EXPECT_THAT(verifold({"fold", "-", "--server", server.url}, foldable()).out, HasSubstr("i32 65"));

  Ran bad = verifold({"check", write("bad.ll", "oops"), "--server", server.url});
  EXPECT_EQ(bad.status, 2);
  EXPECT_EQ(bad.err, verifold({"check", "bad.ll"}).err);
  server.process.signal(SIGKILL);
  server.process.wait();
  EXPECT_EQ(verifold({"check", "a.bc", "--server", server.url}).status, 4);
}

TEST_F(Api, CountsAndLogsEachRequest) {
  EXPECT_EQ(server.get("/healthz").json()["status"], "ok");
  server.post("/v1/check", {{"source", rightPair()}});
  server.post("/v1/check", {{"source", rightPair()}});
  server.get("/odd%0A%22path");
  EXPECT_THAT(
      server.get("/metrics").body,
      AllOf(HasSubstr("verifold_requests_total{route=\"/v1/check\",status=\"200\"} 2\n"),
            HasSubstr("verifold_request_seconds_count{route=\"/v1/check\"} 2\n"),
            HasSubstr("verifold_functions_total{kind=\"check\",verdict=\"proved\",cached=\"true\"} 1\n"),
            Not(HasSubstr("odd"))));
  Json lines = Json::array();
  std::istringstream log(server.process.err());
  for (std::string line; std::getline(log, line);) lines.push_back(Json::parse(line));
  EXPECT_THAT(column(lines, "path"),
              ElementsAre("/openapi.json", "/healthz", "/v1/check", "/v1/check", "/odd\n\"path", "/metrics"));
}

} // namespace
} // namespace verifold::tests
