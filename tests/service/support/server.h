#pragma once

#include "tests/service/support/process.h"
#include "tests/service/support/schema.h"

#include <map>

namespace httplib {
class Client;
}

namespace verifold::tests {

using Headers = std::map<std::string, std::string>;

struct Reply {
  int status = 0; ///< Zero if there was no answer.
  std::string body;
  Headers headers;

  Json json() const { return Json::parse(body); }
  std::string errorCode() const { return json().at("error").at("code"); }
};

/// One connection that stays open.
class Caller {
public:
  explicit Caller(const std::string& url);
  ~Caller();

  /// An empty body makes a GET.
  Reply call(const std::string& target, const std::string& body = "", const Headers& headers = {});

private:
  std::unique_ptr<httplib::Client> client;
};

/// `verifold serve` on a free loopback port. Every answer is held to the server's own OpenAPI document.
class Server {
public:
  explicit Server(const Scratch& scratch, Words flags = {}, const Words& environment = {});

  Reply get(const std::string& target, const Headers& headers = {}) const {
    return send(target, "", headers);
  }
  Reply post(const std::string& target, const Json& body, const Headers& headers = {}) const {
    return send(target, dumpJson(body), headers);
  }
  Reply send(const std::string& target, const std::string& body, const Headers& headers = {}) const;

  /// Posts with `Prefer: respond-async`, and returns the job's location.
  std::string submit(const std::string& target, const Json& body) const;
  /// Waits until the job is done or has failed.
  Json awaitJob(const std::string& location) const;

  Process process;
  std::string url;
  int port = 0;

private:
  std::optional<OpenApi> contract;
};

/// A TCP connection to a loopback port, for requests that a well-behaved client cannot make.
class RawConnection {
public:
  explicit RawConnection(int port);
  RawConnection(const RawConnection&) = delete;
  RawConnection& operator=(const RawConnection&) = delete;
  ~RawConnection();

  void send(const std::string& bytes) const;
  /// Until the text holds `end`, or else until the other side hangs up.
  std::string receive(const std::string& end = "") const;

private:
  int descriptor;
};

/// Valkey or Redis on a free loopback port, with no persistence.
class BrokerServer {
public:
  explicit BrokerServer(const Scratch& scratch);

  /// Kills it, and starts an empty one on the same port.
  void restart();
  std::string url() const { return "redis://:secret@127.0.0.1:" + std::to_string(port) + "/1"; }

  const int port;

private:
  const Scratch& scratch;
  std::optional<Process> process;
};

} // namespace verifold::tests
