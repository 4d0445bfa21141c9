// The server's defaults and limits.

#include "tests/service/support/fixture.h"

#include <list>

namespace verifold::tests {
namespace {

struct Guards : InScratch {
  static std::string postHead(size_t length, const std::string& more = "") {
    return "POST /v1/check HTTP/1.1\r\nHost: localhost\r\n" + more +
           "Content-Length: " + std::to_string(length) + "\r\n\r\n";
  }

  static void awaitInFlight(const Server& server, int count) {
    waitUntil("the requests have arrived", [&] {
      return server.get("/metrics").body.find("in_flight " + std::to_string(count) + "\n") !=
             std::string::npos;
    });
  }

  const Json quick = {{"source", rightPair()}};
  const Json endless = {{"source", endlessPair()}, {"options", {{"timeout", 600}}}};
};

TEST_F(Guards, ListensOnLoopbackUnlessItHasAToken) {
  Server server(*this);
  EXPECT_THAT(server.url, StartsWith("http://127.0.0.1:"));
  Ran exposed = verifold({"serve", "--host", "0.0.0.0", "--port", "0"});
  EXPECT_EQ(exposed.status, 2);
  EXPECT_THAT(exposed.err, HasSubstr("VERIFOLD_TOKEN"));
  EXPECT_THAT(verifold({"serve", "--port", std::to_string(server.port)}).err, HasSubstr("in use"));
}

TEST_F(Guards, ATokenGuardsAllButHealthAndTheDocument) {
  Server server(*this, {}, {"VERIFOLD_TOKEN=secret"});
  EXPECT_EQ(server.get("/healthz").status, 200);
  for (const char* target :
       {"/metrics", "/v1/folds", "/v1/reports/0", "/v1/reports/0/files", "/v1/jobs/0", "/v1/counterexamples"})
    EXPECT_EQ(server.get(target).status, 401) << target;
  for (const char* offered : {"", "secret", "Bearer secre", "Bearer secrets", "Basic secret"})
    EXPECT_EQ(server.post("/v1/check", quick, {{"Authorization", offered}}).status, 401) << offered;
  EXPECT_EQ(server.post("/v1/check", quick, {{"Authorization", "Bearer secret"}}).status, 200);
  EXPECT_EQ(verifold({"check", "-", "--server", server.url}, rightPair()).status, 2);
  EXPECT_EQ(verifold({"check", "-", "--server", server.url}, rightPair(), {"VERIFOLD_TOKEN=secret"}).status,
            0);
  EXPECT_THAT(server.process.err(), Not(HasSubstr("secret")));
}

TEST_F(Guards, ATokenThatHeadersWouldChangeIsRefused) {
  EXPECT_THAT(verifold({"serve", "--port", "0"}, "", {"VERIFOLD_TOKEN=a%2Fb"}).err, HasSubstr("escape"));
  Server server(*this, {}, {"VERIFOLD_TOKEN=a+b%z"});
  EXPECT_EQ(server.get("/v1/folds", {{"Authorization", "Bearer a+b%z"}}).status, 200);
}

TEST_F(Guards, ARangeNeverCutsAnAnswer) {
  Server server(*this);
  for (const char* range : {"bytes=0-3", "bytes=900000-"})
    EXPECT_EQ(server.post("/v1/check", quick, {{"Range", range}}).json()["verdict"], "proved") << range;
}

TEST_F(Guards, TheClientTakesAnswersAsLargeAsTheServerGives) {
  Server server(*this);
  // JSON spells each of these bytes with six.
  std::string ir = rightPair() + ";" + std::string(18 << 20, '\1');
  std::string id = verifold({"check", write("large.ll", ir), "--json"}).json()["id"];
  EXPECT_TRUE(verifold({"show", id, "--input", "1", "--server", server.url}).out == ir);
}

TEST_F(Guards, APortDoesNotWrapRound) {
  Server server(*this);
  std::string wrapping = "http://127.0.0.1:" + std::to_string(65536 + server.port);
  EXPECT_EQ(verifold({"check", "-", "--server", wrapping}, rightPair()).status, 2);
}

TEST_F(Guards, ServesTlsAndTheClientVerifiesIt) {
  ASSERT_EQ(run({OPENSSL_PROGRAM, "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                 "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                 "key.pem", "-out", "cert.pem"})
                .status,
            0);
  Server server(*this, {"--tls-cert", "cert.pem", "--tls-key", "key.pem"});
  ASSERT_THAT(server.url, StartsWith("https://"));
  EXPECT_EQ(verifold({"check", "-", "--server", server.url}, rightPair(), {"SSL_CERT_FILE=cert.pem"}).status,
            0);
  EXPECT_EQ(verifold({"check", "-", "--server", server.url}, rightPair()).status, 4);
  EXPECT_EQ(verifold({"serve", "--port", "0", "--tls-cert", "cert.pem"}).status, 2);
}

TEST_F(Guards, APageOfAnotherOriginCannotDriveIt) {
  Server server(*this);
  for (const char* origin : {"https://other.example", "null", "http://127.0.0.1:1"})
    EXPECT_EQ(server.post("/v1/check", quick, {{"Origin", origin}}).status, 403) << origin;
  EXPECT_EQ(server.get("/v1/counterexamples", {{"Host", "rebound.example"}}).status, 403);
  EXPECT_EQ(server.post("/v1/check", quick, {{"Origin", server.url}}).status, 200);
}

TEST_F(Guards, ARefusedBodyIsNeverReadAsARequest) {
  Server server(*this);
  std::string inner = "GET /v1/folds HTTP/1.1\r\nHost: localhost\r\n\r\n";
  for (const char* type : {"text/plain", "multipart/form-data; boundary=x"}) {
    RawConnection connection(server.port);
    connection.send(postHead(inner.size(),
                             "Origin: https://other.example\r\nContent-Type: " + std::string(type) + "\r\n") +
                    inner + "GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n");
    EXPECT_THAT(connection.receive(), AllOf(StartsWith("HTTP/1.1 403"), Not(HasSubstr("binop"))));
  }
}

TEST_F(Guards, AClientCannotNameAFileOrAProgram) {
  Server server(*this);
  for (const char* passes :
       {"dot-cfg", "function(dce,view-cfg)", "print<loops>", "insert-gcov-profiling", "pgo-instr-use",
        "internalize", "default<O1>,dot-callgraph", "dce<x,dot-cfg>", "require<ir2vec-vocab>", "dce dse"})
    EXPECT_EQ(server.post("/v1/opt", {{"ir", foldable()}, {"passes", passes}}).errorCode(), "forbidden_pass")
        << passes;
  for (const char* key : {"opt", "emit_smt", "store"})
    EXPECT_EQ(server.post("/v1/opt", {{"ir", foldable()}, {"passes", "dce"}, {"options", {{key, "x"}}}})
                  .errorCode(),
              "bad_option")
        << key;
  EXPECT_EQ(server.post("/v1/check", {{"source", write("a.ll", rightPair())}}).errorCode(), "invalid_ir");
}

TEST_F(Guards, EachLimitHasItsRefusal) {
  Server server(*this, {"--max-body", "1", "--max-functions", "2", "--max-timeout", "5"});
  EXPECT_EQ(server.post("/v1/check", quick).json()["options"]["timeout"], 5);
  for (const Json& options :
       {Json{{"timeout", 6}}, Json{{"total_timeout", 1e6}}, Json{{"memory_limit", 100000}}})
    EXPECT_EQ(server.post("/v1/check", {{"source", rightPair()}, {"options", options}}).errorCode(),
              "over_limit")
        << options;
  EXPECT_EQ(server.post("/v1/check", {{"source", rightPair("1") + rightPair("2") + rightPair("3")}}).status,
            413);
  EXPECT_EQ(server.post("/v1/check", {{"source", rightPair()}, {"options", {{"widths", "1-3"}}}}).status,
            413);
  EXPECT_EQ(server.send("/v1/check", std::string(100000, '[')).errorCode(), "too_deep");

  RawConnection declared(server.port), chunked(server.port);
  declared.send(postHead(2 << 20));
  EXPECT_THAT(declared.receive("}}"), AllOf(StartsWith("HTTP/1.1 413"), HasSubstr("1 MiB")));
  chunked.send("POST /v1/check HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n200000\r\n" +
               std::string(0x110000, ' '));
  EXPECT_THAT(chunked.receive("}}"), StartsWith("HTTP/1.1 413"));
}

TEST_F(Guards, AFullQueueSaysWhenToComeBack) {
  Server server(*this, {"--max-requests", "1"});
  RawConnection occupant(server.port);
  occupant.send(postHead(dumpJson(endless).size()) + dumpJson(endless));
  awaitInFlight(server, 1);
  Reply refusal = server.post("/v1/check", quick);
  EXPECT_EQ(refusal.status, 429);
  EXPECT_EQ(refusal.headers["Retry-After"], "1");
  EXPECT_EQ(server.get("/healthz").status, 200);
}

TEST_F(Guards, QueuedJobsAreLimitedToo) {
  Server server(*this, {"--max-queued-jobs", "1", "--jobs", "1"});
  int status = 202;
  for (int posts = 0; posts < 40 && status == 202; ++posts)
    status = server.post("/v1/check", endless, {{"Prefer", "respond-async"}}).status;
  EXPECT_EQ(status, 429);
}

TEST_F(Guards, SlowClientsAndLongProofsDoNotStarveQuickRequests) {
  Server server(*this, {"--jobs", "1"});
  std::list<RawConnection> others;
  for (int i = 0; i < 3; ++i)
    others.emplace_back(server.port).send(postHead(dumpJson(endless).size()) + dumpJson(endless));
  awaitInFlight(server, 3);
  for (int i = 0; i < 100; ++i)
    others.emplace_back(server.port).send(i % 2 ? postHead(1000) + "{" : "GET /hea");
  EXPECT_EQ(server.get("/healthz").status, 200);
  EXPECT_EQ(server.post("/v1/check", quick).json()["verdict"], "proved");
}

} // namespace
} // namespace verifold::tests
